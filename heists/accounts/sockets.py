"""Authentication for WebSocket handshakes."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, parse_cookie

from heists.accounts.credentials import Caller, bearer_secret, caller_for_session, caller_for_token, session_key_in
from heists.accounts.models import User
from heists.core.headers import plain_cookies


def authenticate(scope: Mapping[str, Any]) -> Caller | None:
    """Who opened this socket, or None. Reads the database, so call it off the event loop."""
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    if (secret := bearer_secret(headers.get("authorization", ""))) is not None:
        return caller_for_token(secret)
    session_key = session_key_in(parse_cookie(plain_cookies(headers.get("cookie", ""))))
    # A browser sends our cookie with any site's handshake, and no CSRF token guards one.
    if not session_key or not _is_our_page(headers.get("origin", ""), host=headers.get("host", "")):
        return None
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    user = auth.get_user(request)
    return caller_for_session(user, session_key) if isinstance(user, User) else None


def _is_our_page(origin: str, *, host: str) -> bool:
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    return bool(host) and origin == f"{'https' if settings.SESSION_COOKIE_SECURE else 'http'}://{host}"
