"""Two Catches, a Fix on each, and the Score for winning both."""

from collections.abc import Iterator

from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.base import LarcenyMode, catches_won
from heists.rules.larceny.phases.face_down import PlayFixOnEachCatch
from heists.rules.larceny.phases.judging import Judge
from heists.rules.larceny.phases.rounds import ClearTable, Deal
from heists.rules.larceny.records import Award
from heists.rules.larceny.state import Play


class Classic(LarcenyMode):
    key = "classic"
    name = "Classic"
    summary = "Two Catches stand in your way. Play a Fix on each, and win both to take the Score."
    minutes = 20
    recommended = True
    phases = (Deal(), PlayFixOnEachCatch(), Judge(), ClearTable())

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        return catches_won(game, winners)
