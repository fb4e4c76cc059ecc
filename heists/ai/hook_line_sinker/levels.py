"""How each `bot_level` thinks. The figures were tuned with `python -m bench.hook_line_sinker`."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Level:
    samples: int
    """How many deals it guesses for one move. This is its whole budget: no clock is read."""
    nerve: tuple[float, float, float, float, float]
    """The prospects at which it starts the Heist, on its third to seventh turns. On the eighth it has no choice."""
    minds_rivals: bool = True
    """Whether it plays to beat the other hands. If not, it only builds its own Plan."""
    swaps_for: float = 0.0
    """The gain for which it Swaps when it could Peek, unless it plans ahead."""
    plans_ahead: bool = False
    """Whether it weighs both actions of a turn together, a Peek by the Swaps that it allows, and a rival’s answer."""
    wariness: float = 0.0
    """How strongly it assumes that rivals' Swaps did what they were meant to."""


LEVELS = {
    "easy": Level(samples=32, nerve=(0.8, 0.75, 0.7, 0.65, 0.6), minds_rivals=False, swaps_for=0.15),
    "normal": Level(samples=48, nerve=(0.25, 0.15, 0.0, -0.2, -0.5), swaps_for=0.15),
    "hard": Level(samples=2000, nerve=(0.4, 0.3, 0.1, -0.2, -0.7), plans_ahead=True, wariness=0.5),
}
