"""One Catch, one Fix, no Score."""

from collections.abc import Iterator

from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.base import LarcenyMode, catches_won
from heists.rules.larceny.phases.face_down import PlayOneFix
from heists.rules.larceny.phases.judging import Judge
from heists.rules.larceny.phases.rounds import ClearTable, Deal
from heists.rules.larceny.records import Award
from heists.rules.larceny.state import Play


class Brainstorming(LarcenyMode):
    key = "brainstorming"
    name = "Brainstorming"
    summary = "One Catch, one Fix each, next. The quickest game there is."
    minutes = 10
    draws_score = False
    catches = 1
    fewest_cards = 1
    phases = (Deal(), PlayOneFix(), Judge(), ClearTable())

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        return catches_won(game, winners)
