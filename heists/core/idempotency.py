"""The Idempotency-Key: a request that is sent again, because its answer was lost, counts once.

A move and a new table keep their key in their own row. Any other write that a repeat would double goes through `once`.
"""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from operator import attrgetter
from typing import TypeVar

import msgspec
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from heists.core.db import write_transaction
from heists.core.errors import Problem
from heists.core.models import Receipt

T = TypeVar("T")

MAX_KEY_LENGTH = 255
RECEIPTS_LAST = timedelta(days=7)

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "maxLength": MAX_KEY_LENGTH},
    OpenApiParameter.HEADER,
    description="Any text of your own, new for each request. One that is sent again under it counts once.",
)


def key_of(request: Request) -> str | None:
    key: str | None = request.META.get("HTTP_IDEMPOTENCY_KEY") or None
    if key and len(key) > MAX_KEY_LENGTH:
        message = f"Use at most {MAX_KEY_LENGTH} characters."
        raise Problem(400, "invalid", f"Idempotency-Key: {message}", {"Idempotency-Key": [message]})
    return key


def digest(*parts: object) -> str:
    """What is kept of an Idempotency-Key, and of the request that came with it."""
    return hashlib.blake2b(msgspec.json.encode(parts, order="sorted"), digest_size=16).hexdigest()


def key_reused() -> Problem:
    return Problem(409, "key_reused", "That Idempotency-Key was used for a different request. Send a new key.")


def once(
    request: Request,
    write: Callable[[], T],
    *,
    again: Callable[[str], T],
    body: object = None,
    id_of: Callable[[T], object] = attrgetter("id"),
) -> T:
    """Call `write`, unless this user has sent this key to this address before: then `again` gets the result's id."""
    key = key_of(request)
    if key is None:
        return write()
    key_digest, body_digest = digest(request.user.pk, request.path, key), digest(key, body)
    # The receipt is written with the change, so that neither can be on disk without the other. It is written first,
    # so that the two halves of a double tap queue up on its primary key.
    with write_transaction():
        receipt, is_new = Receipt.objects.get_or_create(key_digest=key_digest, defaults={"body_digest": body_digest})
        if is_new:
            result = write()
            receipt.result = str(id_of(result))
            receipt.save(update_fields=["result"])
            return result
    if receipt.body_digest != body_digest:
        raise key_reused()
    return again(receipt.result)


def forget_old_receipts() -> None:
    with write_transaction():
        Receipt.objects.filter(created_at__lt=timezone.now() - RECEIPTS_LAST).delete()
