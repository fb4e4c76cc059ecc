"""What a spectator may do once signed in."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts.api.common import signed_in
from heists.core import throttles
from heists.core.lanes import Lane
from heists.games.api.bodies import NewVote
from heists.games.api.parsing import body_of
from heists.games.api.schema import operation
from heists.games.responses import CastVote
from heists.games.services import audience
from heists.games.storage import by_code


class AudienceView(APIView):
    lane = Lane.CROWD
    throttle_scope = "vote"

    def watched(self, code: str) -> UUID:
        return by_code.watched_game(code, guesser=throttles.address(self.request)).id


class Votes(AudienceView):
    @operation("watch_vote", "Back an entry", tag="watching", body=NewVote, answer=CastVote, status=201)
    def post(self, request: Request, code: str) -> Response:
        """For someone with no seat. A second vote in the same contest replaces the first. It never changes points."""
        game_id = self.watched(code)
        body = body_of(request, NewVote, at=None)
        audience.vote(game_id=game_id, code=code, user=signed_in(request), step=body.step, entry=body.entry)
        return Response(CastVote(body.step, body.entry), status=201)


class Join(AudienceView):
    @operation("watch_join_audience", "Ask the AI to wait for the audience", tag="watching", answer=None)
    def post(self, request: Request, code: str) -> Response:
        """AI seats then leave 15 seconds before they rule, until a contest passes with no vote."""
        audience.join_audience(game_id=self.watched(code), code=code, user=signed_in(request))
        return Response(status=204)
