"""Restrictions, obstacles, and the history that cards carry."""

import pytest

from harness.rules import shipped_deck
from heists.rules.engine import Face
from heists.rules.gentlemen_thieves.ruleset import GentlemenThieves
from tests.rules.gentlemen_thieves.support import Thieves, ids


def at_the_last_obstacle():
    table = Thieves()
    table.give_building(1, "after_second_room", obstacle="The Hound")
    table.beat_both_rooms()
    return table


def test_everyone_is_shown_a_restriction_and_it_is_for_the_voters_to_enforce():
    table = Thieves()
    table.give_building(1, "restriction", forbids="loud,fire")
    table.game.faces[table.hand()[0]] = Face("gear", "Cannon", tags=("loud",))
    assert (table.building().rule, table.building().forbids) == ("restriction", ("loud", "fire"))
    table.stop_after_one_room()
    assert table.points == [2, 0, 0]


@pytest.mark.parametrize(("rule", "met"), [("first_room", ["The Gale", None]), ("second_room", [None, "The Gale"])])
def test_an_obstacle_on_a_room_is_part_of_that_rooms_plan(rule, met):
    table = Thieves()
    table.give_building(1, rule, obstacle="The Gale")
    table.beat_both_rooms()
    assert [entry.event.plan.obstacle for entry in table.log if entry.action == "votes_counted"] == met
    assert table.points == [3, 0, 0]


def test_an_obstacle_after_the_second_room_needs_its_own_plan_and_vote_before_anything_is_paid():
    table = at_the_last_obstacle()
    assert (table.points, table.building(0).stolen, "stop" in table.actions(0)) == ([0, 0, 0], [], False)
    table.tell("face_obstacle")
    assert (table.view().plan.room, table.view().plan.obstacle) == (None, "The Hound")
    table.vote("yes")
    assert (table.points, len(table.building(0).stolen), table.thief) == ([3, 0, 0], 1, 1)


def test_failing_the_last_obstacle_pays_nothing():
    table = at_the_last_obstacle()
    table.tell("face_obstacle")
    table.vote("no")
    assert (table.points, table.building(0).stolen, table.thief) == ([0, 0, 0], [], 1)


def test_stopping_after_one_room_avoids_the_last_obstacle():
    table = Thieves()
    table.give_building(1, "after_second_room")
    table.stop_after_one_room()
    assert table.points == [2, 0, 0]


def test_failed_plans_stay_on_a_room_with_their_clarifications_until_it_is_beaten():
    table = Thieves()
    table.break_in(2, plan="Acid.")
    table.play(2, "clarify", text="It is pitted now.")
    table.vote("no")
    table.fail(defender=2, plan="A file.")
    history = table.building(2).failed_on_room
    assert [(plan.seat, plan.text, plan.clarifications) for plan in history] == [
        (0, "Acid.", ["It is pitted now."]),
        (1, "A file.", []),
    ]
    table.fail()
    table.beat_first_room(2)
    assert table.building(2).failed_on_room == []


def test_failed_plans_stay_on_the_last_obstacle_until_it_is_beaten():
    table = at_the_last_obstacle()
    table.tell("face_obstacle", plan="Sit!")
    table.vote("no")
    table.fail()
    table.beat_both_rooms(1)
    assert ([plan.text for plan in table.building().failed_on_obstacle], table.building().failed_on_room) == (
        ["Sit!"],
        [],
    )
    table.tell("face_obstacle")
    table.vote("yes")
    assert table.building().failed_on_obstacle == []


def test_the_second_room_shows_the_first_and_gear_carries_its_uses_until_it_is_discarded():
    table = Thieves()
    room, vial = table.building().room, table.hand()[0]
    table.beat_first_room(gear=[vial], plan="I empty the vial.")
    table.tell("go_on", gear=[vial])
    [first] = table.view().beaten
    assert (first.room, ids(first.cards), first.text) == (room, [vial], "I empty the vial.")
    table.vote("no")
    assert table.view().beaten == []


def test_people_and_ai_voters_are_shown_the_same_history():
    table = Thieves(["human", "human", "bot"], jurors=1)
    table.fail(defender=2)
    table.beat_first_room(0)
    assert len({repr((table.view(seat).street, table.view(seat).beaten)) for seat in (0, 1, 2, 3, None)}) == 1


def test_no_view_holds_a_rooms_weakness_or_a_cards_lines():
    table = Thieves(4, deck=shipped_deck("gentlemen_thieves"))
    sent = table.sent(0)
    assert not any(f'"{key}"' in sent for key in ("weak", "proof", "line_1", "flop", "unbeaten", "difficulty"))


@pytest.mark.parametrize(
    ("kind", "traits", "faulty"),
    [
        ("building", {}, []),
        ("building", {"rule": "restriction", "forbids": "loud"}, []),
        ("building", {"rule": "first_room", "obstacle": "The Gale", "weak": "force"}, []),
        ("building", {"obstacle": "The Gale", "weak": "force"}, ["obstacle", "weak"]),
        ("building", {"rule": "second_room", "forbids": "loud"}, ["forbids"]),
        ("room", {"weak": "force, wits", "proof": "wits"}, ["proof"]),
    ],
)
def test_a_building_has_a_restriction_or_an_obstacle_and_no_card_contradicts_itself(kind, traits, faulty):
    assert sorted(GentlemenThieves().check_face(Face(kind, "Any", traits=traits))) == faulty
