from collections import Counter

import pytest

from harness.rules import NAMES, numbered_deck
from heists.rules.engine import END, JOIN, LEAVE, ActionNotAvailableError, BadOptionsError, DeckTooSmallError
from tests.rules.larceny.support import DECK, hand, ids, larceny, play_round, rule_for, sent


def test_a_round_opens_with_seven_fixes_each_one_score_and_two_catches():
    table = larceny()
    assert [len(hand(table, seat)) for seat in range(3)] == [7, 7, 7]
    assert [card.kind for card in (table.view().score, *table.view().catches)] == ["score", "catch", "catch"]


def test_the_crew_plays_and_the_chief_does_not():
    table = larceny()
    assert table.waiting == [1, 2]
    with pytest.raises(ActionNotAvailableError):
        table.play(0, "play_fixes", fixes=hand(table, 0)[:2])


def test_each_fix_goes_on_its_own_catch_with_its_own_pitch():
    table = larceny()
    fixes = hand(table, 1)[:2]
    table.play(1, "play_fixes", fixes=fixes, pitch_2="Second.")
    table.play(2, "play_fixes")
    first, second = ({play.id: play.pitch for play in pile.plays} for pile in table.view().piles)
    assert (first[fixes[0]], second[fixes[1]]) == ("", "Second.")


def test_a_face_down_play_tells_others_only_that_it_was_made():
    table = larceny(players=4)
    fixes, step = hand(table, 1)[:2], table.state.step
    (entry,) = table.play(1, "play_fixes", fixes=fixes, pitch_1="A secret.")
    assert (entry.audience, table.view(2).played, table.state.step) == (None, [1], step)
    assert not any(secret in sent(table, viewer) for secret in (*fixes, "A secret.") for viewer in (0, 2, None))


def test_a_face_down_play_can_be_taken_back_until_the_step_closes():
    table = larceny()
    before, step = hand(table, 1), table.state.step
    table.play(1, "play_fixes")
    table.play(1, "take_back")
    assert (sorted(hand(table, 1)), table.waiting, table.state.step) == (sorted(before), [1, 2], step)
    table.play_until("judge")
    assert table.actions(1) == {}


def test_plays_are_shown_without_authors_in_an_order_that_ignores_timing():
    views = []
    for order in ([1, 2, 3], [3, 1, 2]):
        table = larceny(players=4)
        for seat in order:
            table.play(seat, "play_fixes", fixes=hand(table, seat)[:2])
        views.append(table.view(0))
    assert views[0] == views[1]
    assert {play.seat for pile in views[0].piles for play in pile.plays} == {None}


def test_the_order_of_plays_says_nothing_of_their_authors():
    firsts = []
    for seed in range(60):
        table = larceny(players=4, seed=str(seed))
        table.play_until("judge")
        firsts.append(table.game.piles_shown()[0][0].seat)
    assert min(firsts.count(seat) for seat in (1, 2, 3)) >= 10


def test_the_verdict_names_the_authors_and_gives_the_chiefs_reason():
    table = larceny()
    table.play_until("judge")
    verdict = rule_for(table, 1, 2, reason_1="Bold.")[0]
    assert [sorted(play.seat for play in ruling.plays) for ruling in verdict.event.rulings] == [[1, 2], [1, 2]]
    assert verdict.seat == 0
    assert "Bold." in verdict.text(NAMES)


@pytest.mark.parametrize(("winners", "points"), [((1, 2), [0, 1, 1]), ((2, 2), [0, 0, 3])])
def test_a_catch_is_a_point_and_winning_both_adds_the_score(winners, points):
    table = larceny()
    table.play_until("judge")
    rule_for(table, *winners)
    assert table.points == points


def test_played_fixes_and_an_unclaimed_score_are_discarded():
    table = larceny()
    score = table.state.score
    table.play_until("judge")
    played = [play.cards[0] for play in table.state.plays]
    rule_for(table, 1, 2)
    assert (sorted(table.state.fix_pile.discards), table.state.score_pile.discards) == (sorted(played), [score])


def test_hands_are_refilled_and_the_next_player_is_chief():
    table = larceny(first_seat=2)
    play_round(table)
    assert (table.state.chief, [len(hand(table, seat)) for seat in range(3)]) == (0, [7, 7, 7])


def test_the_first_chief_is_drawn_unless_the_host_names_one():
    assert {larceny(first_seat=None, seed=str(seed)).state.chief for seed in range(20)} == {0, 1, 2}
    assert {larceny(first_seat=1, seed=str(seed)).state.chief for seed in range(5)} == {1}


def test_the_chief_may_add_detail_while_the_crew_thinks_and_is_not_waited_for():
    table = larceny()
    catch, step = table.state.catches[1], table.state.step
    table.play(0, "add_detail", card=[catch], detail="It is awake.")
    assert (table.view(1).details, table.waiting, table.state.step) == ({catch: "It is awake."}, [1, 2], step)


def test_a_poker_face_table_takes_no_pitches():
    assert [field.name for field in larceny(pitches="off").actions(1)["play_fixes"].fields] == ["fixes"]


@pytest.mark.parametrize(("players", "rounds"), [(3, 6), (4, 8), (5, 10), (6, 6), (7, 7), (10, 10)])
def test_six_rounds_are_rounded_up_so_that_all_are_chief_equally_often(players, rounds):
    assert larceny(players=players).view().rounds == rounds


def test_the_leader_wins_after_the_last_round():
    table = larceny(rounds=1)
    table.play_until("judge")
    rule_for(table, 2, 2)
    assert table.state.winners == [2]


def test_equal_leaders_share_the_win():
    table = larceny(rounds=1)
    table.play_until("judge")
    rule_for(table, 1, 2)
    assert table.state.winners == [1, 2]


def test_reaching_the_target_ends_the_game_early():
    table = larceny(target_points=3)
    table.play_until("judge")
    rule_for(table, 1, 1)
    assert table.state.winners == [1]


def test_the_leader_wins_when_the_host_calls_it_a_night():
    table = larceny()
    table.play_until("judge")
    rule_for(table, 2, 2)
    table.arrange(0, END)
    assert table.state.winners == [2]


@pytest.mark.parametrize("options", [{"rounds": 0}, {"rounds": 101}, {"rounds": True}, {"chief": "me"}, {"luck": 1}])
def test_an_option_out_of_range_is_refused_by_name(options):
    with pytest.raises(BadOptionsError) as refusal:
        larceny(**options)
    assert refusal.value.errors.keys() == options.keys()


def test_an_ai_chief_judges_all_six_rounds_and_every_player_is_crew():
    table = larceny(players=2, chief="ai")
    assert (table.waiting, table.state.seats[2].kind, hand(table, 2)) == ([0, 1], "judge", [])
    table.play_until("over")
    assert [entry.seat for entry in table.log if entry.action == "verdict"] == [2] * 6


@pytest.mark.parametrize(
    ("mode", "least", "most"),
    [
        *((mode, 3, 10) for mode in ("classic", "best_laid_plans", "worst_laid_plans", "on_the_run", "twist")),
        ("brainstorming", 3, 10),
        ("heist", 2, 8),
        ("troubleshooters", 3, 9),
        ("black_bag_job", 2, 8),
    ],
)
def test_an_ai_chief_lowers_both_ends_of_the_seat_range(mode, least, most):
    rules = larceny(mode).game.mode
    assert rules.seat_range({"chief": "rotate"}) == range(least, most + 1)
    assert rules.seat_range({"chief": "ai"}) == range(least - 1, most)


def test_a_deck_one_fix_short_is_refused_with_both_numbers():
    with pytest.raises(DeckTooSmallError, match=r"21 Fix cards \(it has 20\)"):
        larceny(deck=numbered_deck(score=1, catch=2, fix=20))


def test_a_need_for_one_card_is_told_in_the_singular():
    with pytest.raises(DeckTooSmallError, match=r"1 Score card \(it has 0\)"):
        larceny(deck=numbered_deck(score=0, catch=2, fix=21))


def test_won_cards_return_only_when_their_pile_and_its_discards_have_run_out():
    table = larceny(deck=numbered_deck(score=1, catch=4, fix=21))
    dealt = []
    for _ in range(3):
        dealt.append(set(ids(table.view().catches)))
        play_round(table)
    assert dealt[0].isdisjoint(dealt[1])
    assert len(dealt[2]) == 2
    assert sum(table.points) >= 6


def test_a_stand_in_keeps_the_seats_cards_and_play():
    table = larceny()
    table.play(1, "play_fixes")
    before = table.view(1)
    table.arrange(1, LEAVE)
    assert (table.state.seats[1].kind, table.view(1)) == ("bot", before)


def test_a_latecomer_joins_at_the_next_round_with_no_points():
    table = larceny()
    table.arrange(3, JOIN)
    assert (table.waiting, hand(table, 3), table.actions(3)) == ([1, 2], [], {})
    play_round(table)
    assert (table.waiting, len(hand(table, 3)), table.points[3]) == ([0, 2, 3], 7, 0)


def test_a_latecomer_costs_nobody_a_turn_as_chief():
    table = larceny(first_seat=1)
    play_round(table)
    table.arrange(3, JOIN)
    table.play_until("over")
    assert [entry.seat for entry in table.log if entry.action == "round_began"] == [1, 2, 0, 1, 2, 0, 3]


def test_only_peoples_cards_are_counted_for_curators():
    table = larceny(players=["bot", "human", "bot"], rounds=1)
    table.play_until("judge")
    rule_for(table, 1, 2)
    assert Counter((DECK[use.source].kind, use.use) for use in table.uses) == {
        ("fix", "dealt"): 7,
        ("fix", "played"): 2,
        ("fix", "won"): 1,
        ("catch", "dealt"): 2,
        ("catch", "played"): 2,
        ("catch", "won"): 1,
        ("score", "dealt"): 1,
        ("score", "played"): 1,
    }


@pytest.mark.parametrize("mode", ["classic", "heist"])
def test_with_target_points_and_no_rounds_the_limit_is_a_hundred_rounds(mode):
    assert larceny(mode, target_points=30).view().rounds == 100
    assert larceny(mode, target_points=30, rounds=4).view().rounds == 4


def test_a_second_detail_on_a_card_is_added_to_the_first():
    table = larceny()
    catch = table.state.catches[0]
    for detail in ("It is awake.", "It is hungry."):
        table.play(0, "add_detail", card=[catch], detail=detail)
    assert table.view(1).details == {catch: "It is awake. It is hungry."}
