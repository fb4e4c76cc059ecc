"""How each `bot_level` thinks. The figures were tuned with `python -m bench.hook_line_sinker`."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Level:
    samples: int
    """How many deals it guesses for one move. This is its whole budget: no clock is read."""
    nerve: float
    """The prospects at which it starts the Heist as soon as it may."""
    impatience: float
    """How far that bar drops with each turn, as the turn on which it must start the Heist draws near."""
    minds_rivals: bool = True
    """Whether it plays to beat the other hands. If not, it only builds its own Plan."""
    swaps_for: float = 0.0
    """The gain for which it Swaps when it could Peek, unless it plans ahead."""
    plans_ahead: bool = False
    """Whether it weighs both actions of a turn together, and a Peek by the Swaps that it would make possible."""
    wariness: float = 0.0
    """How strongly it assumes that rivals' Swaps did what they were meant to."""


LEVELS = {
    "easy": Level(samples=32, nerve=0.8, impatience=0.05, minds_rivals=False, swaps_for=0.15),
    "normal": Level(samples=200, nerve=0.3, impatience=0.15, swaps_for=0.15),
    "hard": Level(samples=4000, nerve=0.3, impatience=0.15, plans_ahead=True, wariness=0.5),
}
