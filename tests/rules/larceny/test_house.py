from random import Random

import pytest

from harness.rules import shipped_deck
from heists.rules.engine import BadOptionsError
from heists.rules.engine.audit import Audit
from heists.rules.registry import RULESETS
from tests.rules.larceny.support import hand, larceny, rule_for

LARCENY = RULESETS["larceny"]
HOUSE = LARCENY.modes["house"]


def at_random(option, rng):
    if option.type == "boolean":
        return rng.random() < 0.5
    return rng.choice(option.choices) if option.choices else rng.randint(option.min, option.max)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("players", range(2, 11))
def test_any_combination_of_parts_keeps_every_promise_of_the_engine_or_is_refused_with_its_reason(players, seed):
    rng = Random(f"{players}/{seed}")
    options = {}
    while players not in HOUSE.seat_range(options) or not options:
        options = {option.key: at_random(option, rng) for option in HOUSE.options} | {"rounds": 2}
    if (options["play"], options["pitches"]) == ("plan", "off"):
        with pytest.raises(BadOptionsError, match="A plan has to be told"):
            LARCENY.check_options("house", options)
        options["pitches"] = "optional"
    if (options["chief"], options["pitches"]) == ("ai", "spoken"):
        with pytest.raises(BadOptionsError, match="An AI cannot hear"):
            LARCENY.check_options("house", options)
        options["pitches"] = "optional"
    audit = Audit(LARCENY, "house", shipped_deck("larceny"), players=players, seed=seed, options=options)
    audit.run()
    assert audit.game.over


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("classic", {}),
        ("worst_laid_plans", {"play": "plan", "aim": "worst"}),
        ("on_the_run", {"play": "one", "score": False, "hand": 3}),
    ],
)
def test_the_same_parts_play_the_same_game(mode, options):
    house, named = larceny("house", **options), larceny(mode)
    for table in (house, named):
        table.play_until("over")
    assert house.story() == named.story()
    assert LARCENY.describe("house", options).rules == LARCENY.describe(mode).rules


def test_three_catches_take_three_fixes_and_all_three_take_the_score():
    table = larceny("house", catches=3, hand=4)
    assert (len(hand(table, 1)), table.field(1, "play_fixes", "fixes").min) == (4, 3)
    table.play_until("judge")
    rule_for(table, 1, 1, 1)
    assert table.points == [0, 4, 0]


def test_the_rules_are_written_out_from_the_choices():
    variant = LARCENY.describe("house", {"catches": 3, "play": "one", "hand": 4, "score": False, "aim": "worst"})
    assert (variant.name, variant.shape["catches"]) == ("House Rules", 3)
    assert variant.rules == (
        "A round has three Catches and no Score, and you hold four Fixes. Play one Fix face down, to get past all "
        "three Catches. The Chief picks the worst Fix that is still an honest try. The winner takes a point."
    )


def test_there_are_four_presets_and_each_is_playable_under_its_name():
    names = [larceny("house", **preset.options).game.mode.name for preset in HOUSE.presets]
    assert names == [preset.name for preset in HOUSE.presets]
    assert len(set(names)) == 4
