"""Setting the AI to work on the moves that it owes.

What is owed is `Seat.wake_at`, and the sweep finds it. A task queued after a move is only a hint to act sooner. A lease
in the cache keeps the two from paying for the same thinking twice; a lost lease or task costs time, and nothing else.
"""

import logging
from dataclasses import dataclass
from uuid import UUID

from celery import current_app
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone
from redis import RedisError

from heists.ai.players import PLAYERS
from heists.core.background import enqueue
from heists.games.models import Game, Seat
from heists.games.presenting import uses_llm
from heists.games.table import Table

logger = logging.getLogger(__name__)

TASK = "heists.games.tasks.play_owed_moves"
LEASE_SECONDS = 4
BROKEN_TABLE_SECONDS = 30


@dataclass(frozen=True)
class Errand:
    """One task's work. Seats that ask the LLM have one each, to think at the same time; the rest share the table's."""

    game_id: UUID
    seat: int | None = None

    def claim(self) -> bool:
        return cache.add(self._key, True, self._seconds)

    def hold(self, seconds: float | None = None) -> None:
        cache.set(self._key, True, seconds or self._seconds)

    def release(self) -> None:
        cache.delete(self._key)

    @property
    def _key(self) -> str:
        return f"errand:{self.game_id.hex}:{self.seat}"

    @property
    def _seconds(self) -> float:
        return LEASE_SECONDS + (0 if self.seat is None else settings.HEISTS_LLM_TIMEOUT)


def errand_for(game: Game, seat: Seat) -> Errand:
    # A move for a person never waits for the LLM: a deadline is to be met within seconds.
    return Errand(game.id, seat.number if uses_llm(game) and not seat.present else None)


def owed_seats(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.wake_at is not None and seat.wake_at <= table.now]


def wake(table: Table) -> None:
    for seat in owed_seats(table):
        _send(table.game, seat)


def wake_all_due() -> None:
    """The sweep's job."""
    for seat in Seat.objects.filter(wake_at__lte=timezone.now()).select_related("game").defer("game__state"):
        _send(seat.game, seat)


def _send(game: Game, seat: Seat) -> None:
    errand = errand_for(game, seat)
    try:
        if not errand.claim():
            return
    except RedisError as error:
        logger.warning("An AI move waits until Redis is back: %s", error)
        return
    heavy = game.ruleset in PLAYERS and PLAYERS[game.ruleset].heavy
    queue = "search" if heavy else "default" if errand.seat is None else "llm"
    # By name, because the task calls the services that call this.
    enqueue(current_app.tasks[TASK], str(game.id), errand.seat, queue=queue)
