"""Whom a table waits on, and until when. It is kept on the seats, where lists, notices and the sweep can find it."""

from datetime import timedelta

from heists.games.models import PauseReason, Seat
from heists.games.storage.loading import Table

MIN_TURN_SECONDS = 5
MAX_TURN_SECONDS = 14 * 24 * 3600
MISSES_BEFORE_PAUSE = 3


def follow_the_rules(table: Table, *, new_step: bool, mover: Seat | None) -> None:
    """Start and stop each seat's wait after the rules have moved."""
    game = table.game
    awaited = game.rules.waiting_on(table.play) if game.status == "playing" else []
    for seat in table.seats:
        if new_step:
            forget_wait(seat)
        if seat.number not in awaited:
            # The deadline stays on the row until the step ends, so that a take-back cannot buy more time.
            seat.waiting, seat.wake_at = False, None
        elif seat is mover and seat.waiting_since is not None:
            _wait(table, seat)
        elif not seat.waiting:
            _start_wait(table, seat)


def restart_waits(table: Table) -> None:
    """Give everyone who is awaited their full time, or stop the clock if the table is not playing."""
    if table.started:
        follow_the_rules(table, new_step=True, mover=None)


def pause(table: Table, reason: PauseReason, *, by: Seat | None = None) -> None:
    game = table.game
    game.status, game.pause_reason, game.paused_by = "paused", reason, by.number if by else None
    restart_waits(table)


def resume(table: Table) -> None:
    table.game.status, table.game.put_away = "playing", False
    for seat in table.seats:
        seat.missed = 0
    restart_waits(table)


def forget_wait(seat: Seat) -> None:
    seat.waiting, seat.asks, seat.waiting_since, seat.due_at, seat.wake_at = False, "", None, None, None


def set_alarm(table: Table, seat: Seat) -> None:
    """Say when the AI owes the move of a seat that is awaited."""
    at_once = not seat.present or (seat.delegates and table.game.rules.is_minor(table.play))
    seat.wake_at = table.now if at_once else seat.due_at


def count_misses(table: Table, late: list[Seat]) -> None:
    """A table where everybody keeps missing deadlines pauses, so that the AI does not play their game for them."""
    for seat in late:
        seat.missed += 1
    if table.game.status == "playing" and all(seat.missed >= MISSES_BEFORE_PAUSE for seat in table.people):
        pause(table, "missed")


def _start_wait(table: Table, seat: Seat) -> None:
    # Counted from now and not from the last deadline, so that an outage takes none of the next player's time.
    seconds = table.game.turn_seconds
    seat.waiting_since = table.now
    seat.due_at = table.now + timedelta(seconds=seconds) if seconds and seat.present else None
    _wait(table, seat)


def _wait(table: Table, seat: Seat) -> None:
    seat.waiting = True
    if seat.present:
        actions = table.game.rules.legal_actions(table.play, seat.number)
        seat.asks = next((action.label for action in actions if not action.optional), "")
    set_alarm(table, seat)
