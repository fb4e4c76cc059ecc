"""Every game that a table can play."""

from typing import Any

from heists.rules.engine import Ruleset
from heists.rules.hook_line_sinker.ruleset import HookLineSinker

RULESETS: dict[str, Ruleset[Any]] = {ruleset.key: ruleset for ruleset in [HookLineSinker()]}
