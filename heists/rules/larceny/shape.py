"""What clients and AI seats are told of a mode, so that they need not know it by name."""

from typing import Literal, TypeAlias

from msgspec import Struct

from heists.rules.larceny.state import Aim

Layout: TypeAlias = Literal["contest", "heist", "teams"]


class LarcenyShape(Struct, frozen=True, kw_only=True):
    """How a mode is played: `catches` and `score` turn up with each round, and `play` is as in the house variant."""

    layout: Layout
    catches: int
    score: bool
    hand: int
    play: Literal["each", "one", "plan"]
    aim: Aim
    decider: Literal["chief", "crew"]
