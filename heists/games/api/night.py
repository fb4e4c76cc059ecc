"""Between games: the awards, and the vote on what to play next."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from heists.accounts.api.common import signed_in
from heists.core import throttles
from heists.core.lanes import Lane
from heists.games.api.answers import TableView, view_answer
from heists.games.api.bodies import NextVote
from heists.games.api.parsing import body_of
from heists.games.api.schema import operation
from heists.games.api.watching import PublicView
from heists.games.reading.awards import awards_at
from heists.games.responses import NightAward, Page
from heists.games.services.next_game import vote_for_next
from heists.games.storage import by_code
from heists.games.storage.loading import Table


class Next(TableView):
    @operation("games_vote_for_next", "Vote on what to play next", tag="night", body=NextVote)
    def put(self, request: Request, pk: UUID) -> HttpResponse:
        """For one of the view's `next_games`. A second vote replaces the first."""
        body = body_of(request, NextVote, at=pk)
        return view_answer(request, vote_for_next(game_id=pk, user=signed_in(request), **body.given()))


class Awards(TableView):
    read_scope = "long_read"

    @operation("games_awards", "List the night's awards", tag="night", answer=NightAward, many=True)
    def get(self, request: Request, pk: UUID) -> Response:
        """For the night up to this game. There are none until it has finished."""
        table = Table.read(pk)
        table.seat_of(signed_in(request).pk)
        return Response(Page(awards_at(table), None))


class WatchAwards(PublicView):
    lane = Lane.CROWD
    read_scope = "long_read"

    @operation("watch_awards", "List the night's awards", tag="watching", answer=NightAward, many=True)
    def get(self, request: Request, code: str) -> Response:
        return Response(Page(awards_at(by_code.watched_table(code, guesser=throttles.address(request))), None))
