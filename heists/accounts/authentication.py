"""Who sent a request. DRF's two classes leave a `Caller` in `request.auth`."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.core.handlers.wsgi import WSGIRequest
from rest_framework import authentication, exceptions
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from heists.accounts.credentials import Caller, bearer_secret, caller_for_session, caller_for_token, callers_for_tokens
from heists.accounts.models import User
from heists.core.errors import Problem, csrf_failed


class BearerAuthentication(authentication.BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Caller] | None:
        secret = bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))
        if secret is None:
            return None
        caller = caller_for_token(secret)
        if caller is None:
            raise exceptions.AuthenticationFailed("That token is not valid. It may have been revoked.", "invalid_token")
        # Refused here and not in a permission class, so that no view can forget it.
        if caller.read_only and request.method not in SAFE_METHODS:
            raise Problem(403, "read_only_token", "This token is read-only, so it cannot change anything.")
        return caller.user, caller

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class SessionAuthentication(authentication.SessionAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Caller] | None:
        try:
            found = super().authenticate(request)
        except exceptions.PermissionDenied as refusal:
            raise csrf_failed(str(refusal.detail)) from refusal
        if found is None:
            return None
        user = found[0]
        return user, caller_for_session(user, request.session.session_key or "")


def writers_of(requests: Sequence[dict[str, Any]]) -> list[int | None]:
    """For WSGI requests that pass no middleware: the id of each sender who may write. The rest are left to DRF."""
    secrets = [bearer_secret(environ.get("HTTP_AUTHORIZATION", "")) for environ in requests]
    tokens = [secret for secret in secrets if secret is not None]
    callers = zip(tokens, callers_for_tokens(tokens), strict=True)
    writers = {token: caller.user.pk for token, caller in callers if caller and not caller.read_only}
    return [
        _session_writer(WSGIRequest(environ)) if secret is None else writers.get(secret)
        for environ, secret in zip(requests, secrets, strict=True)
    ]


def _session_writer(request: Any) -> int | None:
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    try:
        SessionAuthentication().enforce_csrf(request)
    except exceptions.PermissionDenied:
        return None
    user_id: int | None = get_user(request).pk
    return user_id
