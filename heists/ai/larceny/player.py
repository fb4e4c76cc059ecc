"""Which part of the AI fills in each of Larceny's forms."""

from collections.abc import Callable
from typing import TypeAlias

from heists.ai.judges import Judge
from heists.ai.larceny import chief, crew
from heists.ai.larceny.seat import LarcenySeat
from heists.ai.turn import Turn
from heists.rules.engine import Move
from heists.rules.larceny.table import LarcenyTable

LOG_ENTRIES = 300
"""Twelve rounds at a full table, which is how long a Chief remembers what it has said."""

_Fills: TypeAlias = dict[str, Callable[[LarcenySeat], Move]]

_PLAYS: _Fills = {
    "play_fixes": crew.play_fixes,
    "play_fix": crew.play_fix,
    "play_plan": crew.play_plan,
    "pack_bag": crew.pack_bag,
    "improvise": crew.improvise,
    "step_up": crew.step_up,
    "play_card": crew.play_card,
}
_RULINGS: _Fills = {
    "verdict": chief.verdict,
    "vote": chief.verdict,
    "uphold": chief.rule_on_objection,
    "twist": chief.twist,
    "spring_surprises": chief.spring_surprises,
    "came_off": chief.rule_on_lone_job,
    "open_heist": chief.open_heist,
    "approve": chief.rule_on_heist_play,
}


def choose(turn: Turn[LarcenyTable], judge: Judge) -> Move | None:
    """Players know forms, not modes, so a new mode that is built from the same parts is played with sense."""
    for form in (form for form in turn.actions if not form.optional):
        if form.name in _RULINGS:
            return _RULINGS[form.name](LarcenySeat(turn, judge, form))
        # A seat that competes knows no more of a card than a person can read on it.
        seat = LarcenySeat(turn.as_printed(), judge, form)
        if form.name in _PLAYS or seat.offers("fixes"):
            return _PLAYS.get(form.name, crew.play_unfamiliar)(seat)
    return None
