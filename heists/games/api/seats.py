"""Taking a seat, keeping it and leaving it."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts.api.common import signed_in
from heists.core import throttles
from heists.games.api import bodies
from heists.games.api.answers import TableView, view_answer
from heists.games.api.parsing import body_of
from heists.games.api.schema import operation
from heists.games.live import absence
from heists.games.reading.invitation import invitation_for
from heists.games.responses import Attendance, Invitation
from heists.games.services import claims, own_seat, seating
from heists.games.storage import by_code
from heists.games.storage.loading import Table


def _invited(request: Request, code: str) -> Table:
    return by_code.invited_table(code, user_id=request.user.pk, guesser=throttles.address(request))


class Invite(APIView):
    permission_classes = (AllowAny,)

    @operation("invites_retrieve", "See a table before joining", tag="seats", answer=Invitation)
    def get(self, request: Request, code: str) -> Response:
        """The code's case, spaces and dashes do not matter. After a rematch, it leads to the latest table."""
        return Response(invitation_for(_invited(request, code), request.user.pk))


class Join(APIView):
    throttle_scope = "move"

    @operation("invites_join", "Join a table", tag="seats")
    def post(self, request: Request, code: str) -> HttpResponse:
        """In a game under way you get the seat that was kept for you, an AI's, or a new one from the next round."""
        game = _invited(request, code).game
        return view_answer(request, seating.join_game(game_id=game.id, user=signed_in(request), code=game.invite_code))


class Claim(APIView):
    throttle_scope = "chat"

    @operation("invites_claim", "Ask the host for my seat back", tag="seats", body=bodies.NewClaim, answer=Invitation)
    def post(self, request: Request, code: str) -> Response:
        """For a guest on another browser. Read the invitation again to learn the answer."""
        game, user = _invited(request, code).game, signed_in(request)
        number = body_of(request, bodies.NewClaim, at=None).seat
        table = claims.claim_seat(game_id=game.id, user=user, code=game.invite_code, number=number)
        return Response(invitation_for(table, user.pk))


class Presence(TableView):
    @operation("games_presence", "See who is here and who is away", tag="seats", answer=Attendance)
    def get(self, request: Request, pk: UUID) -> Response:
        table = Table.read(pk)
        return Response(absence.attendance(table, table.seat_of(signed_in(request).pk)))


class Leave(TableView):
    @operation("games_leave", "Leave a table", tag="seats", answer=None)
    def post(self, request: Request, pk: UUID) -> Response:
        """In a game under way an AI stand-in plays on, and the seat is kept for you. Later, it declines a rematch."""
        seating.leave_game(game_id=pk, user_id=signed_in(request).pk)
        return Response(status=204)


class Rejoin(TableView):
    @operation("games_rejoin", "Take back the seat that I left", tag="seats")
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        return view_answer(request, seating.rejoin_game(game_id=pk, user=signed_in(request)))


class MySeat(TableView):
    @operation("games_seat_update", "Hand my minor choices to the AI", tag="seats", body=bodies.SeatSettings)
    def patch(self, request: Request, pk: UUID) -> HttpResponse:
        delegates = body_of(request, bodies.SeatSettings, at=pk).delegates
        return view_answer(request, own_seat.set_delegation(game_id=pk, user=signed_in(request), delegates=delegates))


class Seen(TableView):
    @operation("games_seen", "Mark the log as read", tag="seats", body=bodies.Seen, answer=None)
    def post(self, request: Request, pk: UUID) -> Response:
        """Up to and including `number`. Your other devices find it in the view's `seen`."""
        own_seat.mark_seen(game_id=pk, user=signed_in(request), number=body_of(request, bodies.Seen, at=pk).number)
        return Response(status=204)
