"""How far a table's TV has got, so that phones can keep in step. It lapses in the cache when the TV falls silent."""

import logging
from uuid import UUID

from django.core.cache import cache
from redis import RedisError

from heists.core import live
from heists.games.live import broadcast
from heists.games.responses import TvMessage

logger = logging.getLogger(__name__)

LAPSE_SECONDS = 12


def _key(game_id: UUID) -> str:
    return f"tv:{game_id.hex}"


def report(*, game_id: UUID, screen: str, place: TvMessage) -> None:
    """Of several TVs, the first leads for as long as it reports, so that phones are not pulled two ways."""
    text = broadcast.as_text(place)
    try:
        leader, _ = cache.get(_key(game_id), (screen, ""))
        if leader == screen:
            cache.set(_key(game_id), (screen, text), LAPSE_SECONDS)
            live.publish(broadcast.presence_group(game_id), text)
    except RedisError as error:
        logger.warning("Phones do not follow the TV while Redis is away: %s", error)


def latest_message(game_id: UUID) -> str | None:
    text: str | None = cache.get(_key(game_id), ("", None))[1]
    return text
