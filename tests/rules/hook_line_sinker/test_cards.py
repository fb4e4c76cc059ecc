"""Each shipped card's rule, and what makes a deck."""

import pytest

from harness.rules import Table
from heists.rules.engine import DeckTooSmallError, Face
from heists.rules.hook_line_sinker.cards import Con
from heists.rules.hook_line_sinker.effects import EFFECTS
from heists.rules.registry import RULESETS
from tests.rules.hook_line_sinker.support import KEY, SHIPPED, ConTable, plain

FACE_UP_RULES = [face.title for face in SHIPPED if (effect := Con.of(face).effect) and effect.timing == "face_up"]


def bonuses(hand, *, commons=(), starter=0):
    plan, _ = ConTable(commons=commons, hands=[hand, ()]).heist(starter)
    assert plan.total == sum(card.value for card in plan.cards) + sum(bonus.points for bonus in plan.bonuses)
    return [(bonus.card.title, bonus.points) for bonus in plan.bonuses]


def with_face_up(title, **table):
    return ConTable(commons=[None, None, title], **table)


def test_long_lost_nephew_adds_two_if_someone_else_starts_the_heist():
    hand = ["Long-Lost Nephew", "L1", "S1"]
    assert (bonuses(hand, starter=1), bonuses(hand)) == ([("Long-Lost Nephew", 2)], [])


def test_dropped_wallet_adds_one_for_each_line_in_the_commons():
    hand = ["Dropped Wallet", "L1", "S1"]
    assert (bonuses(hand, commons=["L2", "LS3"]), bonuses(hand)) == ([("Dropped Wallet", 2)], [])


def test_shares_in_the_moon_adds_two_if_every_card_in_the_plan_has_one_type():
    assert bonuses(["Shares in the Moon", "H1", "S1"]) == [("Shares in the Moon", 2)]
    assert bonuses(["Shares in the Moon", "H1", "LS1"]) == []


@pytest.mark.parametrize(("title", "points"), [("Barely Used Bridge", -2), ("Tomorrow’s Racing Results", 2)])
def test_the_bridge_costs_two_and_the_racing_results_add_two_if_you_start_the_heist(title, points):
    assert (bonuses([title, "H1", "S1"]), bonuses([title, "H1", "S1"], starter=1)) == ([(title, points)], [])


def test_idle_scooter_adds_two_once_if_a_hook_is_in_the_commons():
    hand = ["Idle Scooter", "H1", "L1"]
    assert bonuses(hand, commons=["H2", "HL2", "S2"]) == [("Idle Scooter", 2)]
    assert bonuses(hand, commons=["L2", "LS2", "S2"]) == []


def test_your_own_funeral_costs_one_for_each_sinker_in_the_commons():
    hand = ["Your Own Funeral", "H1", "L1"]
    assert (bonuses(hand, commons=["S2", "HS3"]), bonuses(hand)) == ([("Your Own Funeral", -2)], [])


def test_weeping_widow_costs_the_starter_two_from_the_commons_and_nothing_from_a_hand():
    hand = ["H1", "L1", "S1"]
    assert bonuses(hand, commons=["Weeping Widow"]) == [("Weeping Widow", -2)]
    assert bonuses(hand, commons=["Weeping Widow"], starter=1) == []
    assert bonuses(["Weeping Widow", "L1", "S1"]) == []


def test_a_holders_rule_does_nothing_from_the_commons():
    assert bonuses(["H1", "L1", "S1"], commons=["Idle Scooter", "Tomorrow’s Racing Results"]) == []


@pytest.mark.parametrize("partners", [["H0", "L0"], ["L0", "S0"], ["H0", "S0"]])
@pytest.mark.parametrize("title", ["Identical Twin", "Magnificent Moustache"])
def test_the_twin_and_the_moustache_fill_any_role_for_one_point(title, partners):
    assert ConTable(hands=[[title, *partners], ()]).heist()[0].total == 1


def test_borrowed_poodle_bars_peeks_at_your_own_hand():
    assert with_face_up("Borrowed Poodle").options(0, "peek", "target") == ["commons:1", "commons:2", "hand:1"]


def test_bogus_inspector_bars_peeks_at_rivals_hands():
    assert with_face_up("Bogus Inspector").options(0, "peek", "target") == ["commons:1", "commons:2", "hand:0"]


def test_somebodys_yacht_bars_peeks_at_the_commons():
    assert with_face_up("Somebody’s Yacht").options(0, "peek", "target") == ["hand:0", "hand:1"]


def test_passing_brass_band_bars_swaps_with_rivals_hands():
    assert with_face_up("Passing Brass Band").options(0, "swap", "hand") == ["hand:0:1", "hand:0:2", "hand:0:3"]


def test_official_clipboard_makes_a_peek_at_a_hand_show_two_cards():
    table = with_face_up("Official Clipboard")
    table.peek("hand:1")
    seen = {sighting.place.position: sighting.card.title for sighting in table.view(0).peeked}
    assert len(seen) == 2
    assert seen.items() < dict(enumerate(table.hand(1), 1)).items()


def test_hotel_laundry_lets_you_swap_directly_with_a_rival():
    table = with_face_up("Hotel Laundry", hands=[["H1", "H2", "H3"], ["L1", "L2", "L3"]])
    table.play(0, "swap_hands", own=["hand:0:1"], rival=["hand:1:3"])
    assert (table.hand(0), table.hand(1)) == (["L3", "H2", "H3"], ["L1", "L2", "H1"])
    assert table.view().actions_left == 1


def test_the_shell_game_shuffles_a_hand_after_a_swap_even_the_swap_that_takes_it():
    positions = set()
    for seed in range(20):
        table = with_face_up("The Shell Game", seed=str(seed))
        table.swap("0:1", 3)
        positions.add(table.hand(0).index("The Shell Game"))
        assert table.notes(1)["The Shell Game"] == ["hand:0:1", "hand:0:2", "hand:0:3"]
    assert positions == {0, 1, 2}


@pytest.mark.parametrize("title", FACE_UP_RULES)
@pytest.mark.parametrize("where", ["commons", "hand"])
def test_a_face_down_card_changes_no_action_and_no_outcome(title, where):
    stories = []
    for name in (title, "H9"):
        table = ConTable(commons=[None, name]) if where == "commons" else ConTable(hands=[[name], ()])
        offered = table.actions(0)
        stories.append([offered, table.swap("1:1", 1)[0], table.peek("hand:1")[0]])
    assert stories[0] == stories[1]


def test_a_rule_stops_when_its_card_is_swapped_face_down():
    table = with_face_up("Passing Brass Band")
    table.swap("0:1", 3)
    assert "hand:1:1" in table.options(0, "swap", "hand")


def under_three_rules(*titles):
    table = ConTable(mode="under_the_gun", commons=titles)
    table.game.turn_up(0)
    table.game.turn_up(1)
    return table


def test_face_up_rules_add_up_and_an_action_with_nothing_to_choose_is_not_offered():
    assert list(under_three_rules("Borrowed Poodle", "Bogus Inspector", "H1").actions(0)) == ["swap", "end_turn"]


def test_a_rule_that_bars_a_swap_beats_one_that_allows_it():
    assert "swap_hands" not in under_three_rules("Hotel Laundry", "Passing Brass Band", "H1").actions(0)


def test_the_shipped_deck_has_five_cards_of_several_types_seven_face_up_rules_and_every_effect():
    cons = [Con.of(face) for face in SHIPPED]
    assert sum(len(con.types) > 1 for con in cons) == 5
    assert len(FACE_UP_RULES) == 7
    assert {type(con.effect) for con in cons if con.effect} == set(EFFECTS.values())
    assert [RULESETS[KEY].check_face(face) for face in SHIPPED] == [{}] * 18


@pytest.mark.parametrize(
    ("deck", "numbers"),
    [
        (SHIPPED[1:], "has 17, with 1"),
        ((*SHIPPED, plain("H1")), "has 19, with 1"),
        ((*SHIPPED[:-1], plain("H1")), "has 18, with 0"),
        ((*SHIPPED[1:], SHIPPED[-1]), "has 18, with 2"),
    ],
)
def test_a_game_takes_exactly_eighteen_cards_with_one_snitch(deck, numbers):
    with pytest.raises(DeckTooSmallError, match=numbers):
        Table(KEY, "classic", 2, deck)


@pytest.mark.parametrize(
    ("traits", "columns"),
    [
        ({}, []),
        ({"effect": "if_in_commons", "amount": "-3", "target": "line"}, []),
        ({"effect": "if_in_commons"}, ["amount", "target"]),
        ({"effect": "no_swap", "target": "commons"}, ["target"]),
        ({"effect": "wide_peek", "amount": "4"}, ["amount"]),
        ({"effect": "snitch", "amount": "1"}, ["amount"]),
        ({"target": "hook"}, ["target"]),
    ],
)
def test_a_cards_amount_and_target_must_suit_its_effect(traits, columns):
    assert list(RULESETS[KEY].check_face(Face("con", "Card", traits=traits))) == columns


def test_a_rule_is_worded_from_its_parameters():
    face = Face("con", "Card", traits={"effect": "each_in_commons", "amount": "-3", "target": "line"})
    assert RULESETS[KEY].imprint(face).rule == "−3 for each Line in the Commons at the Heist."
