import pytest

from tests.rules.hook_line_sinker.support import SHIPPED, ConTable, dealt


def test_the_heist_reveals_every_hand_and_the_commons_and_ends_the_game():
    table = ConTable(commons=["H4", "L5", "S6"], hands=[["H1", "L2", "S3"], ["H7", "H8", "H9"]])
    table.heist(starter=1)
    view = table.view()
    assert [[card.title for card in cards] for cards in (view.commons, *view.hands)] == [
        ["H4", "L5", "S6"],
        ["H1", "L2", "S3"],
        ["H7", "H8", "H9"],
    ]
    assert (view.ending, [plan.seat for plan in view.plans], table.waiting) == ("heist", [1, 0], [])
    assert not hasattr(view.deck_top, "title")


def test_the_complete_plan_with_the_highest_value_wins_whoever_started_the_heist():
    table = ConTable(hands=[["H1", "L2", "S3"], ["S2", "H2", "L3"]])
    table.heist()
    assert (table.state.winners, table.points) == ([1], [6, 7])


def test_a_hand_without_a_hook_a_line_and_a_sinker_is_worth_nothing():
    table = ConTable(hands=[["H9", "L9", "L8"], ["H1", "L1", "S1"]])
    plan, _ = table.heist()
    assert (plan.status, plan.missing, plan.total, table.state.winners) == ("incomplete", ["sinker"], None, [1])


@pytest.mark.parametrize(
    ("hand", "roles"),
    [
        (["HL1", "H2", "S3"], ["line", "hook", "sinker"]),
        (["HLS1", "HL2", "L3"], ["sinker", "hook", "line"]),
        (["HL1", "LS2", "HS3"], ["hook", "line", "sinker"]),
    ],
)
def test_a_card_of_several_types_fills_whichever_role_is_needed_at_its_one_value(hand, roles):
    plan, _ = ConTable(hands=[hand, ()]).heist()
    assert (plan.roles, plan.total) == (roles, 6)


def test_a_card_of_several_types_fills_only_one_role():
    plan, _ = ConTable(hands=[["HLS1", "H2", "H3"], ()]).heist()
    assert (plan.status, len(plan.missing)) == ("incomplete", 1)


def test_whoever_holds_the_snitch_loses_even_if_it_completes_their_plan():
    table = ConTable(hands=[["The Snitch", "L9", "S9"], ["H1", "L1", "S1"]])
    snitch = table.state.row[3]
    face = table.game.faces[snitch]
    table.game.faces[snitch] = type(face)("con", face.title, traits=face.traits | {"types": "hook"})
    plan, _ = table.heist()
    assert (plan.missing, plan.status, table.state.winners) == ([], "snitched", [1])


def test_the_snitch_harms_nobody_from_the_commons():
    table = ConTable(commons=["The Snitch"], hands=[["H1", "L1", "S1"], ()])
    table.heist()
    assert table.state.winners == [0]


def test_if_no_plan_stands_nobody_wins():
    table = ConTable()
    table.heist()
    assert table.state.winners == []


def test_a_plan_worth_nothing_still_beats_no_plan():
    table = ConTable(hands=[(), ["H0", "L0", "S0"]])
    table.heist()
    assert table.state.winners == [1]


def test_equal_plans_share_the_win():
    table = ConTable(hands=[["H1", "L2", "S3"], (), ["H3", "L1", "S2"]])
    table.heist()
    assert table.state.winners == [0, 2]


def test_the_log_tells_each_plan_each_rule_that_fired_and_the_sum():
    table = ConTable(hands=[["Idle Scooter", "L2", "H3"], ["The Snitch", "H1", "L1"], ["H4", "H5", "H6"]])
    table.heist()
    assert table.story().splitlines()[1:] == [
        "con_revealed: Ada got in with H3 (3), sold them L2 (2) and got away with Idle Scooter (2)."
        " +2 from Idle Scooter. In all: 9.",
        "con_revealed: Bruno held The Snitch, H1 and L1, and was sold out.",
        "con_revealed: Cleo held H4, H5 and H6: no Plan, with no card left to be the Line or the Sinker.",
        "game_over: The game is over. Ada won.",
    ]


def test_curators_learn_which_cards_people_were_dealt_held_at_the_heist_and_won_with():
    winning = ["Borrowed Poodle", "The Shell Game", "Hotel Laundry"]
    table = ConTable(hands=[winning, ["The Snitch"]])
    table.heist()
    titles = {face.source: face.title for face in SHIPPED}
    assert [titles[use.source] for use in table.uses if use.use == "won"] == winning
    assert [titles[use.source] for use in table.uses if use.use == "played"] == [*winning, "The Snitch"]
    assert [use.use for use in dealt().uses] == ["dealt"] * 6
