"""The moves that the AI owes, shared out into jobs.

What is owed is `Seat.wake_at`, and the sweep finds it. A task queued after a move is only a hint to act sooner. A lease
in the cache keeps the two from paying for the same thinking twice; a lost lease or task costs time, and nothing else.
"""

from dataclasses import dataclass
from uuid import UUID

from django.conf import settings
from django.core.cache import cache

from heists.games.models import Game, Seat
from heists.games.reading.game_view import uses_llm
from heists.games.storage.loading import Table

LEASE_SECONDS = 4
BROKEN_TABLE_SECONDS = 30


@dataclass(frozen=True)
class Job:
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
        return f"job:{self.game_id.hex}:{self.seat}"

    @property
    def _seconds(self) -> float:
        return LEASE_SECONDS + (0 if self.seat is None else settings.HEISTS_LLM_TIMEOUT)


def job_for(game: Game, seat: Seat) -> Job:
    # A move for a person never waits for the LLM: a deadline is to be met within seconds.
    return Job(game.id, seat.number if uses_llm(game) and not seat.present else None)


def owed_seats(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.wake_at is not None and seat.wake_at <= table.now]
