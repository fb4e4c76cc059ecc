"""Every game that a table can play."""

from typing import Any

from heists.rules.engine import Ruleset

RULESETS: dict[str, Ruleset[Any]] = {ruleset.key: ruleset for ruleset in []}
