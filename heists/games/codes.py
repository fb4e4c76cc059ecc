"""The codes that let someone in: to a seat, to watch, or to a replay."""

import secrets
import string
from uuid import UUID

from django.utils.crypto import salted_hmac

# No 0, O, 1, I or L, which are mistaken for each other on a screen across the room.
_READABLE = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def new_invite_code() -> str:
    return "".join(secrets.choice(_READABLE) for _ in range(8))


def new_link_code() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(12))


def tv_key(night: UUID) -> str:
    """Six digits, for a remote control. One lasts the night, so that a TV can follow the table into a rematch."""
    signature = salted_hmac("heists.games.tv", night.hex, algorithm="sha256")
    return f"{int.from_bytes(signature.digest()) % 10**6:06}"


def as_invite_code(typed: str) -> str:
    """What someone meant, whatever their case, spaces and dashes."""
    return "".join(filter(str.isalnum, typed)).upper()
