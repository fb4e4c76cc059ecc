"""Every mode of Larceny, in the order that a host sees them."""

from heists.rules.larceny.modes.base import LarcenyMode
from heists.rules.larceny.modes.black_bag_job import BlackBagJob
from heists.rules.larceny.modes.from_parts import FromParts
from heists.rules.larceny.modes.heist import Heist
from heists.rules.larceny.modes.house import House
from heists.rules.larceny.modes.troubleshooters import Troubleshooters
from heists.rules.larceny.modes.twist import Twist
from heists.rules.larceny.parts import playing, scoring
from heists.rules.larceny.parts.dealing import Deal

MODES: tuple[LarcenyMode, ...] = (
    FromParts(
        key="classic",
        name="Classic",
        summary="Two Catches stand in your way. Play a Fix on each, and win both to take the Score.",
        minutes=20,
        recommended=True,
        playing=playing.FixOnEachCatch(),
        scoring=scoring.PointForEachCatch(),
    ),
    FromParts(
        key="best_laid_plans",
        name="Best Laid Plans",
        summary="String two to five Fixes into a plan and talk the Chief through it. The best plan takes the Score.",
        minutes=30,
        recommended=True,
        playing=playing.Plan(),
        scoring=scoring.PointForTheWinner(),
    ),
    FromParts(
        key="worst_laid_plans",
        name="Worst Laid Plans",
        summary="Pitch the most dreadful plan you can. It still has to go for the Score.",
        minutes=30,
        playing=playing.Plan(),
        scoring=scoring.PointForTheWinner(),
        aim="worst",
    ),
    FromParts(
        key="on_the_run",
        name="On the Run",
        summary="You are down to three cards. One of them has to get you past both Catches.",
        minutes=12,
        deal=Deal(score=False, hand=3),
        playing=playing.OneFix(),
        scoring=scoring.PointForTheWinner(),
    ),
    Twist(),
    Heist(),
    Troubleshooters(),
    BlackBagJob(),
    FromParts(
        key="brainstorming",
        name="Brainstorming",
        summary="One Catch, one Fix each, next. The quickest game there is.",
        minutes=10,
        deal=Deal(catches=1, score=False),
        playing=playing.OneFix(),
        scoring=scoring.PointForEachCatch(),
    ),
    House(),
)
