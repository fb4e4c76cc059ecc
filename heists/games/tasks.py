from uuid import UUID

from celery import shared_task

from heists.core.background import enqueue
from heists.games.services import ai, idle
from heists.games.waking import TASK, Errand

PUT_AWAY_AT_ONCE = 500


@shared_task(name=TASK)
def play_owed_moves(game_id: str, seat: int | None) -> None:
    ai.run_errand(Errand(UUID(game_id), seat))


def find_idle_tables() -> None:
    """The sweep's job."""
    for game_id in idle.idle_games().values_list("id", flat=True)[:PUT_AWAY_AT_ONCE]:
        enqueue(put_away_table, str(game_id))


@shared_task
def put_away_table(game_id: str) -> None:
    idle.put_away(game_id=UUID(game_id))
