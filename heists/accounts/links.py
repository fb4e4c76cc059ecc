"""Links to the SPA's account pages, and the signed codes that some of them carry."""

from enum import StrEnum

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.utils.http import base36_to_int, int_to_base36

from heists.accounts.models import User
from heists.core.errors import Problem


class Purpose(StrEnum):
    RESET = "reset"
    CONFIRM = "confirm"


class _ConfirmationCodes(PasswordResetTokenGenerator):
    key_salt = "accounts.links.confirm"

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        # Unlike a reset code, it outlives a sign-in: people sign up, play, and read their mail later.
        return f"{user.pk}:{user.email}:{timestamp}"


_CODES: dict[Purpose, PasswordResetTokenGenerator] = {
    Purpose.RESET: PasswordResetTokenGenerator(),
    Purpose.CONFIRM: _ConfirmationCodes(),
}


def page(name: str, *, code: str = "") -> str:
    # A browser never sends the fragment, so the code stays out of access logs and Referer headers.
    return f"{settings.HEISTS_PUBLIC_URL}/account/{name}" + (f"#{code}" if code else "")


def signed(purpose: Purpose, *, user: User) -> str:
    return page(purpose, code=f"{int_to_base36(user.pk)}.{_CODES[purpose].make_token(user)}")


def user_for(code: str, *, purpose: Purpose) -> User:
    user_id, _, token = code.partition(".")
    try:
        user = User.objects.get(pk=base36_to_int(user_id), is_active=True, is_guest=False)
    except (ValueError, User.DoesNotExist):
        raise expired() from None
    if not _CODES[purpose].check_token(user, token):
        raise expired()
    return user


def expired() -> Problem:
    return Problem(400, "invalid_link", "This link has expired or was already used. Ask for a new one.")
