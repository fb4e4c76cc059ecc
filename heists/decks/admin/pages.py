"""What the curators' own pages share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar, cast

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.http import urlencode

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.decks.errors import CurationError
from heists.decks.models import Change, Deck

M = TypeVar("M", bound=Model)


def curator(request: HttpRequest, *permissions: str) -> User:
    """The signed-in user, who must have these of the app's permissions."""
    user = cast(User, request.user)
    if not user.has_perms(f"decks.{permission}" for permission in permissions):
        raise PermissionDenied
    return user


def admin_url(name: str, *args: object, **query: object) -> str:
    url = reverse(f"admin:decks_{name}", args=args)
    return f"{url}?{urlencode({key: str(value) for key, value in query.items()})}" if query else url


def _unless_refused(request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
    """A service may refuse part of an action. Then none of it is done, and the page says why."""
    if request.method != "POST":
        return view()
    try:
        with write_transaction():
            return view()
    except CurationError as refusal:
        messages.error(request, f"Nothing has changed. {refusal}")
        return redirect(request.get_full_path())


class CuratorAdmin(admin.ModelAdmin[M]):
    class Media:
        css = {"all": ["decks/curating.css"]}

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return _unless_refused(request, partial(super().changelist_view, request, extra_context))

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return _unless_refused(request, partial(super().delete_view, request, object_id, extra_context))

    def find(self, request: HttpRequest, object_id: str) -> M:
        found = self.get_object(request, object_id)
        if found is None:
            raise Http404
        if not self.has_view_permission(request, found):
            raise PermissionDenied
        return found

    def page(
        self, request: HttpRequest, template: str, title: str, deck: Deck | None, context: Mapping[str, Any]
    ) -> TemplateResponse:
        request.current_app = self.admin_site.name
        frame = self.admin_site.each_context(request) | {"title": title, "deck": deck, "media": self.media}
        return TemplateResponse(request, f"admin/decks/{template}.html", frame | dict(context))

    def history_page(self, request: HttpRequest, of: object, deck: Deck, changes: QuerySet[Change]) -> TemplateResponse:
        entries = Paginator(changes.select_related("user"), 100).get_page(request.GET.get("page"))
        return self.page(request, "history", f"History of {of}", deck, {"entries": entries})
