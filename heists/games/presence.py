"""Who has a table open. It lives in the cache and lapses, so a process that dies leaves nobody online for good."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from uuid import UUID

from channels.db import database_sync_to_async
from django.core.cache import cache
from redis import RedisError

from heists.core import live
from heists.games import announce, store
from heists.games.shapes import PresenceMessage

logger = logging.getLogger(__name__)

RENEW_SECONDS = 20
LAPSE_SECONDS = 60

_open_here: Counter[str] = Counter()
_renewal: asyncio.Task[None] | None = None


def _key(game_id: UUID, user_id: int | None) -> str:
    return f"at-table:{game_id.hex}:{user_id}"


def is_at_table(game_id: UUID, user_id: int) -> bool:
    return cache.get(_key(game_id, user_id)) is not None


def online_message(game_id: UUID) -> str:
    keys = {_key(game_id, seat.user_id): seat.number for seat in store.read_seats(game_id) if seat.present}
    return announce.as_text(PresenceMessage(sorted(keys[key] for key in cache.get_many(keys))))


@asynccontextmanager
async def attending(game_id: UUID, user_id: int) -> AsyncIterator[None]:
    """Count a person as at the table for as long as one of their sockets is in this block."""
    global _renewal
    key = _key(game_id, user_id)
    _open_here[key] += 1
    _renewal = _renewal or asyncio.create_task(_renew())
    try:
        await _publish(game_id, key)
        yield
    finally:
        _open_here[key] -= 1
        if not _open_here[key]:
            del _open_here[key]
        if not _open_here:
            _renewal.cancel()
            _renewal = None
        await _publish(game_id, key)


@database_sync_to_async
def _publish(game_id: UUID, key: str) -> None:
    try:
        if key in _open_here:
            cache.set(key, True, LAPSE_SECONDS)
        else:
            # If the person has a socket in another process too, its next renewal puts them back.
            cache.delete(key)
        if live.is_listening(group := announce.presence_group(game_id)):
            live.publish(group, online_message(game_id))
    except RedisError as error:
        logger.warning("Who is online is not known while Redis is away: %s", error)


async def _renew() -> None:
    while True:
        await asyncio.sleep(RENEW_SECONDS)
        try:
            await asyncio.to_thread(_mark, list(_open_here))
        except RedisError as error:
            logger.warning("Who is online is not known while Redis is away: %s", error)


def _mark(keys: list[str]) -> None:
    cache.set_many(dict.fromkeys(keys, True), LAPSE_SECONDS)
