"""The host's routes."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from heists.accounts.api.common import signed_in
from heists.games.api import bodies
from heists.games.api.answers import TableView, view_answer
from heists.games.api.parsing import body_of, table_once
from heists.games.api.schema import operation
from heists.games.responses import FormerPlayer, Page
from heists.games.services import claims, hosting, lobby, removal


class Start(TableView):
    @operation("games_start", "Start the game", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        return view_answer(request, lobby.start_game(game_id=pk, user=signed_in(request)))


class Bots(TableView):
    @operation("games_add_bot", "Add an AI player to the lobby", tag="hosting", keyed=True)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """To take one away, kick its seat."""
        return view_answer(request, table_once(request, lambda: lobby.add_bot(game_id=pk, user=signed_in(request))))


class Kick(TableView):
    @operation("games_kick", "Remove a player", tag="hosting", body=bodies.Kick)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """The person cannot come back, and the invite and watch codes change. In a game under way an AI plays on."""
        body = body_of(request, bodies.Kick, at=pk)
        user = signed_in(request)
        table = removal.kick(game_id=pk, user=user, number=body.seat, version=body.version, erase=body.erase)
        return view_answer(request, table)


class Former(TableView):
    @operation("games_former", "List those who no longer sit here", tag="hosting", answer=FormerPlayer, many=True)
    def get(self, request: Request, pk: UUID) -> Response:
        return Response(Page(removal.former_players(game_id=pk, user=signed_in(request)), None))


class Erase(TableView):
    @operation("games_erase", "Erase a former player's name and words", tag="hosting")
    def post(self, request: Request, pk: UUID, person: int) -> HttpResponse:
        """It cannot be undone. Someone who had only left is removed too."""
        return view_answer(request, removal.erase_former_player(game_id=pk, user=signed_in(request), person=person))


class Claim(TableView):
    @operation("games_grant_claim", "Hand a seat to the person who asks for it", tag="hosting")
    def post(self, request: Request, pk: UUID, claim: int) -> HttpResponse:
        """They get its cards and points, and the browser that had it loses it."""
        return view_answer(request, claims.grant_claim(game_id=pk, user=signed_in(request), claim=claim))

    @operation("games_refuse_claim", "Refuse to hand a seat over", tag="hosting")
    def delete(self, request: Request, pk: UUID, claim: int) -> HttpResponse:
        return view_answer(request, claims.refuse_claim(game_id=pk, user=signed_in(request), claim=claim))


class Host(TableView):
    @operation("games_hand_over", "Make someone else the host", tag="hosting", body=bodies.NewHost)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        number = body_of(request, bodies.NewHost, at=pk).seat
        return view_answer(request, hosting.hand_over(game_id=pk, user=signed_in(request), number=number))


class Pause(TableView):
    @operation("games_pause", "Pause the game", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """A paused game waits on nobody and offers no actions."""
        return view_answer(request, hosting.pause_game(game_id=pk, user=signed_in(request)))


class Resume(TableView):
    @operation("games_resume", "Resume the game", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Everyone gets their full time again. Anyone may, if it paused by itself or the host is away."""
        return view_answer(request, hosting.resume_game(game_id=pk, user=signed_in(request)))


class Extend(TableView):
    @operation("games_extend", "Give more time for this step", tag="hosting", body=bodies.Extension, keyed=True)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        seconds, user = body_of(request, bodies.Extension, at=pk).seconds, signed_in(request)
        table = table_once(
            request, lambda: hosting.extend_deadlines(game_id=pk, user=user, seconds=seconds), body=seconds
        )
        return view_answer(request, table)


class Skip(TableView):
    @operation("games_skip", "Stop waiting for someone", tag="hosting", body=bodies.Skip)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """The AI makes that one move in a moment, and the person keeps the seat."""
        body = body_of(request, bodies.Skip, at=pk)
        table = hosting.skip_wait(game_id=pk, user=signed_in(request), step=body.step, number=body.seat)
        return view_answer(request, table)


class End(TableView):
    @operation("games_end", "End the game now", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """The rules name the winners so far. A lobby is abandoned."""
        return view_answer(request, hosting.end_game(game_id=pk, user=signed_in(request)))


class Rematch(TableView):
    throttle_scope = "new_game"

    @operation("games_rematch", "Play again", tag="hosting", body=bodies.GameSettings, status=201)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Opens a lobby with the same people and answers with its view. The others find it in this view's `rematch`."""
        settings = body_of(request, bodies.GameSettings, at=pk).given()
        return view_answer(request, lobby.rematch(game_id=pk, user=signed_in(request), **settings), status=201)


class Share(TableView):
    @operation("games_share", "Share the replay", tag="hosting")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Gives a game that is over a `replay_code`."""
        return view_answer(request, hosting.share_replay(game_id=pk, user=signed_in(request), shared=True))

    @operation("games_unshare", "Stop sharing the replay", tag="hosting")
    def delete(self, request: Request, pk: UUID) -> HttpResponse:
        """The watch code changes too, since it reads the same log."""
        return view_answer(request, hosting.share_replay(game_id=pk, user=signed_in(request), shared=False))
