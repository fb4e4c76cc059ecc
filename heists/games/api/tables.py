"""Finding, making and playing games."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts.api.common import signed_in
from heists.core.idempotency import key_of
from heists.core.lanes import Lane
from heists.games.api import bodies
from heists.games.api.answers import TableView, page_by_offset, view_answer
from heists.games.api.parsing import body_of, query_of
from heists.games.api.schema import operation
from heists.games.policies.choices import checked_options
from heists.games.reading.catalogue import describe_options, describe_rulesets
from heists.games.reading.game_view import summary_for
from heists.games.responses import Description, GameSummary, Page, RulesetInfo
from heists.games.services import lobby
from heists.games.services.moves import ByPerson, play_move
from heists.games.storage import selectors
from heists.games.storage.loading import Table


class Rulesets(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @operation("rulesets_list", "List the games and their modes", tag="games", answer=RulesetInfo, many=True)
    def get(self, request: Request) -> Response:
        return Response(Page(describe_rulesets(), None))


class Describe(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @operation(
        "rulesets_describe",
        "Write out the rules that some options make",
        tag="games",
        body=bodies.OptionsToDescribe,
        answer=Description,
    )
    def post(self, request: Request, ruleset: str, mode: str) -> Response:
        """It makes nothing. Options that cannot be played together are refused as they would be for a table."""
        options = checked_options(ruleset, mode, body_of(request, bodies.OptionsToDescribe, at=None).options)
        return Response(describe_options(ruleset, mode, options))


class Games(APIView):
    throttle_scope = "new_game"

    @operation("games_list", "List my games", tag="games", answer=GameSummary, many=True, query=bodies.GamesQuery)
    def get(self, request: Request) -> Response:
        """Most urgent first. `status=open` means in the lobby, playing or paused, and not put away."""
        query = query_of(request, bodies.GamesQuery)
        user = signed_in(request)
        seats = selectors.my_seats(
            user.pk, status=query.status or None, waiting=query.waiting_on == "me", left=query.left
        )
        return page_by_offset(request, seats, lambda page: (summary_for(*one) for one in selectors.with_tables(page)))

    @operation("games_create", "Open a table", tag="games", body=bodies.NewGame, status=201, keyed=True)
    def post(self, request: Request) -> HttpResponse:
        """You are its host, in seat 0."""
        settings = body_of(request, bodies.NewGame, at=None).given()
        table = lobby.create_game(user=signed_in(request), key=key_of(request), **settings)
        return view_answer(request, table, status=201)


class OneGame(TableView):
    @operation("games_retrieve", "See a game", tag="games")
    def get(self, request: Request, pk: UUID) -> HttpResponse:
        """A 404 has the code `left` or `removed` for someone who once sat here."""
        return view_answer(request, Table.read(pk))

    @operation("games_update", "Change a table's settings", tag="hosting", body=bodies.GameSettings)
    def patch(self, request: Request, pk: UUID) -> HttpResponse:
        """`options` replaces all the options. A new `turn_seconds` restarts the clock."""
        settings = body_of(request, bodies.GameSettings, at=pk).given()
        return view_answer(request, lobby.edit_game(game_id=pk, user=signed_in(request), **settings))


class Moves(TableView):
    lane = Lane.EXPRESS

    @operation("games_move", "Make a move", tag="games", body=bodies.NewMove, keyed=True)
    def post(self, request: Request, pk: UUID) -> HttpResponse:
        """Fill in one of the view's `actions`. A 200 means that the move is on disk."""
        move = body_of(request, bodies.NewMove, at=pk)
        by = ByPerson(signed_in(request).pk, move.action, move.fields, key_of(request))
        return view_answer(request, play_move(game_id=pk, step=move.step, by=by))
