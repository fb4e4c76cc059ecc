"""Points belong to a seat, and words to whoever wrote them."""

import json

import pytest

from tests.games.support import Party, Person, ok

pytestmark = pytest.mark.usefixtures("ai")


def hand_on(party, seat):
    ok(party.post(party.host, "kick", seat=seat))
    party.people.append(late := Person("Late"))
    assert ok(party.join(late))["you"] == seat
    return late


def rule_for(party, pitch):
    view = party.view()
    (play,) = [play for pile in view["table"]["piles"] for play in pile["plays"] if play["pitch"] == pitch]
    form = next(action for action in view["actions"] if not action["optional"])
    fields = {form["fields"][0]["name"]: [play["id"]]}
    ok(party.move(party.host, {"action": form["name"], "step": view["step"], "fields": fields}))


def test_a_pitch_stays_its_writers_when_the_seat_changes_hands_before_the_verdict():
    party = Party(3, mode="brainstorming", options={"first_seat": 0})
    bruno = party.people[1]
    party.write(bruno, "By Bruno")
    late = hand_on(party, 1)
    party.write(party.people[2], "By Cleo")

    rule_for(party, "By Bruno")

    replay = ok(party.get(party.host, "replay"))
    (verdict,) = [entry for entry in replay["entries"] if entry["data"]["type"] == "verdict"]
    assert ("Bruno" in verdict["text"], "Late" in verdict["text"], verdict["names"][1]) == (True, False, "Bruno")
    assert [(one["name"], one["text"]) for one in replay["highlights"]] == [("Bruno", "By Bruno")]
    assert replay["seats"][1]["points"] == 1
    (theirs,), (his,) = (ok(person.get("me/export"))["games"] for person in (late, bruno))
    assert (theirs["moves"][0]["action"], theirs["contributions"]) == ("take_seat", [])
    assert [(one["text"], len(one["cards"])) for one in his["contributions"]] == [("By Bruno", 1)]


def test_a_votes_comment_stays_its_writers():
    party = Party(3, "gentlemen_thieves", options={"first_seat": 0})
    while party.people[1] not in party.awaited():
        party.write(party.host, "A plan")
    party.write(party.people[1], "No chance")
    hand_on(party, 1)

    party.write(party.people[2], "Maybe")

    (count,) = [entry["text"] for entry in party.log() if entry["action"] == "votes_counted"]
    assert ("Bruno" in count, "Late" in count) == (True, False)


def test_what_the_ai_writes_for_a_person_is_neither_their_best_pitch_nor_in_their_download(wait):
    party = Party(3, "gentlemen_thieves", options={"first_seat": 0}, turn_seconds=60)
    while party.awaited() == [party.host]:
        wait(61)
    for person in party.awaited():
        view = party.view(person)
        form = next(action for action in view["actions"] if not action["optional"])
        fields = {form["fields"][0]["name"]: ["yes"]}
        ok(party.move(person, {"action": form["name"], "step": view["step"], "fields": fields}))

    replay = ok(party.get(party.host, "replay"))
    (count,) = [entry for entry in replay["entries"] if entry["action"] == "votes_counted"]
    assert (count["data"]["passed"], count["names"][0], replay["highlights"]) == (True, "Ada's stand-in", [])
    assert json.dumps(count["data"]["plan"]["text"]) not in json.dumps(ok(party.host.get("me/export")))


def test_a_pitch_that_wins_twice_is_among_the_best_once():
    party = Party(3, options={"first_seat": 0})
    for person in party.awaited():
        party.write(person, "The same old trick")
    party.play_step()

    assert [one["text"] for one in ok(party.get(party.host, "replay"))["highlights"]] == ["The same old trick"]
