"""Two to five Fixes make a plan, and the best plan takes the Score."""

from collections.abc import Iterator

from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.base import CHIEF, FIRST_CHIEF, ROUNDS, TARGET_POINTS, LarcenyMode, score_won
from heists.rules.larceny.phases.face_down import PlayPlan
from heists.rules.larceny.phases.judging import Judge
from heists.rules.larceny.phases.rounds import ClearTable, Deal
from heists.rules.larceny.records import Award
from heists.rules.larceny.state import Play


class BestLaidPlans(LarcenyMode):
    key = "best_laid_plans"
    name = "Best Laid Plans"
    summary = "String two to five Fixes into a plan and talk the Chief through it. The best plan takes the Score."
    minutes = 30
    recommended = True
    options = (CHIEF, FIRST_CHIEF, ROUNDS, TARGET_POINTS)
    longest_plan = 5
    question = "Pick the best plan"
    phases = (Deal(), PlayPlan(), Judge(), ClearTable())

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        return score_won(game, winners)
