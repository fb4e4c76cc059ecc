"""Which threads answer a request. Each lane has its own, so slow work never holds a thread that a move needs.

A view class may name its `lane`, and its `max_body_bytes` if it takes more than the limit for JSON.
"""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from django.conf import settings
from django.urls import Resolver404, resolve


class Lane(StrEnum):
    PLAY = "play"
    EXPRESS = "express"
    """People's moves. One thread takes all that are waiting, and plays them together."""
    CROWD = "crowd"
    """Spectators' votes, which come all at once and take turns on one thread."""
    PASSWORDS = "passwords"
    SLOW = "slow"
    """Imports, exports and the admin. A thread still holds the GIL, so long computing also needs `cpu.run`."""


class Route(NamedTuple):
    lane: Lane
    max_body_bytes: int
    arguments: Mapping[str, object] = {}


@lru_cache(maxsize=256)
def route_for(path: str) -> Route:
    try:
        match = resolve(path)
    except Resolver404:
        return Route(Lane.PLAY, settings.HEISTS_MAX_JSON_BYTES)
    if match.view_name == "admin:login":
        return Route(Lane.PASSWORDS, settings.HEISTS_MAX_JSON_BYTES)
    if match.app_name == "admin":
        return Route(Lane.SLOW, settings.HEISTS_MAX_UPLOAD_BYTES)
    view = getattr(match.func, "view_class", None)
    limit = getattr(view, "max_body_bytes", settings.HEISTS_MAX_JSON_BYTES)
    return Route(getattr(view, "lane", Lane.PLAY), limit, match.kwargs)
