"""Spoken tables, through the API."""

import pytest

from tests.games.support import Party, Person, ok, publish_deck, refusal, required_move

pytestmark = pytest.mark.usefixtures("commits")


def view_of(party, seat):
    return ok(party.get(party.people[seat]))


def move(party, seat, body):
    return party.people[seat].post(f"games/{party.id}/moves", **body)


def play_until(party, phase):
    while (view := view_of(party, 0))["phase"] != phase:
        seat = view["waiting_on"][0]
        ok(move(party, seat, required_move(view_of(party, seat))))
    return view


@pytest.mark.parametrize(("ruleset", "judge"), [("larceny", {"chief": "ai"}), ("gentlemen_thieves", {"jurors": 2})])
def test_spoken_pitches_with_an_ai_judge_are_a_400(ruleset, judge):
    publish_deck(ruleset)
    answer = Person("Ada").post("games", ruleset=ruleset, mode="classic", options={"pitches": "spoken", **judge})
    assert refusal(answer) == (400, "bad_options")


def test_the_host_moves_on_and_a_second_tap_skips_nobody():
    party = Party(4, options={"pitches": "spoken", "first_seat": 3, "rounds": 1})
    play_until(party, "pitch")
    view = ok(move(party, 0, required_move(view_of(party, 0))))
    assert view["table"]["floor"]["seat"] == 1
    assert [(action["name"], action["optional"]) for action in view["actions"]] == [("move_on", True)]
    move_on = {"action": "move_on", "step": view["step"]}
    assert refusal(move(party, 2, move_on)) == (409, "action_not_available")
    assert ok(move(party, 0, move_on))["table"]["floor"]["seat"] == 2
    assert refusal(move(party, 3, move_on)) == (409, "stale_step")


@pytest.mark.parametrize(("pitches", "texts"), [("spoken", ["", ""]), ("optional", [])])
def test_a_win_with_no_text_is_a_best_pitch_only_if_it_was_told_aloud(pitches, texts):
    party = Party(options={"pitches": pitches, "rounds": 1})
    play_until(party, "over")
    assert [best["text"] for best in ok(party.get(party.host, "replay"))["highlights"]] == texts
