"""What every game's snapshot holds."""

from typing import Literal, TypeAlias

from msgspec import Struct

from heists.rules.engine.cards import CardId
from heists.rules.engine.options import Options

SeatKind: TypeAlias = Literal["human", "bot", "judge"]


class Seat(Struct):
    kind: SeatKind
    points: int = 0


class State(Struct, kw_only=True):
    """A ruleset's subclass adds its own fields, each with a default."""

    format: int
    mode: str
    options: Options
    seats: list[Seat]
    seed: str
    rolls: int = 0
    step: int = 0
    phase: str = ""
    winners: list[int] | None = None
    floor: list[int] = []
    """Who is pitching aloud, and then who has yet to."""
    ai_rivals: list[int] = []
    """At a spoken table, the seats that were the AI's from the start, as against those where it stands in."""
    recalled: list[CardId] = []
    """Cards that were removed while they lay on the table. Each is withdrawn once it is discarded."""
    withdrawn: list[CardId] = []
    """Cards that were removed, and are out of the game."""
