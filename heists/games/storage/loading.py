"""A game in hand: its row, its seats, and the rules' state, which is decoded only if something asks for it."""

from datetime import datetime
from functools import cached_property
from typing import Any, Self
from uuid import UUID

from django.utils import timezone

from heists.core.errors import not_found
from heists.games import refusals
from heists.games.models import Game, Seat
from heists.games.responses import GameView
from heists.games.storage import prepared_sql
from heists.games.storage.table_cards import faces_in_play
from heists.rules import engine


class Table:
    def __init__(self, game: Game, seats: list[Seat]) -> None:
        self.game = game
        self.seats = [seat for seat in seats if seat.until is None]
        self.earlier_holders = [seat for seat in seats if seat.until is not None]
        self.now: datetime = timezone.now()
        self.shared_view: GameView | None = None
        self.encoded_views: dict[int | None, bytes] = {}
        """Filled once a change is saved, so that a view is built once for the socket and the HTTP answer."""

    @classmethod
    def lock(cls, game_id: UUID) -> Self:
        """Take the table for the rest of the transaction."""
        return cls._of(prepared_sql.lock_table(game_id))

    @classmethod
    def read(cls, game_id: UUID) -> Self:
        """The table at one version, without a lock."""
        return cls._of(prepared_sql.read_table(game_id))

    @classmethod
    def _of(cls, rows: tuple[Game, list[Seat]] | None) -> Self:
        if rows is None:
            raise not_found()
        return cls(*rows)

    @cached_property
    def play(self) -> engine.Game[Any]:
        """The game as the rules know it. A table that has not started has none."""
        play: engine.Game[Any] = self.game.rules.load(self.game.state, faces_in_play(self.game))
        return play

    @property
    def started(self) -> bool:
        return bool(self.game.state)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.present]

    @property
    def viewers(self) -> list[Seat]:
        """Once the game is over, those who left may look too."""
        return [seat for seat in self.seats if seat.owned] if self.game.over else self.people

    @property
    def waiting_on(self) -> list[int]:
        return [seat.number for seat in self.seats if seat.waiting]

    @property
    def winners(self) -> list[int] | None:
        return [seat.number for seat in self.seats if seat.won] if self.game.status == "finished" else None

    def find(self, user_id: int | None) -> Seat | None:
        """The seat that this person holds now."""
        return next((seat for seat in self.people if seat.user_id == user_id), None)

    def owned_by(self, user_id: int | None) -> Seat | None:
        """The seat that they hold, or that they left."""
        return next((seat for seat in self.seats if seat.owned and seat.user_id == user_id), None)

    def names_but(self, number: int) -> list[str]:
        return [seat.name for seat in self.seats if seat.number != number]

    def seat_of(self, user_id: int) -> Seat:
        seat = next((seat for seat in self.viewers if seat.user_id == user_id), None)
        if seat is None:
            raise refusals.outsider(self.game.id, user_id)
        return seat

    def host_seat(self, user_id: int) -> Seat:
        seat = self.seat_of(user_id)
        if seat.number != self.game.host:
            raise refusals.host_only()
        return seat

    def require_unsealed(self) -> None:
        if self.game.sealed:
            raise refusals.not_now("This game was set for you alone, and is played as it is.")

    def numbered(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise refusals.invalid("seat", "This table has no such seat.")
        return self.seats[number]

    def require(self, *statuses: str) -> None:
        if self.game.status not in statuses:
            raise refusals.not_now(_WHY_NOT[self.game.status])


_WHY_NOT = {
    "lobby": "The game has not started yet.",
    "playing": "The game is under way.",
    "paused": "The game is paused.",
    "finished": "The game is over.",
    "abandoned": "The game is over.",
}
