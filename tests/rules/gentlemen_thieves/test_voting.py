import pytest

from harness.rules import NAMES
from heists.rules.engine import LEAVE, TAKE_SEAT, ActionNotAvailableError
from heists.rules.gentlemen_thieves.phases.discussion import MAX_CLARIFICATIONS, MAX_COMMENTS
from tests.rules.gentlemen_thieves.support import Thieves, ids

SOLO = ["human", "bot", "bot"]


def at_the_vote(players=3, **options):
    table = Thieves(players, **options)
    table.break_in()
    return table


def after_the_doubts():
    table = at_the_vote(SOLO)
    table.play_until("answer_doubts")
    return table


def test_everyone_but_the_thief_votes_the_defender_too():
    table = at_the_vote(4)
    assert table.waiting == [1, 2, 3]
    assert "vote" not in table.actions(0)


@pytest.mark.parametrize(
    ("votes", "passed"),
    [(["yes", "yes", "no"], True), (["no", "yes", "no"], False), (["yes", "yes", "no", "yes"], True)],
)
def test_a_plan_needs_more_votes_for_than_against_cast_in_any_order(votes, passed):
    table = at_the_vote(len(votes) + 1)
    for seat, vote in reversed(list(enumerate(votes, start=1))):
        table.play(seat, "vote", vote=[vote])
    assert table.state.phase == ("pick_room" if passed else "break_in")


def test_a_tied_vote_fails():
    table = at_the_vote()
    table.play(1, "vote", vote=["yes"])
    counted = table.play(2, "vote", vote=["no"])[1].event
    assert (counted.passed, table.thief, table.points) == (False, 1, [0, 0, 0])


def test_the_vote_stays_open_until_all_are_in_even_when_it_is_decided():
    table = at_the_vote(4)
    table.play(1, "vote", vote=["no"])
    table.play(2, "vote", vote=["no"])
    assert (table.state.phase, table.waiting, table.view().voted) == ("vote", [3], [1, 2])


@pytest.mark.parametrize("viewer", [0, 2, 3, None])
def test_nobody_can_tell_how_another_voted_before_the_vote_closes(viewer):
    one, other = at_the_vote(4), at_the_vote(4)
    one.play(1, "vote", vote=["yes"], reason="Splendid.")
    other.play(1, "vote", vote=["no"])
    assert one.sent(viewer) == other.sent(viewer)


def test_a_voter_sees_their_own_vote_and_can_take_it_back():
    table = at_the_vote()
    step = table.state.step
    table.play(1, "vote", vote=["yes"])
    assert table.view(1).your_ballot.choice == "yes"
    with pytest.raises(ActionNotAvailableError):
        table.play(1, "vote", vote=["no"])
    table.play(1, "take_back")
    assert (table.waiting, table.view(1).your_ballot, table.state.step) == ([1, 2], None, step)


def test_the_count_shows_every_vote_with_its_reason():
    table = at_the_vote()
    table.play(2, "vote", vote=["yes"], reason="Bold.")
    counted = table.play(1, "vote", vote=["no"], reason="Too loud.")[1]
    assert counted.text(NAMES).endswith("1 for, 1 against. Bruno: no. “Too loud.” Cleo: yes. “Bold.”")


def test_ai_voters_vote_last():
    table = at_the_vote(["human", "bot", "human"], jurors=1)
    assert (table.waiting, "vote" in table.actions(1)) == ([2], False)
    table.play(2, "vote")
    assert table.waiting == [1, 3]


@pytest.mark.parametrize(("players", "option", "jurors"), [(2, None, 2), (3, None, 0), (2, 0, 0), (6, 3, 3)])
def test_a_table_of_two_gets_two_jurors_unless_the_host_says_otherwise(players, option, jurors):
    assert len(Thieves(players, jurors=option).game.judges) == jurors


def test_a_juror_votes_but_holds_no_cards_and_has_no_building():
    table = at_the_vote(2)
    table.play(1, "vote", vote=["no"])
    assert (table.hand(2), len(table.view().street)) == ([], 2)
    table.vote("yes")
    assert table.state.phase == "pick_room"


def test_anyone_may_comment_and_only_the_defender_may_clarify():
    table = at_the_vote()
    assert [("comment" in table.actions(s), "clarify" in table.actions(s)) for s in range(3)] == [
        (True, False),
        (True, True),
        (True, False),
    ]


def test_talk_neither_clears_votes_nor_changes_the_step():
    table = at_the_vote()
    step = table.state.step
    table.play(2, "vote")
    table.play(1, "clarify", text="It is awake.")
    table.play(2, "comment", text="Oh dear.")
    view = table.view()
    assert [(said.seat, said.kind, said.text) for said in view.remarks] == [
        (1, "clarification", "It is awake."),
        (2, "comment", "Oh dear."),
    ]
    assert (view.voted, table.state.step) == ([2], step)


@pytest.mark.parametrize(("action", "limit"), [("comment", MAX_COMMENTS), ("clarify", MAX_CLARIFICATIONS)])
def test_a_seat_may_say_only_so_much_about_one_plan(action, limit):
    table = at_the_vote()
    for _ in range(limit):
        table.play(1, action)
    table.tell("amend")
    assert action not in table.actions(1)
    table.vote("yes")
    table.pick_room()
    table.tell("go_on")
    assert action in table.actions(1)


def test_an_amendment_adds_text_and_cards_and_clears_the_votes():
    table = at_the_vote()
    first, more, step = table.view().plan.cards[0].id, table.hand()[0], table.state.step
    table.play(1, "vote")
    table.tell("amend", gear=[more], plan="In my socks.")
    plan = table.view().plan
    assert (ids(plan.cards), plan.text, plan.amendments) == ([first, more], "I climb in.", ["In my socks."])
    assert table.waiting == [1, 2]
    assert table.state.step > step


def test_an_amendment_may_use_the_pool():
    table = at_the_vote()
    card = table.view().pool[0].id
    table.play(0, "take_from_pool", card=[card])
    table.tell("amend", gear=[card])
    assert card in ids(table.view().plan.cards)


def test_a_plan_can_be_amended_at_most_twice():
    table = at_the_vote()
    table.tell("amend")
    table.tell("amend")
    assert list(table.actions(0)) == ["comment"]


def test_where_only_ais_vote_they_first_raise_their_doubts():
    table = at_the_vote(SOLO, jurors=1)
    assert (table.state.phase, table.waiting) == ("raise_doubts", [1, 2, 3])
    table.play_until("answer_doubts")
    assert [said.kind for said in table.view().remarks] == ["doubt"] * 3
    assert table.waiting == [0]
    assert {"amend", "call_vote"} <= table.actions(0).keys()


def test_a_vote_that_the_thief_has_called_cannot_be_amended():
    table = after_the_doubts()
    table.play(0, "call_vote")
    assert (table.waiting, list(table.actions(0))) == ([1, 2], ["comment"])


def test_the_defender_alone_doubts_the_first_amendment_and_the_second_goes_straight_to_the_vote():
    table = after_the_doubts()
    table.tell("amend")
    assert (table.state.phase, table.waiting) == ("raise_doubts", [1])
    table.play(1, "doubt")
    table.tell("amend")
    assert table.state.phase == "vote"


def test_a_person_who_takes_a_voters_seat_ends_the_doubts_and_votes_first():
    table = after_the_doubts()
    table.arrange(2, TAKE_SEAT)
    assert (table.state.phase, table.waiting) == ("vote", [2])


def test_the_vote_of_someone_who_leaves_stands():
    table = at_the_vote()
    table.play(1, "vote", vote=["no"])
    table.arrange(1, LEAVE)
    assert table.play(2, "vote", vote=["yes"])[1].event.passed is False


def test_a_plan_that_passes_is_a_highlight_and_one_that_fails_is_not():
    table = at_the_vote()
    room = table.building().room
    table.tell("amend", plan="Quietly.")
    table.vote("yes")
    table.pick_room()
    table.tell("go_on")
    table.vote("no")
    highlights = [highlight for entry in table.log for highlight in entry.event.highlights()]
    assert [(one.seat, one.text, one.against) for one in highlights] == [(0, "I climb in. Quietly.", [room])]
