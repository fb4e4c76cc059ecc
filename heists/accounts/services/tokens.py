"""Issuing and revoking tokens."""

import secrets

from django.db.models import QuerySet

from heists.accounts import links
from heists.accounts.credentials import close_sockets, token_group
from heists.accounts.models import Token, User
from heists.core.db import write_transaction
from heists.core.errors import Problem

MAX_API_TOKENS = 50
MAX_SIGN_INS = 100
PREFIX = "heists_"  # So that a secret scanner, or a person, knows one on sight.


def issue_sign_in_token(*, user: User) -> str:
    with write_transaction():
        # A script that signs in on every run must not fill the table.
        idlest = user.tokens.filter(kind=Token.Kind.SIGN_IN).order_by("-used_at")[MAX_SIGN_INS - 1 :]
        revoke(tokens=idlest)
        return _issue(user=user, kind=Token.Kind.SIGN_IN)[1]


def create_api_token(*, user: User, name: str, read_only: bool = False) -> tuple[Token, str]:
    with write_transaction():
        if user.tokens.filter(kind=Token.Kind.API).count() >= MAX_API_TOKENS:
            raise Problem(409, "too_many_tokens", f"You have {MAX_API_TOKENS} tokens. Revoke one first.")
        return _issue(user=user, kind=Token.Kind.API, name=name, read_only=read_only)


def create_seat_link(*, user: User) -> str:
    """A private link that signs this guest in elsewhere. It replaces any earlier one."""
    if not user.is_guest:
        raise Problem(409, "not_a_guest", "You have an account. Sign in with it on the other device.")
    with write_transaction():
        revoke(tokens=user.tokens.filter(kind=Token.Kind.SEAT_LINK))
        return links.page("restore", code=_issue(user=user, kind=Token.Kind.SEAT_LINK)[1])


def guest_for_seat_link(*, code: str) -> User:
    user = User.objects.filter(
        tokens__digest=Token.digest_of(code), tokens__kind=Token.Kind.SEAT_LINK, is_guest=True, is_active=True
    ).first()
    if user is None:
        raise Problem(
            400, "invalid_link", "This link no longer works. Make a new one on the device that you played on."
        )
    return user


def revoke(*, tokens: QuerySet[Token]) -> None:
    """Delete the tokens and close the sockets that they opened."""
    with write_transaction():
        ids = list(tokens.values_list("pk", flat=True))
        Token.objects.filter(pk__in=ids).delete()
        for token_id in ids:
            close_sockets(token_group(token_id))


def _issue(*, user: User, kind: Token.Kind, name: str = "", read_only: bool = False) -> tuple[Token, str]:
    secret = PREFIX + secrets.token_urlsafe(32)
    token = user.tokens.create(digest=Token.digest_of(secret), kind=kind, name=name, read_only=read_only)
    return token, secret
