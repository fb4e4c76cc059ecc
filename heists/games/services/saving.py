"""The one way to change a table: lock it, change it, save it, and after the commit tell everyone."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db import transaction

from heists.core.db import write_transaction
from heists.decks import services as decks
from heists.games import refusals
from heists.games.codes import new_invite_code, new_link_code
from heists.games.live import broadcast
from heists.games.models import Game, LogEntry, Seat, audience_mask
from heists.games.policies import clock
from heists.games.policies.audience import leave_time_to_vote
from heists.games.responses import GoneReason
from heists.games.signals import game_over, game_paused, table_changed
from heists.games.storage import prepared_sql
from heists.games.storage.audience import close_contests
from heists.games.storage.loading import Table
from heists.games.storage.table_cards import note_reveals
from heists.rules.engine import Move, Outcome

_game_columns = attrgetter(*prepared_sql.GAME_COLUMNS)
_seat_columns = attrgetter(*prepared_sql.SEAT_COLUMNS)


class Change(Table):
    """A locked table. The columns that play changes are saved at the end; `set` writes any other at once."""

    def __init__(self, game: Game, seats: list[Seat]) -> None:
        super().__init__(game, seats)
        self.departed: list[tuple[int | None, GoneReason]] = []
        """The users whose sockets are to be closed, and why."""
        self.new_entries: list[LogEntry] = []
        self._touched = False
        self._status = game.status
        self._watch_code = game.watch_code
        self._game = _game_columns(game)
        self._seats = {seat.pk: _seat_columns(seat) for seat in self.seats}

    def set(self, row: Game | Seat, **values: object) -> None:
        changed = {name: value for name, value in values.items() if getattr(row, name) != value}
        for name, value in changed.items():
            setattr(row, name, value)
        if changed:
            row.save(update_fields=list(changed))
            self.touch()

    def touch(self) -> None:
        self._touched = True

    def add_seat(self, seat: Seat) -> Seat:
        """Seat someone in a new place, or in that of a row which has been given up."""
        seat.game = self.game
        seat.save()
        self.seats[seat.number : seat.number + 1] = [seat]
        self._seats[seat.pk] = _seat_columns(seat)
        self.touch()
        return seat

    def give_up(self, seat: Seat) -> None:
        """End a row's time in its seat. The caller seats someone else there, or closes the gap."""
        clock.forget_wait(seat)
        seat.until, seat.claimant, seat.claimant_name = self.game.log_number, None, ""
        seat.save()
        if self.started:
            self.earlier_holders.append(seat)
        if self.game.paused_by == seat.number:
            self.game.paused_by = None
        self.touch()

    def make_host(self, seat: Seat) -> None:
        if seat.number != self.game.host:
            self.set(self.game, host=seat.number, host_since=self.game.version + 1)

    def change_codes(self) -> None:
        """Shut out whoever has the old links. Each shows the other, so they change together."""
        self.set(self.game, invite_code=new_invite_code(), watch_code=new_link_code(), codes_changed=True)

    def arrange(self, seat: Seat, action: str) -> None:
        """Make one of the table's own moves."""
        clock.forget_wait(seat)
        self.record(self.game.rules.arrange(self.play, Move(seat.number, action)))

    def record(self, outcome: Outcome[Any], *, mover: Seat | None = None) -> list[LogEntry]:
        """Take the rules' answer as the new truth. Returns its log entries, the move's own first."""
        game, state = self.game, outcome.game.state
        new_step = state.step != game.step
        if game.state and (new_step or state.winners is not None):
            close_contests(self, outcome)
        self.play = outcome.game
        if game.cards_revision:
            note_reveals(game, outcome)
        game.state, game.step = game.rules.dump(outcome.game).decode(), state.step
        if state.winners is not None:
            game.status = "finished"
        for seat, ruled in zip(self.seats, state.seats, strict=True):
            seat.kind, seat.points, seat.won = ruled.kind, ruled.points, seat.number in (state.winners or ())
        clock.follow_the_rules(self, new_step=new_step, mover=mover)
        if new_step:
            leave_time_to_vote(self)

        entries = [
            LogEntry(
                game_id=game.id,
                number=number,
                seat=entry.seat,
                action=entry.action,
                data=game.rules.dump_record(entry.record),
                audience=audience_mask(entry.audience),
                at=self.now,
            )
            for number, entry in enumerate(outcome.records, game.log_number + 1)
        ]
        game.log_number += len(entries)
        self.new_entries += entries
        decks.record_uses(game_id=game.id, uses=outcome.uses)
        for face in outcome.written:
            decks.queue_blank(ruleset=game.ruleset, face=face)
        self.touch()
        return entries

    def save(self) -> None:
        save_together([self])

    def _changed_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if _seat_columns(seat) != self._seats[seat.pk]]

    def _has_changed(self) -> bool:
        return self._touched or _game_columns(self.game) != self._game or bool(self._changed_seats())

    def _stamp(self) -> None:
        game = self.game
        if game.status != "paused":
            game.pause_reason, game.paused_by = "", None
        if game.status != self._status and game.over:
            game.ended_at, game.put_away = self.now, False
            decks.release_uses(game_id=game.id)
        game.version += 1
        game.updated_at = self.now

    def _signal_new_status(self) -> None:
        game = self.game
        became = game.status if game.status != self._status else None
        if became == "finished":
            game_over.send(Game, game_id=game.id, user_ids=[seat.user_id for seat in self.people])
        elif became == "paused" and game.pause_reason == "missed":
            game_paused.send(Game, game_id=game.id, user_ids=[seat.user_id for seat in self.people])

    def _close_sockets(self) -> None:
        for user_id, reason in self.departed:
            broadcast.departure(self.game.id, user_id, reason)
        if self._watch_code != self.game.watch_code:
            broadcast.dead_watch_code(self._watch_code)


def save_together(changes: Iterable[Change]) -> None:
    changed = [change for change in changes if change._has_changed()]
    if not changed:
        return
    for change in changed:
        change._stamp()
    prepared_sql.write_tables(
        (change.game for change in changed),
        (seat for change in changed for seat in change._changed_seats()),
        (entry for change in changed for entry in change.new_entries),
    )
    for change in changed:
        change._signal_new_status()
    # Robust, because the changes are on disk by then: a failure to tell of them must not fail a request.
    transaction.on_commit(lambda: _announce(changed), robust=True)
    transaction.on_commit(lambda: _cue(changed), robust=True)


def _announce(changes: list[Change]) -> None:
    for change in changes:
        change._close_sockets()
    broadcast.changes(changes)


def _cue(changes: list[Change]) -> None:
    for change in changes:
        table_changed.send_robust(Game, table=change)


@contextmanager
def changing(game_id: UUID) -> Iterator[Change]:
    """A block that raises changes nothing, and one that changes nothing leaves the version alone."""
    with write_transaction(), refusals.asking_the_rules():
        change = Change.lock(game_id)
        yield change
        change.save()
