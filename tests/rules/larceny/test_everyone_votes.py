import pytest

from heists.rules.engine import JOIN, BadOptionsError, TooFewSeatsError
from tests.rules.larceny.support import larceny, sent


def voting(mode="classic", players=3, **options):
    table = larceny(mode, players, chief="crew", **options)
    table.play_until("vote")
    return table


def plays_of(table, seat):
    return [play.id for play in table.view(seat).my_plays]


def vote(table, seat, *chosen, **fields):
    """Vote for these seats' plays, one for each contest."""
    winners = {f"winner_{place + 1}": [plays_of(table, other)[place]] for place, other in enumerate(chosen)}
    return table.play(seat, "vote", **winners, **fields)


def test_nobody_is_chief_and_everyone_plays_for_six_rounds():
    table = larceny(players=4, chief="crew")
    assert (table.view().chief, table.waiting, table.view().rounds) == (-1, [0, 1, 2, 3], 6)


def test_a_vote_takes_three_seats():
    with pytest.raises(TooFewSeatsError):
        larceny(players=2, chief="crew")


@pytest.mark.parametrize("mode", ["twist", "heist", "troubleshooters", "black_bag_job"])
def test_a_mode_that_needs_a_chief_refuses_a_vote(mode):
    with pytest.raises(BadOptionsError):
        larceny(mode, chief="crew")


def test_nobody_can_vote_for_their_own_play():
    table = voting()
    assert set(table.options(0, "vote", "winner_1")) == {plays_of(table, 1)[0], plays_of(table, 2)[0]}


def test_votes_are_hidden_until_all_are_in():
    one, other = voting(), voting()
    vote(one, 0, 1, 1, reason_1="Bold.")
    vote(other, 0, 2, 2)
    assert [sent(one, seat) for seat in (None, 1, 2)] == [sent(other, seat) for seat in (None, 1, 2)]


def test_ai_seats_vote_last_and_a_vote_can_be_taken_back():
    table = voting(players=["bot", "human", "human"])
    assert (table.waiting, table.actions(0)) == ([1, 2], {})
    vote(table, 1, 0, 0)
    table.play(1, "take_back")
    assert table.waiting == [1, 2]
    vote(table, 1, 2, 2)
    vote(table, 2, 1, 1)
    assert table.waiting == [0]


def test_the_most_votes_win_and_winning_every_catch_alone_takes_the_score():
    table = voting()
    vote(table, 0, 1, 1, reason_1="Bold.")
    vote(table, 1, 0, 0)
    _, verdict, _ = vote(table, 2, 1, 1)
    assert table.points == [0, 3, 0]
    assert (verdict.action, verdict.seat) == ("verdict", None)
    assert "“Bold.”" in verdict.text("ABC")


def test_tied_plays_all_win_and_none_of_them_takes_the_score():
    table = voting()
    for seat, chosen in enumerate([(1, 1), (0, 2), (1, 0)]):
        vote(table, seat, *chosen)
    assert table.points == [1, 2, 1]


def test_tied_plans_win_a_point_each():
    table = voting("best_laid_plans")
    for seat in range(3):
        vote(table, seat, (seat + 1) % 3)
    assert (table.points, table.state.won) == ([1, 1, 1], [])


def test_a_latecomer_votes_from_the_next_round():
    table = voting()
    table.arrange(3, JOIN)
    assert table.actions(3) == {}
    table.play_until("play_fixes")
    assert (table.waiting, table.view().rounds) == ([0, 1, 2, 3], 6)
