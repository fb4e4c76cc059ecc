"""Background work: the sweep's jobs, which find what is due, and the tasks that they queue."""

import logging
from uuid import UUID

from celery import shared_task
from django.utils import timezone
from redis import RedisError

from heists.ai.players import PLAYERS
from heists.core.background import enqueue
from heists.games.models import Game, Seat
from heists.games.services import ai_jobs, ai_moves, idle
from heists.games.storage.loading import Table

logger = logging.getLogger(__name__)

PUT_AWAY_AT_ONCE = 500


def queue_ai_moves(table: Table) -> None:
    for seat in ai_jobs.owed_seats(table):
        _queue(table.game, seat)


def queue_due_moves() -> None:
    for seat in Seat.objects.filter(wake_at__lte=timezone.now()).select_related("game").defer("game__state"):
        _queue(seat.game, seat)


def _queue(game: Game, seat: Seat) -> None:
    job = ai_jobs.job_for(game, seat)
    try:
        if not job.claim():
            return
    except RedisError as error:
        logger.warning("An AI move waits until Redis is back: %s", error)
        return
    heavy = game.ruleset in PLAYERS and PLAYERS[game.ruleset].heavy
    queue = "search" if heavy else "default" if job.seat is None else "llm"
    enqueue(play_owed_moves, str(game.id), job.seat, queue=queue)


@shared_task
def play_owed_moves(game_id: str, seat: int | None) -> None:
    ai_moves.run_job(ai_jobs.Job(UUID(game_id), seat))
    # A move that landed while the lease was held could not queue a task of its own.
    queue_ai_moves(Table.read(UUID(game_id)))


def find_idle_tables() -> None:
    for game_id in idle.idle_games().values_list("id", flat=True)[:PUT_AWAY_AT_ONCE]:
        enqueue(put_away_table, str(game_id))


@shared_task
def put_away_table(game_id: str) -> None:
    idle.put_away(game_id=UUID(game_id))
