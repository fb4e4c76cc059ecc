import pytest

from heists.rules.engine import JOIN, ActionNotAvailableError, BadFillingError, TableFullError
from tests.rules.larceny.support import hand, ids, larceny, sent


def opened(players=3, **options):
    table = larceny("heist", players, **options)
    table.play(table.state.chief, "open_heist")
    return table


def attempt(table, *rulings):
    for ruling in rulings:
        table.play(table.waiting[0], "step_up")
        table.play(table.state.chief, ruling)


@pytest.mark.parametrize(
    ("players", "chief", "cards"), [(4, "rotate", 6), (5, "rotate", 4), (3, "ai", 6), (4, "ai", 4)]
)
def test_hands_are_six_at_a_table_of_up_to_four_counting_the_chief_and_otherwise_four(players, chief, cards):
    assert len(hand(larceny("heist", players, chief=chief), 1)) == cards


def test_only_the_chief_sees_the_two_scores_and_eight_catches():
    table = larceny("heist")
    held = table.view(0).chief_cards
    assert [card.kind for card in held] == ["score"] * 2 + ["catch"] * 8
    assert not any(card.id in sent(table, 1) for card in held)


def test_the_crew_shares_its_hands_and_a_chat_and_the_chief_has_neither():
    table = opened()
    assert [(mate.seat, ids(mate.cards)) for mate in table.view(1).crew_hands] == [(2, hand(table, 2))]
    assert not any(card in sent(table, viewer) for card in hand(table, 1) for viewer in (0, None))
    assert [table.ruleset.team(table.game, seat) for seat in range(3)] == [[], [1, 2], [1, 2]]


def test_the_first_to_play_leads_and_a_second_play_costs_no_card():
    table = opened()
    step, cards = table.state.step, hand(table, 2)
    table.play(1, "step_up")
    with pytest.raises(ActionNotAvailableError):
        table.play(2, "step_up", fix=cards[:1], pitch="Me too.")
    assert (table.state.step > step, hand(table, 2)) == (True, cards)


def test_every_play_has_text():
    with pytest.raises(BadFillingError):
        opened().play(1, "step_up", pitch="")


def test_after_not_enough_someone_else_builds_on_the_cards_played():
    table = opened()
    attempt(table, "not_enough")
    assert (table.waiting, table.actions(1)) == ([2], {})
    table.play(2, "step_up")
    assert [play.seat for play in table.view().piles[0].plays] == [1, 2]


def test_the_same_player_goes_again_when_nobody_else_holds_a_card():
    table = opened(players=2)
    attempt(table, "not_enough")
    assert table.waiting == [1]


def test_anyone_may_lead_against_a_new_catch():
    table = opened()
    attempt(table, "approve")
    assert (table.waiting, len(table.view().catches), len(table.view(0).chief_cards)) == ([1, 2], 2, 6)


def test_the_crew_wins_with_a_card_left_after_the_fourth_approval():
    table = opened(players=2)
    attempt(table, "not_enough", *["approve"] * 4)
    assert (table.state.winners, table.points) == ([1], [0, 1])


@pytest.mark.parametrize(
    "rulings",
    [["not_enough"] * 6, ["not_enough"] * 5 + ["approve"], ["not_enough"] * 2 + ["approve"] * 4],
    ids=["a Catch is unbeaten", "a Catch is still to come", "the last approval took the last card"],
)
def test_nobody_wins_when_the_crew_runs_out_of_cards(rulings):
    table = opened(players=2)
    attempt(table, *rulings)
    assert table.state.winners == []


def test_a_second_heist_has_a_new_chief_and_new_hands_and_the_leaders_win():
    table = opened(rounds=2)
    old = hand(table, 2)
    attempt(table, *["approve"] * 4)
    assert (table.state.chief, len(hand(table, 2)), hand(table, 1)) == (1, 6, [])
    assert set(old).isdisjoint(hand(table, 2))
    table.play(1, "open_heist")
    attempt(table, *["approve"] * 4)
    assert (table.points, table.state.winners) == ([1, 1, 2], [2])


def test_an_ai_lets_people_lead_until_they_all_pass():
    table = opened(["human", "human", "human", "bot"])
    assert table.waiting == [1, 2]
    table.play(1, "pass")
    assert table.waiting == [2]
    table.play(2, "pass")
    assert (table.waiting, list(table.actions(3))) == ([3], ["step_up"])


def test_an_ai_leads_when_asked_and_a_person_may_still_step_in():
    table = opened(["human", "human", "human", "bot"])
    table.play(1, "ask_ai")
    assert (table.waiting, table.actions(2)["step_up"].optional) == ([3], True)


def test_a_heist_has_no_new_seat_for_a_latecomer():
    with pytest.raises(TableFullError):
        opened().arrange(3, JOIN)
