"""The one way to change a table: lock it, change it, save it, and after the commit tell everyone."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db import transaction

from heists.core.db import write_transaction
from heists.decks import services as decks
from heists.games import announce, clock, refusals, store, waking
from heists.games.models import Game, LogEntry, Seat, audience_mask
from heists.games.signals import game_over
from heists.games.table import Table
from heists.rules.engine import Move, Outcome

_seat_columns = attrgetter(*store.SEAT_COLUMNS)


class Change(Table):
    """A locked table. The columns that play changes are saved at the end; `set` writes any other at once."""

    def __init__(self, game: Game, seats: list[Seat]) -> None:
        super().__init__(game, seats)
        self.departed: list[Seat] = []
        self._entries: list[LogEntry] = []
        self._touched = False
        self._status = game.status
        self._seats = {seat.pk: _seat_columns(seat) for seat in seats}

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

    def arrange(self, seat: Seat, action: str) -> None:
        """Make one of the table's own moves."""
        clock.forget_wait(seat)
        self.record(self.game.rules.arrange(self.play, Move(seat.number, action)))

    def record(self, outcome: Outcome[Any], *, mover: Seat | None = None) -> list[LogEntry]:
        """Take the rules' answer as the new truth. Returns its log entries, the move's own first."""
        game, state = self.game, outcome.game.state
        new_step = state.step != game.step
        self.play = outcome.game
        game.state, game.step = game.rules.dump(outcome.game).decode(), state.step
        if state.winners is not None:
            game.status, game.unattended = "finished", False
        for seat, ruled in zip(self.seats, state.seats, strict=True):
            seat.kind, seat.points, seat.won = ruled.kind, ruled.points, seat.number in (state.winners or ())
        clock.follow_the_rules(self, new_step=new_step, mover=mover)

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
        self._entries += entries
        decks.record_uses(game_id=game.id, uses=outcome.uses)
        for face in outcome.written:
            decks.queue_blank(ruleset=game.ruleset, face=face)
        self.touch()
        return entries

    def save(self) -> None:
        game = self.game
        seats = [seat for seat in self.seats if _seat_columns(seat) != self._seats[seat.pk]]
        if not (self._touched or seats or game.status != self._status):
            return
        game.version += 1
        game.updated_at = self.now
        store.update_games([game])
        store.update_seats(seats)
        store.append_entries(self._entries)
        just_ended = game.over and game.status != self._status
        if just_ended:
            decks.release_uses(game_id=game.id)
        if just_ended and game.status == "finished":
            game_over.send(Game, game_id=game.id, user_ids=[seat.user_id for seat in self.people])
        # Robust, because the change is on disk by then: a failure to tell of it must not fail the request.
        transaction.on_commit(lambda: announce.change(self, departed=self.departed), robust=True)
        transaction.on_commit(lambda: waking.wake(self), robust=True)


@contextmanager
def changing(game_id: UUID) -> Iterator[Change]:
    """A block that raises changes nothing, and one that changes nothing leaves the version alone."""
    with write_transaction(), refusals.asking_the_rules():
        change = Change.lock(game_id)
        yield change
        change.save()
