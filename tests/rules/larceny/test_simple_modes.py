import pytest

from heists.rules.engine import BadFillingError
from tests.rules.larceny.support import hand, ids, larceny, play_round, rule_for

PLAN_MODES = ["best_laid_plans", "worst_laid_plans"]


@pytest.mark.parametrize("mode", PLAN_MODES)
@pytest.mark.parametrize(("cards", "pitch"), [(1, "Go."), (6, "Go."), (3, "")])
def test_a_plan_needs_two_to_five_fixes_and_a_pitch(mode, cards, pitch):
    table = larceny(mode)
    with pytest.raises(BadFillingError):
        table.play(1, "play_plan", fixes=hand(table, 1)[:cards], pitch=pitch)


@pytest.mark.parametrize("mode", PLAN_MODES)
def test_a_plan_keeps_its_order_meets_both_catches_and_wins_the_score(mode):
    table = larceny(mode)
    fixes = hand(table, 1)[4::-1]
    table.play(1, "play_plan", fixes=fixes)
    table.play(2, "play_plan")
    (pile,) = table.view().piles
    assert len(pile.catches) == 2
    assert fixes in [ids(play.cards) for play in pile.plays]
    (award,) = rule_for(table, 1)[0].event.awards
    assert (award.card.kind, table.points) == ("score", [0, 1, 0])


def test_worst_laid_plans_asks_the_chief_for_the_worst():
    table = larceny("worst_laid_plans")
    table.play_until("judge")
    assert table.actions(0)["verdict"].label == "Pick the worst plan"


def test_on_the_run_is_one_of_three_fixes_against_two_catches_with_no_score():
    table = larceny("on_the_run")
    assert (len(hand(table, 1)), len(table.view().catches), table.view().score) == (3, 2, None)
    table.play_until("judge")
    assert [len(play.cards) for play in table.view().piles[0].plays] == [1, 1]
    rule_for(table, 2)
    assert (table.points, len(hand(table, 2))) == ([0, 0, 1], 3)


def test_brainstorming_is_one_fix_on_one_catch_for_one_point():
    table = larceny("brainstorming")
    assert (len(hand(table, 1)), len(table.view().catches), table.view().score) == (7, 1, None)
    play_round(table)
    assert sum(table.points) == 1
