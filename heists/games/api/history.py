"""A player's log and replay."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from heists.accounts.api.common import signed_in
from heists.games import responses
from heists.games.api.answers import TableView, log_page
from heists.games.api.bodies import AfterQuery
from heists.games.api.schema import operation
from heists.games.reading.history import History
from heists.games.reading.replay import replay_of


class Log(TableView):
    @operation("games_log", "Read the log", tag="history", answer=responses.LogEntryView, many=True, query=AfterQuery)
    def get(self, request: Request, pk: UUID) -> Response:
        """Oldest first. Numbers are table-wide, so there are gaps where an entry is for someone else."""
        return log_page(request, History.for_player(pk, signed_in(request).pk))


class Replay(TableView):
    read_scope = "long_read"

    @operation("games_replay", "Get the replay and the best pitches", tag="history", answer=responses.Replay)
    def get(self, request: Request, pk: UUID) -> Response:
        return Response(replay_of(History.for_player(pk, signed_in(request).pk)))
