"""Three cards in hand, two Catches, and one Fix for both."""

from collections.abc import Iterator

from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.base import LarcenyMode
from heists.rules.larceny.phases.face_down import PlayOneFix
from heists.rules.larceny.phases.judging import Judge
from heists.rules.larceny.phases.rounds import ClearTable, Deal
from heists.rules.larceny.records import Award
from heists.rules.larceny.state import Play


class OnTheRun(LarcenyMode):
    key = "on_the_run"
    name = "On the Run"
    summary = "You are down to three cards. One of them has to get you past both Catches."
    minutes = 12
    hand_size = 3
    draws_score = False
    fewest_cards = 1
    phases = (Deal(), PlayOneFix(), Judge(), ClearTable())

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        return (Award(play.seat, "round") for play in winners)
