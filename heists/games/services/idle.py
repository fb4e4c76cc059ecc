"""Putting away tables that nobody has touched for long. Nothing is deleted, and `resume` picks one up again."""

from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from heists.decks import services as decks
from heists.games.models import OPEN, Game
from heists.games.policies import clock
from heists.games.services.saving import changing

IDLE_FOR = timedelta(days=30)
"""Longer than any deadline, even an extended one, so no running clock is cut short."""


def idle_games() -> QuerySet[Game]:
    since = timezone.now() - IDLE_FOR
    return Game.objects.filter(status__in=OPEN, put_away=False, updated_at__lt=since).exclude(chat__at__gte=since)


def put_away(*, game_id: UUID) -> None:
    with changing(game_id) as table:
        if not idle_games().filter(pk=game_id).exists():
            return
        if table.started and table.game.pause_reason != "empty":
            clock.pause(table, "idle")
        table.game.put_away = True
        decks.release_uses(game_id=game_id)
