"""Every game that a table can play."""

from typing import Any

from heists.rules.engine import Ruleset
from heists.rules.hook_line_sinker.ruleset import HookLineSinker
from heists.rules.larceny.ruleset import Larceny

_RULESETS: list[Ruleset[Any]] = [
    Larceny(),
    HookLineSinker(),
]

RULESETS = {ruleset.key: ruleset for ruleset in _RULESETS}
