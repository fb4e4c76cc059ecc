"""Who is calling, and with what: the same answer for REST and for sockets."""

import hashlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.conf import global_settings, settings
from django.db import OperationalError, transaction
from django.utils import timezone

from heists.accounts.models import Token, User
from heists.core import live, statements
from heists.core.db import write_transaction

SIGNED_OUT = 4401
USE_IS_NOTED_EVERY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Caller:
    user: User
    groups: tuple[str, ...]
    """The live groups that a socket joins, so that it is closed when this credential ends."""
    token_id: UUID | None = None
    read_only: bool = False


def token_group(token_id: UUID) -> str:
    return f"token.{token_id.hex}"


def session_group(session_key: str) -> str:
    # Group names reach Redis and logs, and a session key is a secret.
    return f"session.{hashlib.sha256(session_key.encode()).hexdigest()[:32]}"


def all_sessions_group(user_id: int) -> str:
    return f"sessions.{user_id}"


def close_sockets(group: str) -> None:
    """Once the transaction that ends their credential has committed, so that they cannot come straight back."""
    transaction.on_commit(partial(live.close, group, code=SIGNED_OUT))


def caller_for_session(user: User, session_key: str) -> Caller:
    return Caller(user, groups=(session_group(session_key), all_sessions_group(user.pk)))


def session_key_in(cookies: Mapping[str, str]) -> str | None:
    """Guests who came before the cookie had a name of its own have nothing but the one under Django's."""
    return cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(global_settings.SESSION_COOKIE_NAME)


def bearer_secret(authorization: str) -> str | None:
    """The token in an Authorization header, or None if the header is for another scheme."""
    scheme, _, secret = authorization.strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


_USER_BY_TOKEN = statements.Select(
    User,
    "JOIN accounts_token ON user_id = accounts_user.id WHERE digest = %s AND kind <> 'seat_link' AND is_active",
    token_id=Token._meta.get_field("id"),
    token_read_only=Token._meta.get_field("read_only"),
    token_used_at=Token._meta.get_field("used_at"),
)


def caller_for_token(secret: str) -> Caller | None:
    return callers_for_tokens([secret])[0]


def callers_for_tokens(secrets: Iterable[str]) -> list[Caller | None]:
    found = statements.run(*(_USER_BY_TOKEN.of(Token.digest_of(secret)) for secret in secrets))
    return [_token_caller(*_USER_BY_TOKEN.instances(rows)) if rows else None for rows in found]


def _token_caller(user: User) -> Caller:
    now, row = timezone.now(), vars(user)
    token_id = row.pop("token_id")
    if row.pop("token_used_at") < now - USE_IS_NOTED_EVERY:
        # A full disk must not keep anyone from reading their game.
        with suppress(OperationalError), write_transaction():
            Token.objects.filter(pk=token_id).update(used_at=now)
    return Caller(user, (token_group(token_id),), token_id, read_only=row.pop("token_read_only"))
