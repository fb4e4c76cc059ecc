"""Browser sessions: Django's own, plus closing their sockets when they end."""

import json
import zlib

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.signing import b64_decode
from django.http import HttpRequest

from heists.accounts.credentials import close_sockets, session_group
from heists.accounts.models import User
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


def sign_guests_anew() -> None:
    """After the secret key is lost. An account's session is left to end, since it may predate a change of password."""
    with write_transaction():
        for session in Session.objects.iterator():
            data = _without_checking(session.session_data)
            if guest := User.objects.filter(pk=data.get(auth.SESSION_KEY, 0), is_guest=True).first():
                session.session_data = SessionStore().encode(
                    data | {auth.HASH_SESSION_KEY: guest.get_session_auth_hash()}
                )
                session.save(update_fields=["session_data"])


def _without_checking(signed: str) -> dict[str, str]:
    """What `django.core.signing.dumps` was given. It comes from our own database, so the signature adds nothing."""
    payload = signed.partition(":")[0]
    content = b64_decode(payload.removeprefix(".").encode())
    return dict(json.loads(zlib.decompress(content) if payload.startswith(".") else content))
