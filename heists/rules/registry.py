"""Every game that a table can play."""

from typing import Any

from heists.rules.engine import Ruleset
from heists.rules.gentlemen_thieves.ruleset import GentlemenThieves
from heists.rules.hook_line_sinker.ruleset import HookLineSinker
from heists.rules.larceny.ruleset import Larceny

_RULESETS: list[Ruleset[Any]] = [
    Larceny(),
    GentlemenThieves(),
    HookLineSinker(),
]

RULESETS = {ruleset.key: ruleset for ruleset in _RULESETS}
