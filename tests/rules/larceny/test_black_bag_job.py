import pytest

from heists.rules.engine import BadFillingError
from tests.rules.larceny.support import hand, ids, larceny, play_round, rule_for, sent


def at(phase, players=3, **options):
    table = larceny("black_bag_job", players, **options)
    table.play_until(phase)
    return table


def test_ten_cards_are_cut_to_seven_with_the_score_and_catches_in_view():
    table = at("pack_bag")
    assert (len(hand(table, 1)), len(table.view().catches), table.view().score.kind) == (10, 2, "score")
    left = hand(table, 1)[:3]
    table.play(1, "pack_bag", discards=left)
    table.play(2, "pack_bag")
    assert len(hand(table, 1)) == 7
    assert not any(card in sent(table, 2) for card in left)


def test_hands_are_dealt_anew_each_round():
    table = at("judge")
    kept = hand(table, 2)
    play_round(table)
    assert (len(hand(table, 2)), set(kept) & set(hand(table, 2)), hand(table, 1)) == (10, set(), [])


def test_plans_are_shown_with_their_authors():
    assert [play.seat for play in at("spring_surprises").view().piles[0].plays] == [1, 2]


def test_for_each_thief_the_chief_picks_one_of_two_catches_and_the_fix_it_strikes_before():
    table = at("spring_surprises")
    chosen, spare = table.options(0, "spring_surprises", "catch_2")
    plan = ids(table.view().piles[0].plays[1].cards)
    assert table.options(0, "spring_surprises", "before_2") == plan
    table.play(0, "spring_surprises", catch_2=[chosen], before_2=plan[-1:])
    surprise = table.view(2).my_plays[0].surprise
    assert (surprise.catch.id, surprise.before) == (chosen, plan[-1])
    assert spare not in sent(table, 2)


@pytest.mark.parametrize("missing", [{"fixes": []}, {"pitch": ""}])
def test_all_thieves_answer_in_one_step_with_a_card_still_in_hand_and_text(missing):
    table = at("improvise")
    assert (table.waiting, table.options(1, "improvise", "fixes")) == ([1, 2], hand(table, 1))
    with pytest.raises(BadFillingError):
        table.play(1, "improvise", **missing)


def test_the_best_job_takes_the_score():
    table = at("judge")
    assert all(play.surprise.answer and play.surprise.story for play in table.view().piles[0].plays)
    rule_for(table, 2)
    assert table.points == [0, 0, 1]


@pytest.mark.parametrize(("ruling", "points"), [("came_off", [0, 1]), ("fell_through", [0, 0])])
def test_the_chief_rules_on_whether_a_lone_thief_got_away(ruling, points):
    table = at("judge", players=2)
    table.play(0, ruling)
    assert table.points == points
