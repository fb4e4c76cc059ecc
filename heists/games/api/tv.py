"""What a TV needs beyond watching."""

from typing import Annotated
from uuid import UUID

from django.utils.crypto import constant_time_compare
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from heists.accounts.api.common import signed_in
from heists.core import throttles
from heists.core.errors import Problem
from heists.core.lanes import Lane
from heists.games import responses
from heists.games.api.answers import TableView
from heists.games.api.bodies import Body, Number
from heists.games.api.parsing import body_of
from heists.games.api.schema import operation
from heists.games.api.watching import PublicView
from heists.games.codes import tv_key
from heists.games.live import tv
from heists.games.reading.history import History
from heists.games.reading.replay import replay_of
from heists.games.storage import by_code


class TvKey(Struct):
    """It lets a screen set the pace of the table's phones, in this game and its rematches."""

    key: str


class TvReport(Body):
    """`key` is from `games/{id}/tv`, and `screen` is a random name that the TV keeps. The rest is a `tv` message."""

    key: Annotated[str, Meta(max_length=64)]
    screen: Annotated[str, Meta(min_length=1, max_length=64)]
    entry: Number
    scenes_left: Number
    beats: Number


class Key(TableView):
    @operation("games_tv", "Get the TV's key", tag="watching", answer=TvKey)
    def get(self, request: Request, pk: UUID) -> Response:
        return Response(TvKey(tv_key(History.for_player(pk, signed_in(request).pk).game.first_of_night)))


class Place(PublicView):
    throttle_scope = "tv"

    @operation("watch_tv", "Say how far the TV has got", tag="watching", body=TvReport, answer=None)
    def post(self, request: Request, code: str) -> Response:
        """It changes nothing in the game. Send it at each beat, and every few seconds in between."""
        game = by_code.watched_game(code, guesser=throttles.address(request))
        body = body_of(request, TvReport, at=None)
        if not constant_time_compare(body.key, tv_key(game.first_of_night)):
            raise Problem(403, "wrong_tv_key", "That is not this table's TV key. Any player has it, under Show on TV.")
        place = responses.TvMessage(body.entry, body.scenes_left, body.beats)
        tv.report(game_id=game.id, screen=body.screen, place=place)
        return Response(status=204)


class Highlights(PublicView):
    lane = Lane.CROWD
    read_scope = "long_read"

    @operation("watch_highlights", "List the best pitches", tag="watching", answer=responses.HighlightView, many=True)
    def get(self, request: Request, code: str) -> Response:
        """Best first, and at most ten."""
        return Response(responses.Page(replay_of(self.watched(code)).highlights, None))
