import pytest

from harness.rules import Table, numbered_deck
from heists.rules.engine import ActionNotAvailableError, BadFillingError, DeckTooSmallError
from heists.rules.engine.audit import Audit
from heists.rules.gentlemen_thieves.ruleset import GentlemenThieves
from tests.rules.gentlemen_thieves.support import DECK, Thieves, ids

SMALLEST = {"building": 2, "room": 5, "gear": 8, "loot": 2}


@pytest.mark.parametrize("players", [2, 4, 6])
def test_each_player_gets_three_gear_and_a_building_with_a_room_and_loot(players):
    table = Thieves(players)
    assert [len(table.hand(seat)) for seat in range(players)] == [3] * players
    kinds = [(house.card.kind, house.room.kind, house.loot.kind) for house in table.view().street]
    assert kinds == [("building", "room", "loot")] * players


@pytest.mark.parametrize("players", [2, 5])
def test_the_pool_has_one_card_for_each_player_and_none_for_a_juror(players):
    assert len(Thieves(players, jurors=3).view().pool) == players


def test_the_first_thief_is_drawn_at_random_unless_the_host_names_one():
    drawn = {Table("gentlemen_thieves", "classic", 3, DECK, seed=str(seed)).waiting[0] for seed in range(12)}
    assert drawn == {0, 1, 2}
    assert Thieves(first_seat=2).waiting == [2]


def test_a_hand_is_seen_only_by_its_holder():
    table = Thieves()
    for viewer in (1, 2, None):
        assert not any(card in table.sent(viewer) for card in table.hand(0))


def test_a_thief_cannot_break_into_their_own_building():
    table = Thieves()
    assert table.options(0, "break_in", "building") == [table.building(1).card.id, table.building(2).card.id]
    with pytest.raises(BadFillingError):
        table.break_in(0)


def test_the_owner_of_the_building_is_the_defender():
    table = Thieves()
    table.break_in(2)
    assert (table.view().defender, table.view().plan.room) == (2, table.building(2).room)


@pytest.mark.parametrize("lacking", [{"gear": []}, {"plan": ""}])
def test_a_plan_has_text_and_at_least_one_gear_card(lacking):
    with pytest.raises(BadFillingError):
        Thieves().break_in(**lacking)


def test_loot_alone_is_not_a_plan():
    table = Thieves()
    loot = table.give_loot()
    for fields in ({"gear": [], "loot": [loot]}, {"gear": [loot]}):
        with pytest.raises(BadFillingError):
            table.break_in(**fields)


def test_played_cards_lie_face_up():
    table = Thieves()
    gear, loot = table.hand()[:2], table.give_loot()
    table.break_in(gear=gear, loot=[loot])
    assert ids(table.view().plan.cards) == ids(table.view().played) == [*gear, loot]
    assert (len(table.hand()), table.building(0).stolen) == (1, [])


def test_a_pool_card_is_taken_on_its_own_and_laid_among_the_played_cards():
    table = Thieves()
    card, step = table.view().pool[0].id, table.state.step
    assert table.actions(0)["take_from_pool"].optional
    assert card not in table.options(0, "break_in", "gear")
    table.play(0, "take_from_pool", card=[card])
    assert (ids(table.view().played), table.state.step) == ([card], step)
    table.break_in(gear=[card])
    assert len(table.hand()) == 3


def test_only_one_pool_card_can_be_taken_in_a_turn():
    table = Thieves()
    table.play(0, "take_from_pool")
    table.beat_first_room()
    with pytest.raises(ActionNotAvailableError):
        table.play(0, "take_from_pool")
    table.play(0, "stop")
    assert "take_from_pool" in table.actions(1)


def test_after_a_beaten_room_the_defender_draws_three_and_keeps_one():
    table = Thieves()
    old = table.building().room.id
    table.break_in()
    table.vote("yes")
    kept, *others = ids(table.view(1).room_choices)
    assert (table.waiting, len(others)) == ([1], 2)
    table.play(1, "pick_room", room=[kept])
    assert table.building().room.id == kept
    assert sorted(table.state.room_pile.discards) == sorted([old, *others])


def test_only_the_defender_sees_the_three_rooms():
    table = Thieves()
    table.break_in()
    table.vote("yes")
    for viewer in (0, 2, None):
        assert not any(room.id in table.sent(viewer) for room in table.view(1).room_choices)


def test_picking_a_room_is_the_only_choice_that_can_be_handed_to_the_ai():
    table = Thieves()
    minor = []
    for move in (table.break_in, lambda: table.vote("yes"), table.pick_room):
        move()
        minor.append(table.ruleset.is_minor(table.game))
    assert minor == [False, True, False]


def test_the_thief_sees_the_new_room_before_choosing_to_stop_or_go_on():
    table = Thieves()
    table.break_in()
    table.vote("yes")
    assert table.actions(0) == {}
    table.pick_room()
    assert table.view(0).street[1].room is not None
    assert {name for name, form in table.actions(0).items() if not form.optional} == {"stop", "go_on"}


def test_the_second_room_is_in_the_same_building():
    table = Thieves()
    table.beat_first_room(2)
    table.tell("go_on")
    plan = table.view().plan
    assert (plan.defender, plan.stage, plan.room) == (2, "second_room", table.building(2).room)


def test_the_defender_picks_a_room_after_the_second_too():
    table = Thieves()
    table.beat_first_room()
    table.tell("go_on")
    table.vote("yes")
    assert (table.state.phase, len(table.view(1).room_choices)) == ("pick_room", 3)


def test_nobody_waits_for_the_last_room_of_the_game_which_is_never_faced():
    table = Thieves()
    table.fail(turns=8)
    table.beat_first_room()
    table.tell("go_on")
    table.vote("yes")
    assert table.state.winners == [2]


def test_gear_played_earlier_in_the_turn_can_be_used_again():
    table = Thieves()
    hand = table.hand()
    table.beat_first_room(gear=hand)
    assert table.options(0, "go_on", "gear") == hand


def test_a_turn_ends_with_its_cards_discarded_and_the_hand_and_pool_refilled():
    table = Thieves()
    pooled, (first, second, kept) = table.view().pool[0].id, table.hand()
    table.play(0, "take_from_pool", card=[pooled])
    table.fail(gear=[first, second])
    assert sorted(table.state.gear_pile.discards) == sorted([pooled, first, second])
    assert (table.hand()[0], len(table.hand()), len(table.view().pool), table.view().played) == (kept, 3, 3, [])


def test_play_passes_to_the_left_for_three_rounds_and_skips_the_jurors():
    table, turns = Thieves(first_seat=1, jurors=1), []
    while not table.game.over:
        turns.append((table.view().round, table.thief))
        table.fail()
    assert turns == [(number, seat) for number in (1, 2, 3) for seat in (1, 2, 0)]


@pytest.mark.parametrize("kind", SMALLEST)
def test_a_deck_one_card_short_is_refused_and_the_blanks_do_not_make_it_up(kind):
    with pytest.raises(DeckTooSmallError, match=f"{SMALLEST[kind]} {kind.title()}"):
        Thieves(2, deck=numbered_deck(**SMALLEST | {kind: SMALLEST[kind] - 1}))


@pytest.mark.parametrize("seed", range(3))
def test_the_smallest_deck_is_reshuffled_and_lasts_the_game(seed):
    audit = Audit(GentlemenThieves(), "classic", numbered_deck(**SMALLEST), players=2, seed=seed, options={"jurors": 1})
    audit.run()
    assert [len(hand) for hand in audit.game.state.hands] == [3, 3]


def test_a_persons_cards_are_counted_as_dealt_played_and_won_and_the_ais_are_not():
    table = Thieves(["human", "bot", "bot"])
    hand = [table.game.faces[card].source for card in table.hand()]
    table.beat_first_room()
    assert [(use.source, use.use) for use in table.uses] == [
        *((source, "dealt") for source in hand),
        *((table.game.faces[building.card].source, "dealt") for building in table.state.street),
        (table.game.faces[table.game.building.card].source, "played"),
        (hand[0], "played"),
        (hand[0], "won"),
    ]
