"""The shapes of answer that several routes give."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from heists.core.pagination import Pagination
from heists.games.api.bodies import AfterQuery
from heists.games.api.parsing import query_of
from heists.games.live import presence
from heists.games.reading.game_view import encoded_view
from heists.games.reading.history import History, message_view
from heists.games.responses import Page
from heists.games.storage.loading import Table

M = TypeVar("M", bound=Model)


class TableView(APIView):
    """A route under `games/{id}`. A request to it shows that the caller is not away."""

    throttle_scope = "move"
    seated_statuses = (200, 201, 204, 400, 409)
    """Only someone who sits at the table gets these answers."""

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        if response.status_code in self.seated_statuses:
            presence.note_request(kwargs["pk"], request.user.pk or 0)
        return super().finalize_response(request, response, *args, **kwargs)


def view_answer(request: Request, table: Table, *, status: int = 200) -> HttpResponse:
    return HttpResponse(view_body(table, request.user.pk or 0), content_type="application/json", status=status)


def view_body(table: Table, user_id: int) -> bytes:
    """The caller's view. After a change it is the very bytes that their socket was sent."""
    body = encoded_view(table, table.seat_of(user_id))
    presence.note_request(table.game.id, user_id)
    return body


def log_page(request: Request, history: History) -> Response:
    query = query_of(request, AfterQuery)
    return _page_after(request, history.entries(after=query.after), history.tell, by="number", limit=query.limit)


def chat_page(request: Request, history: History) -> Response:
    query = query_of(request, AfterQuery)
    messages = history.messages(after=query.after)
    return _page_after(request, messages, lambda page: map(message_view, page), by="pk", limit=query.limit)


def page_by_offset(request: Request, rows: QuerySet[M], show: Callable[[list[M]], Iterable[object]]) -> Response:
    pagination = Pagination()
    return pagination.get_paginated_response(list(show(pagination.paginate_queryset(rows, request))))


def _page_after(
    request: Request, rows: QuerySet[M], show: Callable[[list[M]], Iterable[object]], *, by: str, limit: int
) -> Response:
    """A page of something that only grows. `next` asks for what comes after the last row's field `by`."""
    found = list(rows[: limit + 1])
    following = None
    if len(found) > limit:
        following = replace_query_param(request.build_absolute_uri(), "after", getattr(found[limit - 1], by))
    return Response(Page(list(show(found[:limit])), following))
