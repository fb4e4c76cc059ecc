"""Who has a table open, and who is away. It lapses in the cache, so a dead process leaves nobody online for good."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from uuid import UUID

from channels.db import database_sync_to_async
from django.core.cache import cache
from redis import RedisError

from heists.core import live
from heists.games.live import broadcast
from heists.games.models import Seat
from heists.games.responses import PresenceMessage
from heists.games.storage import prepared_sql

logger = logging.getLogger(__name__)

RENEW_SECONDS = 20
LAPSE_SECONDS = 60
AWAY_SECONDS = 120

_started = time.time()
_open_here: Counter[str] = Counter()
_renewal: asyncio.Task[None] | None = None


def _key(game_id: UUID, user_id: int | None) -> str:
    return f"at-table:{game_id.hex}:{user_id}"


def _lately(key: str) -> str:
    return f"lately-{key}"


def is_at_table(game_id: UUID, user_id: int) -> bool:
    return cache.get(_key(game_id, user_id)) is not None


def online(game_id: UUID, people: list[Seat]) -> list[int]:
    keys = {_key(game_id, seat.user_id): seat.number for seat in people}
    return sorted(keys[key] for key in cache.get_many(keys))


def away(game_id: UUID, people: list[Seat]) -> list[int]:
    """The seats whose people have had no socket and made no request at this table for two minutes."""
    if time.time() < _started + AWAY_SECONDS:
        return []  # A restart may have emptied the cache.
    keys = {_lately(_key(game_id, seat.user_id)): seat.number for seat in people}
    here = {keys[key] for key in cache.get_many(keys)} | set(online(game_id, people))
    return [seat.number for seat in people if seat.number not in here]


def note_request(game_id: UUID, user_id: int) -> None:
    key = _key(game_id, user_id)
    if key not in _open_here:  # An open socket says as much, and so does its closing.
        _note_once(key, int(time.time()))


@lru_cache(maxsize=1024)
def _note_once(key: str, second: int) -> None:
    """Cached, so that a quick run of moves costs one write in each `second`."""
    try:
        cache.set(_lately(key), True, AWAY_SECONDS)
    except RedisError as error:
        logger.warning("Who is online is not known while Redis is away: %s", error)


def online_message(game_id: UUID) -> str:
    people = [seat for seat in prepared_sql.read_seats(game_id) if seat.present]
    return broadcast.as_text(PresenceMessage(online(game_id, people)))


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
            cache.set(_lately(key), True, AWAY_SECONDS)
            cache.delete(key)
        if live.listened_to(group := broadcast.presence_group(game_id)):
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
