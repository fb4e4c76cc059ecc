"""The host's routes."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.common import signed_in
from heists.games.api import bodies
from heists.games.api.answers import view_answer
from heists.games.api.parsing import body_of
from heists.games.api.schema import operation
from heists.games.services import hosting, lobby, seating


class HostView(APIView):
    throttle_scope = "move"


class Start(HostView):
    @operation("games_start", "Start the game", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        return view_answer(request, lobby.start_game(game_id=pk, user=signed_in(request)))


class Bots(HostView):
    @operation("games_add_bot", "Add an AI player to the lobby", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """To take one away, kick its seat."""
        return view_answer(request, lobby.add_bot(game_id=pk, user=signed_in(request)))


class Kick(HostView):
    @operation("games_kick", "Remove a player", tag="hosting", body=bodies.Kick)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """The person cannot come back, and the invite code changes. In a game under way an AI stand-in plays on."""
        body = body_of(request, bodies.Kick, at=pk)
        table = seating.kick(game_id=pk, user=signed_in(request), number=body.seat, version=body.version)
        return view_answer(request, table)


class Host(HostView):
    @operation("games_hand_over", "Make someone else the host", tag="hosting", body=bodies.NewHost)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        number = body_of(request, bodies.NewHost, at=pk).seat
        return view_answer(request, hosting.hand_over(game_id=pk, user=signed_in(request), number=number))


class Pause(HostView):
    @operation("games_pause", "Pause the game", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """A paused game waits on nobody and offers no actions."""
        return view_answer(request, hosting.pause_game(game_id=pk, user=signed_in(request)))


class Resume(HostView):
    @operation("games_resume", "Resume the game", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Everyone gets their full time again. Any player may resume a table that is `unattended`."""
        return view_answer(request, hosting.resume_game(game_id=pk, user=signed_in(request)))


class Extend(HostView):
    @operation("games_extend", "Give more time for this step", tag="hosting", body=bodies.Extension)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        seconds = body_of(request, bodies.Extension, at=pk).seconds
        return view_answer(request, hosting.extend_deadlines(game_id=pk, user=signed_in(request), seconds=seconds))


class Skip(HostView):
    @operation("games_skip", "Stop waiting for someone", tag="hosting", body=bodies.Skip)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """The AI makes that one move in a moment, and the person keeps the seat."""
        body = body_of(request, bodies.Skip, at=pk)
        table = hosting.skip_wait(game_id=pk, user=signed_in(request), step=body.step, number=body.seat)
        return view_answer(request, table)


class End(HostView):
    @operation("games_end", "End the game now", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """The rules name the winners so far. A lobby is abandoned."""
        return view_answer(request, hosting.end_game(game_id=pk, user=signed_in(request)))


class Rematch(HostView):
    throttle_scope = "new_game"

    @operation("games_rematch", "Play again", tag="hosting", body=bodies.GameSettings, status=201)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Opens a lobby with the same people and answers with its view. The others find it in this view's `rematch`."""
        settings = body_of(request, bodies.GameSettings, at=pk).given()
        return view_answer(request, lobby.rematch(game_id=pk, user=signed_in(request), **settings), status=201)


class Share(HostView):
    @operation("games_share", "Share the replay", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Gives a game that is over a `replay_code`."""
        return view_answer(request, hosting.share_replay(game_id=pk, user=signed_in(request), shared=True))

    @operation("games_unshare", "Stop sharing the replay", tag="hosting")
    def delete(self, request: Request, pk: UUID) -> HttpResponse:
        return view_answer(request, hosting.share_replay(game_id=pk, user=signed_in(request), shared=False))
