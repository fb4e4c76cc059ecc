"""The rulesets and their modes, described for someone who is choosing one."""

from collections.abc import Iterator
from typing import Any

from heists.games.reading.game_view import llm_available
from heists.games.responses import Description, ModeInfo, RulesetInfo, SeatRange
from heists.rules.engine import Mode, Options, Ruleset
from heists.rules.registry import RULESETS


def describe_rulesets() -> list[RulesetInfo]:
    return [
        RulesetInfo(
            key=key,
            name=ruleset.name,
            combines_decks=ruleset.combines_decks,
            llm_available=llm_available(key),
            modes=[_describe(ruleset, mode) for mode in ruleset.modes.values()],
        )
        for key, ruleset in RULESETS.items()
    ]


def describe_options(ruleset: str, mode: str, options: Options) -> Description:
    """`options` have been checked."""
    played = RULESETS[ruleset].mode_for(mode, options)
    seats = played.seat_range(options)
    return Description(variant=played.describe(), options=options, min_seats=seats[0], max_seats=seats[-1])


def _describe(ruleset: Ruleset[Any], mode: Mode[Any]) -> ModeInfo:
    variant = ruleset.describe(mode.key)
    return ModeInfo(
        key=mode.key,
        name=mode.name,
        summary=mode.summary,
        rules=variant.rules,
        shape=variant.shape,
        recommended=mode.recommended,
        minutes=mode.minutes,
        waits=mode.waits,
        min_seats=mode.min_seats,
        max_seats=mode.max_seats,
        seat_ranges=list(_other_seat_ranges(mode)),
        options=list(mode.options),
        presets=list(mode.presets),
    )


def _other_seat_ranges(mode: Mode[Any]) -> Iterator[SeatRange]:
    defaults = {option.key: option.default for option in mode.options}
    for option in mode.options:
        for value in option.choices or ():
            allowed = mode.seat_range(defaults | {option.key: value})
            if (allowed[0], allowed[-1]) != (mode.min_seats, mode.max_seats):
                yield SeatRange(option.key, value, allowed[0], allowed[-1])
