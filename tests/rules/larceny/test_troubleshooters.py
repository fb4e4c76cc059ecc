import pytest

from heists.rules.engine import BadOptionsError
from tests.rules.larceny.support import hand, larceny, sent


def teams_of_two(players=5, **options):
    return larceny("troubleshooters", players, mark_team=[1, 2], **options)


def award(table, team):
    table.play_until("judge")
    play = next(play for play in table.view().piles[0].plays if play.seat in table.state.teams[team])
    table.play(0, "verdict", winner_1=[play.id])


@pytest.mark.parametrize("players", range(3, 10))
@pytest.mark.parametrize("named", [None, [], [1], [1, 2, 3, 4, 5, 6, 7, 8]])
def test_the_teams_are_as_even_as_they_can_be(players, named):
    mark, crew = larceny("troubleshooters", players, mark_team=named).view().teams
    assert abs(len(mark) - len(crew)) <= 1
    assert sorted(mark + crew) == list(range(1, players))


@pytest.mark.parametrize("named", [[3], [1, 3]])
def test_the_host_may_arrange_the_teams(named):
    assert larceny("troubleshooters", 4, mark_team=named, first_seat=None).view().teams[0] == named


def test_a_team_shares_one_hand_of_seven_and_a_chat():
    table = teams_of_two()
    assert [card.kind for seat in (2, 4) for card in table.view(seat).hand] == ["catch"] * 7 + ["fix"] * 7
    assert (hand(table, 1), hand(table, 3)) == (hand(table, 2), hand(table, 4))
    assert not any(card in sent(table, viewer) for card in hand(table, 1) for viewer in (0, 3, None))
    assert [table.ruleset.team(table.game, seat) for seat in (0, 2, 3)] == [[], [1, 2], [3, 4]]


def test_any_member_plays_or_takes_back_the_teams_card():
    table = teams_of_two()
    table.play(2, "play_card")
    assert (table.waiting, table.view().played) == ([3, 4], [1, 2])
    table.play(1, "take_back")
    assert (table.waiting, len(hand(table, 2))) == ([1, 2, 3, 4], 7)


def test_both_cards_turn_up_together():
    table = teams_of_two()
    table.play(1, "play_card")
    assert table.view(3).piles == []
    table.play(3, "play_card")
    assert [play.cards[0].kind for play in table.view().piles[0].plays] == ["catch", "fix"]


def test_each_side_may_argue_without_holding_up_the_chief():
    table = teams_of_two()
    table.play_until("judge")
    table.play(2, "argue", text="It bites.")
    assert (table.view().arguments[0].text, table.waiting, table.actions(2)) == ("It bites.", [0], {})


def test_the_chief_stays_nobody_draws_and_the_whole_team_scores():
    table = teams_of_two()
    award(table, 1)
    assert (table.state.chief, len(hand(table, 1)), len(hand(table, 3))) == (0, 6, 6)
    assert table.points == [0, 0, 0, 1, 1]


def test_the_first_team_with_four_scores_wins():
    table = teams_of_two()
    for team in (0, 1, 0, 1, 0, 1, 0):
        award(table, team)
    assert (table.state.winners, table.points) == ([1, 2], [0, 4, 4, 3, 3])


def test_a_last_card_with_no_pitch_to_write_plays_itself():
    table = teams_of_two(pitches="off")
    for team in (0, 1) * 3:
        award(table, team)
    assert table.state.phase == "judge"


def test_an_ai_teammate_waits_for_the_person_also_after_a_take_back():
    table = teams_of_two(["human", "human", "bot", "bot", "bot"])
    assert table.waiting == [1, 3, 4]
    table.play(1, "ask_ai")
    table.play(2, "play_card")
    table.play(1, "take_back")
    assert table.waiting == [1, 3, 4]


@pytest.mark.parametrize("option", ["rounds", "target_points"])
def test_troubleshooters_takes_neither_rounds_nor_a_target(option):
    with pytest.raises(BadOptionsError):
        teams_of_two(**{option: 3})
