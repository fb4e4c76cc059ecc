"""Which part of the AI fills in each of Larceny's forms."""

from collections.abc import Callable

from heists.ai.judges import Judge
from heists.ai.larceny import chief, crew
from heists.ai.larceny.seat import LarcenySeat
from heists.ai.turn import Turn
from heists.rules.engine import Move
from heists.rules.larceny.table import LarcenyTable

LOG_ENTRIES = 300
"""Twelve rounds at a full table, which is how long a Chief remembers what it has said."""

_FORMS: dict[str, Callable[[LarcenySeat], Move]] = {
    "play_fixes": crew.play_fixes,
    "play_fix": crew.play_fix,
    "play_plan": crew.play_plan,
    "pack_bag": crew.pack_bag,
    "improvise": crew.improvise,
    "step_up": crew.step_up,
    "play_card": crew.play_card,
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
    """Players know forms, not modes, so a new mode that is built from the same phases is played with sense."""
    form = next((form for form in turn.actions if form.name in _FORMS and not form.optional), None)
    return _FORMS[form.name](LarcenySeat(turn, judge, form)) if form else None
