from uuid import UUID

from celery import shared_task

from heists.games.services import ai
from heists.games.waking import TASK, Errand


@shared_task(name=TASK)
def play_owed_moves(game_id: str, seat: int | None) -> None:
    ai.run_errand(Errand(UUID(game_id), seat))
