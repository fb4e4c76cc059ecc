"""What a person sets on their own seat."""

from uuid import UUID

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.games import refusals
from heists.games.policies import clock
from heists.games.reading.history import History
from heists.games.services.saving import changing
from heists.games.storage.loading import Table
from heists.games.storage.selectors import readable_by


def mark_seen(*, game_id: UUID, user: User, number: int) -> None:
    """Note how far someone has read. It never goes back, so an old tab cannot make them watch a verdict twice."""
    history = History.for_player(game_id, user.pk)
    if number > history.game.log_number:
        raise refusals.invalid("number", "The log is not that long.")
    with write_transaction():
        readable_by(user.pk).filter(game_id=game_id, seen__lt=number).update(seen=number)


def set_delegation(*, game_id: UUID, user: User, delegates: bool) -> Table:
    """Hand minor choices to the AI, or take them back. It holds for a choice that is open now, too."""
    with changing(game_id) as table:
        seat = table.seat_of(user.pk)
        table.set(seat, delegates=delegates)
        if seat.waiting and table.game.rules.is_minor(table.play):
            clock.set_alarm(table, seat)
    return table
