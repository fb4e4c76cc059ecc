"""What a spectator may read, with no sign-in."""

from django.http import HttpResponse
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.core import throttles
from heists.games import responses
from heists.games.api.answers import chat_page, log_page
from heists.games.api.bodies import AfterQuery
from heists.games.api.schema import operation
from heists.games.reading.game_view import encoded_view
from heists.games.reading.history import History
from heists.games.reading.replay import replay_of
from heists.games.storage import by_code


class PublicView(APIView):
    """The code in the address is all the permission that there is."""

    authentication_classes = ()
    permission_classes = (AllowAny,)

    def watched(self, code: str) -> History:
        return History(by_code.watched_game(code, guesser=throttles.address(self.request)), None)


class Watch(PublicView):
    @operation("watch_retrieve", "Watch a game", tag="watching")
    def get(self, request: Request, code: str) -> HttpResponse:
        """The public table. `code` is the view's `watch_code`."""
        table = by_code.watched_table(code, guesser=throttles.address(request))
        return HttpResponse(encoded_view(table, None), content_type="application/json")


class WatchLog(PublicView):
    @operation(
        "watch_log", "Read the public log", tag="watching", answer=responses.LogEntryView, many=True, query=AfterQuery
    )
    def get(self, request: Request, code: str) -> Response:
        """The entries that every seat can read."""
        return log_page(request, self.watched(code))


class WatchChat(PublicView):
    @operation(
        "watch_chat", "Read the chat", tag="watching", answer=responses.ChatMessageView, many=True, query=AfterQuery
    )
    def get(self, request: Request, code: str) -> Response:
        """What was said to the whole table."""
        return chat_page(request, self.watched(code))


class SharedReplay(PublicView):
    read_scope = "long_read"

    @operation("replays_retrieve", "Read a shared replay", tag="watching", answer=responses.Replay)
    def get(self, request: Request, code: str) -> Response:
        """`code` is the view's `replay_code`."""
        game = by_code.replayed_game(code, guesser=throttles.address(request))
        return Response(replay_of(History(game, None)))
