from uuid import UUID

from django.http import HttpResponse
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts.api.common import signed_in
from heists.core import throttles
from heists.crews import reading, services
from heists.crews.models import Crew
from heists.crews.reading import CrewView
from heists.games.api.answers import TableView, view_answer
from heists.games.api.bodies import Body, GameSettings, TableName
from heists.games.api.parsing import body_of
from heists.games.api.schema import operation
from heists.games.responses import Page
from heists.games.storage.loading import Table


class NewCrew(Body):
    name: TableName


def _linked(request: Request, code: str) -> Crew:
    return reading.linked_crew(code, user_id=request.user.pk, guesser=throttles.address(request))


class TableCrews(TableView):
    throttle_scope = "account"
    read_scope = "long_read"

    @operation("games_crews", "List the crew that plays here, if one does", tag="crews", answer=CrewView, many=True)
    def get(self, request: Request, pk: UUID) -> Response:
        table, user = Table.read(pk), signed_in(request)
        table.seat_of(user.pk)
        crew = reading.crew_at(table.game)
        return Response(Page([reading.crew_view(crew, user.pk)] if crew and crew.lets_in(user.pk) else [], None))

    @operation("games_keep_crew", "Keep this table as a crew", tag="crews", body=NewCrew, answer=CrewView, status=201)
    def post(self, request: Request, pk: UUID) -> Response:
        """Anyone seated may. Every game of this night counts for it, earlier and later."""
        name, user = body_of(request, NewCrew, at=pk).name, signed_in(request)
        return Response(reading.crew_view(services.keep_crew(game_id=pk, user=user, name=name), user.pk), status=201)


class MyCrews(APIView):
    read_scope = "long_read"

    @operation("crews_list", "List my crews", tag="crews", answer=CrewView, many=True)
    def get(self, request: Request) -> Response:
        return Response(Page(reading.crews_of(signed_in(request)), None))


class OneCrew(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)
    throttle_scope = "account"
    read_scope = "long_read"

    @operation("crews_retrieve", "Read a crew's standings", tag="crews", answer=CrewView)
    def get(self, request: Request, code: str) -> Response:
        return Response(reading.crew_view(_linked(request, code), request.user.pk))

    @operation("crews_disband", "Disband a crew and end its link", tag="crews", answer=None)
    def delete(self, request: Request, code: str) -> Response:
        services.disband(crew=_linked(request, code), user=signed_in(request))
        return Response(status=204)


class Gather(APIView):
    throttle_scope = "new_game"

    @operation("crews_gather", "Call a crew together, or answer the call", tag="crews", body=GameSettings)
    def post(self, request: Request, code: str) -> HttpResponse:
        """It seats you at the crew's open table. With none, a member opens one: like the last, but for the body."""
        crew, settings = _linked(request, code), body_of(request, GameSettings, at=None).given()
        return view_answer(request, services.gather(crew=crew, user=signed_in(request), **settings))


class Leave(APIView):
    throttle_scope = "account"

    @operation("crews_leave", "Leave a crew", tag="crews", answer=None)
    def post(self, request: Request, code: str) -> Response:
        services.leave_crew(crew=_linked(request, code), user=signed_in(request))
        return Response(status=204)
