"""What a TV needs beyond watching."""

from typing import Annotated

from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from heists.core import throttles
from heists.games import responses
from heists.games.api.bodies import Body, Number
from heists.games.api.parsing import body_of
from heists.games.api.schema import operation
from heists.games.api.watching import PublicView
from heists.games.live import tv
from heists.games.reading.replay import replay_of
from heists.games.storage import by_code


class TvReport(Body):
    """`screen` is a random name that the TV keeps to itself. The rest is passed on as a `tv` message."""

    screen: Annotated[str, Meta(min_length=1, max_length=64)]
    entry: Number
    scenes_left: Number
    beats: Number


class Place(PublicView):
    throttle_scope = "tv"

    @operation("watch_tv", "Say how far the TV has got", tag="watching", body=TvReport, answer=None)
    def post(self, request: Request, code: str) -> Response:
        """It changes nothing in the game. Send it at each beat, and every few seconds in between."""
        game = by_code.watched_game(code, guesser=throttles.address(request))
        body = body_of(request, TvReport, at=None)
        place = responses.TvMessage(body.entry, body.scenes_left, body.beats)
        tv.report(game_id=game.id, screen=body.screen, place=place)
        return Response(status=204)


class Highlights(PublicView):
    @operation("watch_highlights", "List the best pitches", tag="watching", answer=responses.HighlightView, many=True)
    def get(self, request: Request, code: str) -> Response:
        """Best first, and at most ten."""
        return Response(responses.Page(replay_of(self.watched(code)).highlights, None))
