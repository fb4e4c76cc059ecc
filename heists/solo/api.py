from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts.api.common import signed_in
from heists.core.lanes import Lane
from heists.games.api.answers import page_by_offset, view_answer
from heists.games.api.bodies import Body
from heists.games.api.parsing import body_of, table_once
from heists.games.api.schema import operation
from heists.games.responses import Page
from heists.solo import briefing, career, daily, responses, scrapbook

Position = Annotated[int, Meta(ge=0, lt=2**31)]


class DailyChoice(Body):
    shown: bool


class NewClipping(Body):
    game: UUID
    entry: Position
    place: Annotated[int, Meta(ge=0, lt=2**15)]


class OffsetQuery(Struct):
    limit: Annotated[int, Meta(ge=1, le=500)] = 100
    offset: Position = 0


class Daily(APIView):
    throttle_scope = "new_game"

    @operation("daily_retrieve", "See today’s heist and my streak", tag="solo", answer=responses.DailyView)
    def get(self, request: Request) -> Response:
        return Response(daily.daily_view(signed_in(request), daily.today()))

    @operation("daily_start", "Play today’s heist", tag="solo", status=201, repeat_status=200)
    def post(self, request: Request) -> HttpResponse:
        """There is one try a day: after the first call it answers 200 with the same game."""
        table, dealt = daily.start_daily(user=signed_in(request))
        return view_answer(request, table, status=201 if dealt else 200)

    @operation("daily_show", "Show or hide my pitches", tag="solo", body=DailyChoice, answer=responses.DailyView)
    def patch(self, request: Request) -> Response:
        """It holds for today's heist alone."""
        daily.show_pitches(user=signed_in(request), shown=body_of(request, DailyChoice, at=None).shown)
        return self.get(request)


class DailyPitches(APIView):
    lane = Lane.SLOW
    read_scope = "long_read"

    @operation("daily_pitches", "Read the day’s best pitches", tag="solo", answer=responses.ShownPitch, many=True)
    def get(self, request: Request) -> Response:
        """A 409 `not_finished` until you have finished today's heist."""
        return Response(Page(daily.best_pitches(signed_in(request)), None))


class Career(APIView):
    @operation("career_list", "List the career’s jobs", tag="solo", answer=responses.JobView, many=True)
    def get(self, request: Request) -> Response:
        return Response(Page(list(career.career_of(signed_in(request)).values()), None))


class CareerJob(APIView):
    throttle_scope = "new_game"

    @operation("career_start", "Start a job", tag="solo", status=201, keyed=True)
    def post(self, request: Request, key: str) -> HttpResponse:
        """Each try is a new deal. A 409 `job_not_open` until enough jobs have a star."""
        table = table_once(request, lambda: career.start_job(user=signed_in(request), key=key))
        return view_answer(request, table, status=201)


class GameBriefing(APIView):
    @operation("games_briefing", "Meet a table’s AI judges", tag="solo", answer=responses.Briefing)
    def get(self, request: Request, pk: UUID) -> Response:
        return Response(briefing.briefing_for(user=signed_in(request), game_id=pk))


class GameHint(APIView):
    lane = Lane.SLOW
    throttle_scope = "hint"

    @operation("games_hint", "Ask for a hint", tag="solo", answer=responses.HintView)
    def post(self, request: Request, pk: UUID) -> Response:
        """For the only person at a table, while it waits on them. It changes nothing."""
        return Response(briefing.hint_for(user=signed_in(request), game_id=pk))


class GamePitches(APIView):
    read_scope = "long_read"

    @operation("games_pitches", "List my judged pitches", tag="solo", answer=responses.JudgedPitch, many=True)
    def get(self, request: Request, pk: UUID) -> Response:
        return Response(Page(scrapbook.pitches_in(user=signed_in(request), game_id=pk), None))


class Scrapbook(APIView):
    lane = Lane.SLOW
    throttle_scope = "account"
    read_scope = "long_read"

    @operation(
        "scrapbook_list", "Read my scrapbook", tag="solo", answer=responses.JudgedPitch, many=True, query=OffsetQuery
    )
    def get(self, request: Request) -> Response:
        """The page that was kept last comes first."""
        return page_by_offset(request, scrapbook.clippings_of(signed_in(request)), scrapbook.pages)

    @operation("scrapbook_keep", "Keep a pitch", tag="solo", body=NewClipping, answer=responses.JudgedPitch, status=201)
    def post(self, request: Request) -> Response:
        """Send the `game`, `entry` and `place` of one of `games/{id}/pitches`."""
        body = body_of(request, NewClipping, at=None)
        kept = scrapbook.keep_pitch(user=signed_in(request), game_id=body.game, entry=body.entry, place=body.place)
        return Response(kept, status=201)


class ScrapbookPage(APIView):
    throttle_scope = "account"

    @operation("scrapbook_delete", "Take a page out", tag="solo", answer=None)
    def delete(self, request: Request, page: int) -> Response:
        scrapbook.take_out(user=signed_in(request), page=page)
        return Response(status=204)


class Record(APIView):
    read_scope = "long_read"

    @operation("record_list", "See my record by game and Chief", tag="solo", answer=responses.RecordLine, many=True)
    def get(self, request: Request) -> Response:
        return Response(Page(scrapbook.record_of(signed_in(request)), None))
