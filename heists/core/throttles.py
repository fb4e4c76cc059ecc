"""Rate limits by named scope, counted in the cache in fixed windows. `settings.HEISTS_RATES` holds the rates.

Every request to the API is counted: a write in its view's `throttle_scope`, a read in its `read_scope`, and either in
"request" if the view names none. Where only failures should count, as with guesses at a code, call `check` before the
attempt and `count` after a miss.
"""

import hashlib
import ipaddress
import logging
import math
import time
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from redis import RedisError
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from heists.core.errors import Problem

if TYPE_CHECKING:
    from rest_framework.views import APIView  # It imports this module.

logger = logging.getLogger(__name__)

_SPENT = "heists.rate_spent"


def network_of(ip: str) -> str:
    """One household's key. With IPv6 a household has a whole /64 to pick addresses from."""
    try:
        parsed = ipaddress.IPv6Address(ip)
    except ValueError:
        return ip
    return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))


def address(request: HttpRequest) -> str:
    """The caller's address. The server has already resolved X-Forwarded-For, for trusted proxies only."""
    return network_of(request.META.get("REMOTE_ADDR", ""))


def check(scope: str, who: str) -> None:
    """Refuse with a 429 if `who` has used the scope up."""
    if not settings.HEISTS_RATE_LIMITS:
        return
    try:
        used = cache.get(_key(scope, who), 0)
    except RedisError as error:
        logger.warning("Rates are not enforced while Redis is away: %s", error)
        return
    if used >= settings.HEISTS_RATES[scope][0]:
        raise _slow_down(scope)


def count(scope: str, who: str) -> int:
    """Count one use, and return how many there have been in this window."""
    if not settings.HEISTS_RATE_LIMITS:
        return 0
    key = _key(scope, who)
    try:
        return 1 if cache.add(key, 1, timeout=settings.HEISTS_RATES[scope][1]) else cache.incr(key)
    except ValueError:  # It expired between the two calls.
        return 1
    except RedisError as error:
        logger.warning("Rates are not enforced while Redis is away: %s", error)
        return 0


def spend(scope: str, who: str) -> None:
    """Count one use, and refuse with a 429 if it is one too many."""
    if count(scope, who) > settings.HEISTS_RATES[scope][0]:
        raise _slow_down(scope)


def spend_ahead(environ: dict[str, object], scope: str, user_id: int) -> None:
    """For a request that has not reached its view. If it does, it is not counted again."""
    environ[_SPENT] = True
    spend(scope, f"user:{user_id}")


def digest(who: str) -> str:
    """Fit for a cache key, even if `who` is a name that someone typed."""
    return hashlib.blake2s(who.encode(), digest_size=12).hexdigest()


def _key(scope: str, who: str) -> str:
    window = int(time.time() // settings.HEISTS_RATES[scope][1])
    return f"rate:{scope}:{window}:{digest(who)}"


def _slow_down(scope: str) -> Problem:
    seconds = settings.HEISTS_RATES[scope][1]
    wait = math.ceil(seconds - time.time() % seconds)
    detail = f"That is too many tries in a short time. Try again in {wait} s."
    return Problem(429, "rate_limited", detail, headers={"Retry-After": str(wait)})


class ScopedThrottle(BaseThrottle):
    """Counts by user, or by address where the view knows none."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        if _SPENT in request.META:
            return True
        scope = getattr(view, "read_scope" if request.method in SAFE_METHODS else "throttle_scope", "request")
        spend(scope, f"user:{request.user.pk}" if request.user.is_authenticated else address(request))
        return True
