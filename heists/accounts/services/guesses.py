"""The limit on wrong passwords for one account, from however many addresses.

A plain limit would let anyone lock the owner out. So past it, only the addresses that have themselves guessed wrong
are refused, and never one from which the owner has signed in.
"""

from contextlib import suppress

from django.core.cache import cache
from redis import RedisError

from heists.accounts.models import User
from heists.accounts.names import name_key
from heists.core import throttles
from heists.core.errors import Problem

FAMILIAR_SECONDS = 90 * 24 * 3600


def check(*, username: str, address: str) -> None:
    """Raises a 429 if this address may not try this account now."""
    try:
        throttles.check("wrong_password", name_key(username))
    except Problem:
        with suppress(RedisError):
            if not cache.get(_familiar(username, address)):
                throttles.check("wrong_password_here", _pair(username, address))


def note_wrong(*, username: str, address: str) -> None:
    """Raises a 429 past the limit. Names that no account has are counted alike, so that it gives none away."""
    throttles.count("wrong_password_here", _pair(username, address))
    throttles.spend("wrong_password", name_key(username))


def note_right(*, user: User, address: str) -> None:
    with suppress(RedisError):
        cache.set_many(
            {_familiar(name, address): True for name in (user.username, user.email) if name}, FAMILIAR_SECONDS
        )


def _pair(username: str, address: str) -> str:
    return f"{address} {name_key(username)}"


def _familiar(username: str, address: str) -> str:
    return f"familiar:{throttles.digest(_pair(username, address))}"
