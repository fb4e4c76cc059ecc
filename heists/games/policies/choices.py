"""Which game, mode and options can be played."""

from heists.games import refusals
from heists.rules.engine import Options
from heists.rules.registry import RULESETS


def checked_options(ruleset: str, mode: str, options: Options) -> Options:
    """The options with their defaults filled in, or the reason why they cannot be played."""
    if ruleset not in RULESETS:
        raise refusals.invalid("ruleset", f"Choose one of: {', '.join(RULESETS)}.")
    rules = RULESETS[ruleset]
    if mode not in rules.modes:
        raise refusals.invalid("mode", f"Choose one of: {', '.join(rules.modes)}.")
    with refusals.asking_the_rules():
        return rules.check_options(mode, options)


def without_seats(ruleset: str, mode: str, options: Options) -> Options:
    """For another table, whose seats are numbered anew: whatever named a seat is chosen anew too."""
    offered = RULESETS[ruleset].modes[mode].options
    return options | {option.key: option.default for option in offered if option.type in ("seat", "seats")}
