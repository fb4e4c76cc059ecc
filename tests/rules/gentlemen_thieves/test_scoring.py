import pytest

from harness.rules import numbered_deck
from heists.rules.engine import END, BadFillingError
from tests.rules.gentlemen_thieves.support import Thieves, ids


def test_stopping_after_one_room_pays_two_gold_and_no_loot():
    table = Thieves()
    table.beat_first_room()
    assert table.points == [0, 0, 0]
    table.play(0, "stop")
    assert (table.points, table.building(0).stolen, table.thief) == ([2, 0, 0], [], 1)


def test_both_rooms_pay_three_gold_in_all_and_the_loot():
    table = Thieves()
    loot = table.building().loot
    table.beat_both_rooms()
    assert (table.points, table.building(0).stolen, table.thief) == ([3, 0, 0], [loot], 1)


def test_a_robbed_building_gets_new_loot():
    table = Thieves()
    loot = table.building().loot
    table.beat_both_rooms()
    assert table.building().loot not in (loot, None)


def test_stolen_loot_is_not_part_of_a_building_and_cannot_be_taken_back():
    table = Thieves()
    stolen, own = table.building(1).loot, table.building(0).loot
    table.beat_both_rooms(1)
    table.beat_both_rooms(0)
    assert (table.building(0).stolen, table.building(1).stolen) == ([stolen], [own])


def test_failing_the_first_room_pays_nothing_and_leaves_it_standing():
    table = Thieves()
    room = table.building().room
    table.fail()
    assert (table.points, table.building().room, table.thief) == ([0, 0, 0], room, 1)


def test_failing_the_second_room_pays_nothing_but_the_first_stays_beaten():
    table = Thieves()
    table.beat_first_room()
    second = table.building().room
    table.tell("go_on")
    table.vote("no")
    assert (table.points, table.building().room, table.thief) == ([0, 0, 0], second, 1)


def test_used_loot_is_never_reshuffled_and_a_building_without_loot_pays_gold_only():
    table = Thieves(2, deck=numbered_deck(building=2, room=30, gear=30, loot=2), jurors=0)
    table.beat_both_rooms()
    table.fail()
    table.beat_first_room(loot=ids(table.building(0).stolen))
    table.play(0, "stop")
    table.fail()
    table.beat_both_rooms()
    assert (table.points, table.building(0).stolen, table.building(1).loot) == ([8, 0], [], None)


def test_the_most_gold_after_three_rounds_wins_whatever_the_loot():
    table = Thieves()
    table.beat_both_rooms()
    table.stop_after_one_room()
    table.fail(turns=2)
    table.stop_after_one_room()
    table.fail(turns=4)
    assert (table.points, table.state.winners) == ([3, 4, 0], [1])


@pytest.mark.parametrize(("spends", "winners"), [(False, [0, 1]), (True, [1])])
def test_unused_loot_breaks_a_tie_and_players_who_are_still_level_share_the_win(spends, winners):
    table = Thieves()
    table.beat_both_rooms()
    table.beat_both_rooms()
    table.fail()
    table.fail(loot=ids(table.building(0).stolen) if spends else [])
    table.fail(turns=5)
    assert (table.points, table.state.winners) == ([3, 3, 0], winners)


def at_the_storyteller_vote(players=3, **options):
    """Seat 0 has all the Gold."""
    table = Thieves(players, "storyteller", **options)
    table.stop_after_one_room()
    table.fail(turns=3 * players - 1)
    return table


def test_in_storyteller_the_vote_decides_and_gold_does_not_count():
    table = at_the_storyteller_vote()
    for seat, choice in enumerate("221"):
        table.play(seat, "vote", vote=[choice])
    assert (table.points, table.state.winners) == ([2, 0, 0], [2])


def test_everyone_votes_for_another_player_and_nobody_for_a_juror():
    table = at_the_storyteller_vote(jurors=1)
    assert table.options(1, "vote", "vote") == ["0", "2"]
    with pytest.raises(BadFillingError):
        table.play(1, "vote", vote=["1"])


def test_jurors_vote_for_a_storyteller_too_after_the_people():
    table = at_the_storyteller_vote(jurors=1)
    for seat, choice in enumerate("120"):
        table.play(seat, "vote", vote=[choice])
    assert table.options(3, "vote", "vote") == ["0", "1", "2"]
    table.play(3, "vote", vote=["1"])
    assert table.state.winners == [1]


def test_storytellers_with_equal_votes_share_the_win():
    table = at_the_storyteller_vote()
    for seat, choice in enumerate("120"):
        table.play(seat, "vote", vote=[choice])
    assert table.state.winners == [0, 1, 2]


def test_the_storyteller_vote_is_hidden_and_can_be_taken_back():
    one, other = at_the_storyteller_vote(), at_the_storyteller_vote()
    one.play(0, "vote", vote=["1"], reason="The goose.")
    other.play(0, "vote", vote=["2"])
    assert [one.sent(viewer) for viewer in (1, 2, None)] == [other.sent(viewer) for viewer in (1, 2, None)]
    one.play(0, "take_back")
    assert one.waiting == [0, 1, 2]


def test_two_players_are_not_asked_for_a_vote_that_has_only_one_answer():
    table = at_the_storyteller_vote(2)
    assert (table.waiting, table.actions(0)) == ([2, 3], {})
    assert at_the_storyteller_vote(2, jurors=0).state.winners == [0, 1]


def test_the_storyteller_vote_shows_the_best_received_plan_of_each_turn():
    table = Thieves(3, "storyteller")
    table.beat_first_room(plan="The good one.")
    table.tell("go_on", plan="The bad one.")
    table.vote("no")
    table.fail(turns=8)
    stories = table.view().stories
    assert ([plan.seat for plan in stories], stories[0].text) == ([0, 1, 2] * 3, "The good one.")


@pytest.mark.parametrize(("mode", "winners"), [("classic", [0]), ("storyteller", [0, 1])])
def test_a_game_ended_early_goes_by_gold_or_in_storyteller_by_plans_passed(mode, winners):
    table = Thieves(3, mode)
    table.stop_after_one_room()
    table.beat_first_room()
    table.arrange(0, END)
    assert table.state.winners == winners
