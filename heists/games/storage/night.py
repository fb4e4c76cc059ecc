"""A night is a game and its rematches. Its results are read from their seats, so a change of name holds everywhere."""

from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from heists.games.models import Game, Seat
from heists.games.storage.loading import Table

MAX_GAMES = 100
"""The rematch after that begins a new night, so that a scoreboard never costs more to read."""


class Sitting(NamedTuple):
    """One `Seat` row, with what a night needs of its game."""

    pk: int
    user_id: int | None
    character: str
    name: str
    avatar: str
    kind: str
    until: int | None
    removed: bool
    points: int
    won: bool
    crowd_wins: int
    game_id: UUID
    place: int
    status: str
    ruleset: str
    mode: str

    @property
    def who(self) -> int | str | None:
        return self.user_id or self.character or None


_OF_THE_GAME = ("game__night_place", "game__status", "game__ruleset", "game__mode")


@dataclass
class Player:
    """A person or an AI rival. `results` are the seats that they held at the end of a game."""

    latest: Sitting
    sittings: list[Sitting] = field(default_factory=list)

    @property
    def results(self) -> list[Sitting]:
        return [one for one in self.sittings if one.status == "finished" and one.until is None]

    @property
    def wins(self) -> int:
        return sum(one.won for one in self.results)


@dataclass
class NightSoFar:
    finished: list[list[Sitting]]
    """The players of each finished game, in order."""
    players: list[Player]


def games_of_nights(firsts: list[UUID]) -> QuerySet[Game]:
    return Game.objects.filter(Q(pk__in=firsts) | Q(night__in=firsts))


def following(game: Game) -> dict[str, object]:
    """The columns that put a rematch in this game's night."""
    place = game.night_place + 1
    return {"night_id": game.first_of_night, "night_place": place} if place < MAX_GAMES else {}


def night_so_far(table: Table) -> NightSoFar:
    """Up to this game and no further: someone who can still read it may have been shut out of a later one."""
    game = table.game
    seats = Seat.objects.filter(game__in=games_of_nights([game.first_of_night])).exclude(kind="judge")
    columns = (*Sitting._fields[: -len(_OF_THE_GAME)], *_OF_THE_GAME)
    rows = [Sitting(*row) for row in seats.order_by("game__night_place", "pk").values_list(*columns)]
    here = {seat.pk for seat in table.seats if not seat.removed}
    # A removal in any game takes that person off the whole night's board, unless they sit here even so.
    gone = {row.who for row in rows if row.removed} - {row.who for row in rows if row.pk in here}
    rows = [row for row in rows if row.place < game.night_place or row.game_id == game.id]
    players: dict[int | str, Player] = {}
    for row in rows:
        if row.who is not None and row.who not in gone and not row.removed:
            player = players.setdefault(row.who, Player(row))
            player.latest = row
            player.sittings.append(row)
    ended = (row for row in rows if row.status == "finished" and row.until is None)
    return NightSoFar(
        finished=[list(one) for _, one in groupby(ended, attrgetter("game_id"))],
        players=[player for player in players.values() if player.results or player.latest.pk in here],
    )
