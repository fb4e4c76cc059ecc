import pytest

from heists.rules.engine import END, ActionNotAvailableError, BadFillingError, TableFullError
from heists.rules.hook_line_sinker.cards import CardBack
from tests.rules.hook_line_sinker.support import ConTable, dealt

HAND = ["H1", "L2", "S3"]
COMMONS = ["H4", "L5", "S6"]


def sides(cards):
    return ["down" if isinstance(card, CardBack) else "up" for card in cards]


@pytest.mark.parametrize(("players", "left"), [(2, 9), (3, 6), (4, 3)])
def test_each_player_and_the_commons_are_dealt_three_cards(players, left):
    view = dealt(players=players).view(0)
    assert [len(cards) for cards in (view.commons, *view.hands)] == [3] * (players + 1)
    assert view.deck_size == left


def test_nobody_sees_a_hand_not_even_its_owner():
    view = dealt().view(0)
    assert view.hand == view.hands[0] == view.hands[1] == [CardBack(1), CardBack(2), CardBack(3)]


def test_the_first_player_is_drawn_at_random_unless_the_host_names_one():
    assert {dealt(players=3, seed=str(seed)).waiting[0] for seed in range(30)} == {0, 1, 2}
    assert {dealt(players=3, seed=str(seed), first_seat=2).waiting[0] for seed in range(5)} == {2}


def test_a_turn_starts_by_turning_the_right_most_commons_card_face_up():
    table = dealt()
    for _ in range(3):
        assert sides(table.view().commons) == ["down", "down", "up"]
        table.play(table.state.active, "end_turn")


def test_a_turn_is_two_actions_and_passes_to_the_next_seat():
    table = ConTable(hands=[(), (), ()])
    waited = []
    for _ in range(7):
        waited += table.waiting
        table.peek("commons:1")
    assert waited == [0, 0, 1, 1, 2, 2, 0]


def test_only_the_active_player_may_act():
    table = ConTable()
    assert table.actions(1) == {}
    with pytest.raises(ActionNotAvailableError):
        table.play(1, "end_turn")


@pytest.mark.parametrize("actions", [0, 1])
def test_a_player_may_end_the_turn_early(actions):
    table = ConTable()
    for _ in range(actions):
        table.peek("commons:1")
    table.end_turns()
    assert (table.waiting, table.view().actions_left) == ([1], 2)


def test_after_a_turn_the_right_most_card_goes_under_the_deck_face_down_and_the_commons_slide():
    table = ConTable(commons=COMMONS, hands=[HAND, ()], deck=["HL1", "HL2"])
    table.end_turns()
    assert table.titles([0, 1, 2, 9, 17]) == ["HL1", "H4", "L5", "HL2", "S6"]
    assert table.state.face_up == [table.state.row[2]]
    assert table.hand(0) == HAND


def test_the_step_grows_with_every_peek_and_swap():
    table = ConTable()
    steps = [table.state.step]
    for act in (lambda: table.peek("hand:0"), lambda: table.peek("hand:0"), lambda: table.swap("0:1", 1)):
        act()
        steps.append(table.state.step)
    assert steps == sorted(set(steps))


def test_a_peek_shows_a_face_down_commons_card_to_the_peeker_alone():
    table = ConTable(commons=COMMONS)
    table.peek("commons:2")
    [sighting] = table.view(0).peeked
    assert (sighting.card.title, sighting.place.value) == ("L5", "commons:2")
    assert table.view(1).peeked is table.view().peeked is None


def test_a_face_up_card_cannot_be_peeked_at():
    with pytest.raises(BadFillingError):
        ConTable().peek("commons:3")


def test_a_player_may_peek_at_any_hand_their_own_too():
    table = ConTable(hands=[(), (), ()])
    assert table.options(0, "peek", "target") == ["commons:1", "commons:2", "hand:0", "hand:1", "hand:2"]


def test_a_peek_at_a_hand_shuffles_it_then_shows_one_card_and_its_position():
    orders, shown = set(), set()
    for seed in range(80):
        table = ConTable(hands=[(), HAND], seed=str(seed))
        table.peek("hand:1")
        [sighting] = table.view(0).peeked
        assert table.hand(1)[sighting.place.position - 1] == sighting.card.title
        assert table.view(1).peeked is None
        orders.add(tuple(table.hand(1)))
        shown.add((sighting.card.title, sighting.place.position))
    assert (len(orders), len(shown)) == (6, 9)


def test_a_card_that_was_seen_is_still_sent_face_down():
    table = ConTable()
    table.peek("commons:1")
    table.peek("hand:0")
    assert table.view(0).hand == [CardBack(1), CardBack(2), CardBack(3)]
    assert table.view(0).commons[1] == CardBack(2)


def test_a_peeks_result_stays_until_that_seats_next_move():
    table = ConTable(commons=COMMONS)
    table.peek("commons:1")
    table.peek("commons:2")
    table.peek("hand:0")
    table.end_turns()
    assert [sighting.card.title for sighting in table.view(0).peeked] == ["L5"]
    table.swap("0:1", 1)
    assert table.view(0).peeked is None


def test_everyone_sees_who_peeked_where_and_which_positions_were_swapped():
    table = ConTable()
    table.peek("hand:1")
    table.swap("1:2", 1)
    table.peek("commons:1")
    assert [
        entry.text(["Ada", "Bruno"]) for entry in table.log if entry.action in ("peek", "swap") and entry.is_for(None)
    ] == [
        "Ada shuffled Bruno’s hand and peeked at one card.",
        "Ada swapped Bruno’s card 2 with Commons 1.",
        "Bruno peeked at Commons 1.",
    ]


@pytest.mark.parametrize("holder", [0, 1])
def test_a_swap_exchanges_a_card_from_any_hand_with_one_from_the_commons(holder):
    table = ConTable(commons=COMMONS, hands=[(), HAND] if holder else [HAND, ()])
    table.swap(f"{holder}:3", 1)
    assert (table.hand(holder), table.titles(range(3))) == (["H1", "L2", "H4"], ["S3", "L5", "S6"])
    assert table.view(0).peeked is None


@pytest.mark.parametrize("mode", ["classic", "under_the_gun"])
def test_after_a_swap_both_cards_lie_face_down(mode):
    table = ConTable(mode=mode)
    table.swap("0:1", 3)
    view = table.view(0)
    assert sides(view.commons + view.hand) == ["down"] * 6
    assert "commons:3" in table.options(0, "peek", "target")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_heist_opens_on_each_players_own_third_turn(players):
    table = ConTable(hands=[()] * players)
    offered = []
    for _ in range(players * 4):
        offered.append("heist" in table.actions(table.state.active))
        table.end_turns()
    assert offered == [False] * players * 2 + [True] * players * 2


def test_the_heist_costs_both_actions_so_it_can_only_come_first():
    table = ConTable()
    table.end_turns(4)
    table.peek("hand:0")
    assert "heist" not in table.actions(0)


def test_where_the_heist_is_open_it_is_the_only_action_that_is_not_optional():
    table = ConTable()
    table.end_turns(4)
    optional = {name: action.optional for name, action in table.actions(0).items()}
    assert optional == {"heist": False, "peek": True, "swap": True, "end_turn": True}


def test_the_classic_game_never_runs_out_of_time():
    table = ConTable(hands=[()] * 4)
    table.end_turns(40)
    assert not table.game.over
    assert table.view().turns_left is None


def test_a_game_that_the_host_ends_has_no_winner_and_shows_no_hand():
    table = ConTable(hands=[HAND, ()])
    table.arrange(0, END)
    assert (table.state.winners, table.view(0).ending, sides(table.view(0).hand)) == ([], None, ["down"] * 3)


@pytest.mark.parametrize(("mode", "players"), [("classic", 5), ("under_the_gun", 4)])
def test_classic_seats_four_and_under_the_gun_three(mode, players):
    assert dealt(mode, players - 1).waiting
    with pytest.raises(TableFullError):
        dealt(mode, players)


def test_under_the_gun_a_card_goes_under_the_deck_face_up_and_comes_back_so():
    table = ConTable(mode="under_the_gun", commons=COMMONS, hands=[()] * 3)
    table.end_turns(6)
    assert table.view().deck_top.title == "S6"
    table.end_turns()
    assert table.view().commons[0].title == "S6"


def test_under_the_gun_a_swapped_card_goes_under_the_deck_as_it_lies():
    table = ConTable(mode="under_the_gun", hands=[HAND, (), ()])
    table.swap("0:1", 3)
    table.end_turns(7)
    assert table.titles([0]) == ["H1"]
    assert table.view().commons[0] == CardBack(1)


@pytest.mark.parametrize(("players", "turns"), [(2, 12), (3, 9)])
def test_under_the_gun_nobody_wins_once_a_turn_ends_with_all_three_commons_face_up(players, turns):
    table = ConTable(mode="under_the_gun", hands=[HAND, *[()] * (players - 1)])
    for left in range(turns, 0, -1):
        assert table.view().turns_left == left
        table.end_turns()
    view = table.view(0)
    assert (table.state.winners, view.ending, view.plans) == ([], "out_of_time", [])
    assert sides(view.commons + view.hand) == ["up"] * 3 + ["down"] * 3


def test_under_the_gun_the_opening_flip_does_not_end_the_game_so_the_third_seat_gets_its_heist():
    table = ConTable(mode="under_the_gun", hands=[(), (), HAND])
    table.end_turns(8)
    assert sides(table.view().commons) == ["up"] * 3
    table.play(2, "heist")
    assert table.state.winners == [2]


def test_under_the_gun_swapping_a_face_up_card_buys_time():
    table = ConTable(mode="under_the_gun", hands=[()] * 3)
    table.end_turns(8)
    table.swap("0:1", 1)
    assert table.view().turns_left == 3
    table.end_turns()
    assert not table.game.over
