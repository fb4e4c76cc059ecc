"""The one way in for a move, whether a person, an AI seat or the clock makes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from msgspec.structs import replace

from heists.core.db import write_transaction
from heists.core.errors import Problem
from heists.core.idempotency import digest, key_reused
from heists.core.text import printable
from heists.games import refusals
from heists.games.live import broadcast
from heists.games.policies import clock
from heists.games.services.saving import Change, changing, save_together
from heists.games.storage import prepared_sql
from heists.games.storage.loading import Table
from heists.rules.engine import STAND_IN, Filling, Move, Outcome, TextField


@dataclass(frozen=True, slots=True)
class ByPerson:
    """A form that someone sent. Sent again under the same `key`, it counts once."""

    user_id: int
    action: str
    fields: Filling
    key: str | None = None

    @property
    def key_digest(self) -> str | None:
        return None if self.key is None else digest(self.user_id, self.key)


@dataclass(frozen=True, slots=True)
class ByAI:
    """A move that the AI worked out, outside the lock, when the seat's `wake_at` was `owed_at`."""

    move: Move
    owed_at: datetime | None


@dataclass(frozen=True, slots=True)
class Sent:
    game_id: UUID
    step: int
    by: ByPerson


def play_move(*, game_id: UUID, step: int, by: ByPerson | ByAI) -> Table:
    """When this returns, the move is on disk."""
    with changing(game_id) as table:
        if isinstance(by, ByPerson):
            move = Sent(game_id, step, by)
            if isinstance(outcome := _play_for_person(table, move, *_earlier_bodies([move])), Problem):
                raise outcome
        else:
            _play_for_ai(table, step, by)
    return table


def play_together(moves: Sequence[Sent]) -> list[Table | Problem | None]:
    """As `play_move` for each, in one transaction.

    None is for one that was not tried: its table is locked, is gone, or has had a move in this commit already.
    """
    if not moves:
        return []
    outcomes: list[Table | Problem | None] = []
    with write_transaction():
        locked = prepared_sql.lock_free_tables({move.game_id for move in moves})
        tables = {game.id: Change(game, seats) for game, seats in locked}
        for move, earlier in zip(moves, _earlier_bodies(moves), strict=True):
            table = tables.pop(move.game_id, None)
            outcomes.append(table and _play_for_person(table, move, earlier))
        save_together(outcome for outcome in outcomes if isinstance(outcome, Change))
        match outcomes:
            case [Change() as alone]:  # With more, the processor has better things to do than swap threads.
                broadcast.build_ahead(alone)
    return outcomes


def _earlier_bodies(moves: Sequence[Sent]) -> list[str | None]:
    """For each, the digest of the move that was made under its key. Read them under the tables' locks."""
    keys = {at: (move.game_id, key) for at, move in enumerate(moves) if (key := move.by.key_digest)}
    found = dict(zip(keys, prepared_sql.bodies_for_keys(keys.values()), strict=True))
    return [found.get(at) for at in range(len(moves))]


def _play_for_person(table: Change, move: Sent, earlier: str | None) -> Change | Problem:
    """A refusal is returned, so that it need not undo a transaction which other tables share."""
    by = move.by
    body_digest = "" if by.key is None else digest(move.step, by.action, by.fields)
    try:
        seat = table.seat_of(by.user_id)
        if earlier is not None:
            return table if earlier == body_digest else key_reused()
        outcome = _ask_the_rules(table, move.step, Move(seat.number, by.action, by.fields, author=seat.pk))
    except Problem as refusal:
        return refusal
    entry = table.record(outcome, mover=seat)[0]
    entry.key_digest, entry.body_digest = by.key_digest, body_digest
    seat.missed = 0
    return table


def _play_for_ai(table: Change, step: int, by: ByAI) -> None:
    seat = table.seats[by.move.seat]
    # The person moved, came back or was given more time, or another worker got here first.
    if seat.wake_at is None or seat.wake_at != by.owed_at:
        raise refusals.stale_step()
    overdue = [one for one in table.people if one.waiting and one.due_at is not None and one.due_at <= table.now]
    timed_out = seat.present and not (seat.delegates and table.game.rules.is_minor(table.play))
    skipped = timed_out and (seat.due_at is None or seat.wake_at < seat.due_at)
    signed = replace(by.move, author=seat.pk if seat.character else STAND_IN)
    entry = table.record(_ask_the_rules(table, step, signed), mover=seat)[0]
    entry.timed_out, entry.skipped = timed_out, skipped
    same_step = table.game.step == step
    if same_step and seat.waiting:
        # That was an optional move, and the one that is owed is still to come.
        seat.wake_at = table.now
    if timed_out:
        # One move can answer for several people, as a team's card does, and then each has missed the deadline.
        clock.count_misses(table, [one for one in overdue if not (same_step and one.waiting)])


def _ask_the_rules(table: Table, step: int, move: Move) -> Outcome[Any]:
    """It changes nothing."""
    if step != table.game.step:
        raise refusals.stale_step()
    table.require("playing")
    with refusals.asking_the_rules():
        return table.game.rules.play(table.play, _printable(table, move), hosting=move.seat == table.game.host)


def _printable(table: Table, move: Move) -> Move:
    """Control and direction characters are dropped, not refused: every filling that fits the form is legal."""
    if all(value == printable(value, lines=True) for value in move.fields.values() if isinstance(value, str)):
        return move
    fields = dict(move.fields)
    forms = (form for form in table.game.rules.legal_actions(table.play, move.seat) if form.name == move.action)
    for field in (field for form in forms for field in form.fields):
        text = fields.get(field.name)
        if isinstance(field, TextField) and isinstance(text, str) and field.fault(text) is None:
            fields[field.name] = printable(text, lines=True).ljust(field.min)
    return replace(move, fields=fields)
