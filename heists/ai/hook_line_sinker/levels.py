"""How each `bot_level` thinks. The figures were tuned with `python -m bench.hook_line_sinker`."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Level:
    samples: int
    """How many deals it guesses for one move. This is its whole budget: no clock is read."""
    nerve: float
    """The prospects at which it starts the Heist on the turn that it opens."""
    haste: float
    """How much of that it gives up for each turn that it has waited, on average."""
    minds_rivals: bool = True
    """Whether it plays to beat the other hands. If not, it only builds its own Plan."""
    swaps_for: float = 0.0
    """The gain for which it Swaps when it could Peek, unless it plans ahead."""
    plans_ahead: bool = False
    """Whether it weighs both actions of a turn together, a Peek by the Swaps that it allows, and a rival’s answer."""
    wariness: float = 0.0
    """How strongly it assumes that rivals' Swaps did what they were meant to."""


LEVELS = {
    "easy": Level(samples=32, nerve=0.8, haste=0.06, minds_rivals=False, swaps_for=0.15),
    "normal": Level(samples=48, nerve=0.25, haste=0.1, swaps_for=0.15),
    "hard": Level(samples=2000, nerve=0.4, haste=0.07, plans_ahead=True, wariness=0.5),
}
