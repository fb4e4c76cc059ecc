"""Browser sessions: Django's own, plus closing their sockets when they end."""

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from accounts.credentials import close_sockets, session_group
from accounts.models import User
from heists.core.db import write_transaction


def start(*, request: HttpRequest, user: User) -> None:
    replaced = request.session.session_key
    with write_transaction():
        auth.login(request, user)
    if replaced and replaced != request.session.session_key:
        close_sockets(session_group(replaced))


def end(*, request: HttpRequest) -> None:
    with write_transaction():
        auth.logout(request)


def close_sockets_on_logout(*, request: HttpRequest, **_: object) -> None:
    """A receiver, so that signing out of the admin site counts too."""
    if key := request.session.session_key:
        close_sockets(session_group(key))


def clear_expired() -> None:
    with write_transaction():
        SessionStore.clear_expired()
