"""DRF authentication. Both classes leave a `Caller` in `request.auth`."""

from rest_framework import authentication, exceptions
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from heists.accounts.credentials import Caller, bearer_secret, caller_for_session, caller_for_token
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
