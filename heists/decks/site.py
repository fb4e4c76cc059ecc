"""The admin site, for every app: its name, its sign-in limit, and its place in the queue of writers."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.admin import AdminSite
from django.contrib.admin.apps import AdminConfig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from heists.core import throttles
from heists.core.db import write_transaction
from heists.core.errors import Problem

View = TypeVar("View", bound=Callable[..., Any])


class ThemedAdminConfig(AdminConfig):
    default_site = "heists.decks.site.ThemedAdminSite"


def opens_own_transaction(view: View) -> View:
    """Mark an admin view whose POST is slow, so that it does not keep every table's moves waiting meanwhile."""
    view.__dict__["opens_own_transaction"] = True
    return view


class ThemedAdminSite(AdminSite):
    site_header = "Back office"
    site_title = "Heists"
    index_title = "Back office"
    empty_value_display = "–"
    enable_nav_sidebar = False  # The lists need its width, so the header has its links.

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if request.method == "POST":
            try:
                throttles.spend("sign_in", throttles.address(request))
            except Problem as refusal:
                return HttpResponse(refusal.detail, "text/plain", refusal.status, headers=refusal.headers)
        return super().login(request, extra_context)

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        """The account page does it, and also ends the other sign-ins."""
        return redirect("/account/password")

    def admin_view(self, view: View, cacheable: bool = False) -> View:
        @wraps(view)
        def queued(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if request.method != "POST" or getattr(view, "opens_own_transaction", False):
                return view(request, *args, **kwargs)
            with write_transaction():
                return view(request, *args, **kwargs)

        return super().admin_view(cast(View, queued), cacheable)
