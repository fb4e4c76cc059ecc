"""An AI Chief's line for each play, and objections."""

import pytest

from heists.rules.engine import JOIN, TableFullError
from tests.rules.larceny.support import larceny, play_round, rule_for

CHIEF = 3


def lost_both(**options):
    """Two people and a bot, after a verdict for seat 1."""
    table = larceny(players=["human", "human", "bot"], **{"chief": "ai"} | options)
    table.play_until("judge")
    rule_for(table, 1, 1)
    return table


def test_an_ai_chief_answers_each_persons_play():
    table = larceny("brainstorming", ["human", "human", "bot"], chief="ai")
    table.play_until("judge")
    lines = {f"reply_{play.id}": f"Line {play.seat}." for play in table.state.plays}
    verdict = rule_for(table, 1, **lines)[0]
    assert {play.seat: play.reply for play in verdict.event.rulings[0].plays} == {0: "Line 0.", 1: "Line 1.", 2: ""}
    assert "“Line 0.”" in verdict.text("ABCD")


def test_a_person_who_is_chief_is_asked_only_for_winners_and_reasons():
    table = larceny("brainstorming")
    table.play_until("judge")
    assert [field.name for field in table.actions(0)["verdict"].fields] == ["winner_1", "reason_1"]


def test_the_ais_notice_reaches_each_player_once():
    table, replies = larceny("brainstorming", 2, chief="ai"), []
    for seats in ([0], [0, 1]):
        table.play_until("judge")
        unread = [play.id for play in table.state.plays if play.seat in seats]
        ruling = rule_for(table, 0, notice="Unread.", notice_for=unread)[0].event.rulings[0]
        replies.append({play.seat: play.reply for play in ruling.plays})
    assert replies == [{0: "Unread.", 1: ""}, {0: "", 1: "Unread."}]


def test_only_a_person_who_lost_may_object_and_it_is_optional():
    table = lost_both()
    assert [seat for seat in range(4) if "object" in table.actions(seat)] == [0]
    assert table.actions(0)["object"].optional
    assert len(table.options(0, "object", "play")) == 2


@pytest.mark.parametrize("options", [{"chief": "rotate", "first_seat": 2}, {"pitches": "off"}])
def test_there_is_no_objecting_to_a_player_or_at_a_poker_face_table(options):
    assert "object" not in lost_both(**options).actions(0)


@pytest.mark.parametrize(("ruling", "points"), [("uphold", [1, 3, 0, 0]), ("overrule", [0, 3, 0, 0])])
def test_an_upheld_objection_gains_a_point_and_costs_nobody_one(ruling, points):
    table = lost_both()
    table.play(0, "object", text="It bends.")
    assert table.view(CHIEF).objections[0].argument == "It bends."
    table.play(CHIEF, ruling)
    assert table.points == points


def test_the_round_goes_on_while_an_objection_is_heard():
    table = lost_both()
    step = table.state.step
    table.play(0, "object")
    table.play(1, "play_fixes")
    assert (table.waiting, table.state.step) == ([0, 2, CHIEF], step)


def test_the_chief_rules_on_an_objection_before_the_next_verdict():
    table = lost_both(rounds=2)
    table.play_until("judge")
    table.play(0, "object")
    assert list(table.actions(CHIEF)) == ["uphold", "overrule"]


def test_each_person_objects_once_a_game():
    table = lost_both()
    table.play(0, "object")
    table.play(CHIEF, "overrule")
    table.play_until("judge")
    rule_for(table, 2, 2)
    assert ["object" in table.actions(seat) for seat in (0, 1)] == [False, True]


def test_the_last_verdict_is_final():
    table = lost_both(rounds=1)
    assert (table.game.over, table.actions(0)) == (True, {})


def test_an_ai_crew_waits_once_a_round_for_a_person_who_is_chief():
    table = larceny("twist", ["human", "bot", "bot"], ai_waits=True)
    table.play(0, "add_detail")
    assert (table.waiting, table.actions(1)) == ([0], {})
    table.play(0, "send_in")
    table.play_until("second_fix")
    assert table.waiting == [1, 2]


@pytest.mark.parametrize("answer", ["argue", "rest_case"])
def test_an_ai_chief_hears_each_person_out_in_troubleshooters(answer):
    table = larceny("troubleshooters", ["human", "bot"], chief="ai", ai_waits=True)
    table.play_until("judge")
    assert table.waiting == [0]
    table.play(0, answer)
    assert table.waiting == [2]


def test_a_detail_or_an_argument_holds_up_no_table_that_did_not_ask_for_that():
    briefing = larceny("classic", ["human", "bot", "bot"])
    assert (briefing.waiting, list(briefing.actions(0))) == ([1, 2], ["add_detail"])
    hearing = larceny("troubleshooters", ["human", "bot"], chief="ai")
    hearing.play_until("judge")
    assert (hearing.waiting, list(hearing.actions(0))) == ([2], ["argue"])


def test_no_new_seat_is_added_in_the_last_round():
    table = larceny(rounds=2)
    play_round(table)
    with pytest.raises(TableFullError):
        table.arrange(3, JOIN)
