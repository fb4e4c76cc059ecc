"""The one way in for a move, whether a person, an AI seat or the clock makes it."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from msgspec.structs import replace

from heists.core.idempotency import digest, key_reused
from heists.core.text import printable
from heists.games import refusals
from heists.games.models import LogEntry, Seat
from heists.games.policies import clock
from heists.games.services.saving import Change, changing
from heists.games.storage import prepared_sql
from heists.games.storage.loading import Table
from heists.rules.engine import STAND_IN, Filling, Move, TextField


@dataclass(frozen=True, slots=True)
class ByPerson:
    """A form that someone sent. Sent again under the same `key`, it counts once."""

    user_id: int
    action: str
    fields: Filling
    key: str | None = None


@dataclass(frozen=True, slots=True)
class ByAI:
    """A move that the AI worked out, outside the lock, when the seat's `wake_at` was `owed_at`."""

    move: Move
    owed_at: datetime | None


def play_move(*, game_id: UUID, step: int, by: ByPerson | ByAI) -> Table:
    """When this returns, the move is on disk."""
    with changing(game_id) as table:
        if isinstance(by, ByPerson):
            _play_for_person(table, step, by)
        else:
            _play_for_ai(table, step, by)
    return table


def _play_for_person(table: Change, step: int, by: ByPerson) -> None:
    seat = table.seat_of(by.user_id)
    key_digest, body_digest = None, ""
    if by.key is not None:
        key_digest, body_digest = digest(by.user_id, by.key), digest(step, by.action, by.fields)
        earlier = prepared_sql.body_for_key(table.game.id, key_digest)
        if earlier == body_digest:
            return
        if earlier is not None:
            raise key_reused()
    entry = _apply(table, seat, step, Move(seat.number, by.action, by.fields, author=seat.pk))
    entry.key_digest, entry.body_digest = key_digest, body_digest
    seat.missed = 0


def _play_for_ai(table: Change, step: int, by: ByAI) -> None:
    seat = table.seats[by.move.seat]
    # The person moved, came back or was given more time, or another worker got here first.
    if seat.wake_at is None or seat.wake_at != by.owed_at:
        raise refusals.stale_step()
    overdue = [one for one in table.people if one.waiting and one.due_at is not None and one.due_at <= table.now]
    timed_out = seat.present and not (seat.delegates and table.game.rules.is_minor(table.play))
    skipped = timed_out and (seat.due_at is None or seat.wake_at < seat.due_at)
    entry = _apply(table, seat, step, replace(by.move, author=seat.pk if seat.character else STAND_IN))
    entry.timed_out, entry.skipped = timed_out, skipped
    same_step = table.game.step == step
    if same_step and seat.waiting:
        # That was an optional move, and the one that is owed is still to come.
        seat.wake_at = table.now
    if timed_out:
        # One move can answer for several people, as a team's card does, and then each has missed the deadline.
        clock.count_misses(table, [one for one in overdue if not (same_step and one.waiting)])


def _apply(table: Change, seat: Seat, step: int, move: Move) -> LogEntry:
    if step != table.game.step:
        raise refusals.stale_step()
    table.require("playing")
    outcome = table.game.rules.play(table.play, _printable(table, move), hosting=seat.number == table.game.host)
    return table.record(outcome, mover=seat)[0]


def _printable(table: Table, move: Move) -> Move:
    """Control and direction characters are dropped, not refused: every filling that fits the form is legal."""
    if not any(isinstance(value, str) and value for value in move.fields.values()):
        return move
    fields = dict(move.fields)
    forms = (form for form in table.game.rules.legal_actions(table.play, move.seat) if form.name == move.action)
    for field in (field for form in forms for field in form.fields):
        text = fields.get(field.name)
        if isinstance(field, TextField) and isinstance(text, str) and field.fault(text) is None:
            fields[field.name] = printable(text, lines=True).ljust(field.min)
    return replace(move, fields=fields)
