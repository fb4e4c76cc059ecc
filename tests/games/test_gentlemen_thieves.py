"""Gentlemen Thieves over REST: late votes, hidden votes, blanks and handed-over choices."""

import pytest

from harness.rules import numbered_deck
from heists.decks.models import Blank, Deck
from heists.decks.services.cards import store_faces
from tests.games.support import Party, ok, refusal

KEY = "gentlemen_thieves"


def party_of(people, mode="classic", **settings):
    return Party(people, KEY, mode, options={"first_seat": 0}, **settings)


def move(party, person, action, step=None, **fields):
    return party.move(person, {"action": action, "step": step or party.game.step, "fields": fields})


def break_in(party, thief, gear=None):
    view = party.view(thief)
    building = view["actions"][0]["fields"][0]["options"][0]["value"]
    gear = gear or [view["table"]["hand"][0]["id"]]
    return ok(move(party, thief, "break_in", building=[building], gear=gear, plan="I knock."))


def test_a_vote_sent_after_the_tally_is_refused_and_changes_nothing(ai):
    party = party_of(3)
    thief, *voters = party.people
    step = break_in(party, thief)["step"]
    for voter in voters:
        ok(move(party, voter, "vote", vote=["no"]))
    break_in(party, voters[0])
    before = party.view(voters[1]), party.log()
    assert refusal(move(party, voters[1], "vote", step, vote=["yes"])) == (409, "stale_step")
    assert (party.view(voters[1]), party.log()) == before


def test_a_vote_for_a_plan_since_amended_is_refused_and_changes_nothing(ai):
    party = party_of(3)
    thief, voter, _ = party.people
    step = break_in(party, thief)["step"]
    ok(move(party, thief, "amend", plan="Twice."))
    before = party.view(voter), party.log()
    assert refusal(move(party, voter, "vote", step, vote=["no"])) == (409, "stale_step")
    assert (party.view(voter), party.log()) == before


def test_no_view_log_or_socket_tells_how_another_voted_before_the_vote_closes(ai, pushed):
    party = party_of(3)
    thief, voter, other = party.people
    break_in(party, thief)
    pushed.clear()
    ok(move(party, voter, "vote", vote=["yes"], reason="Marmalade"))
    views = [party.view(thief), party.view(other), party.watch()]
    views += [sent["view"] for _, sent in pushed if sent["type"] == "view" and sent["view"]["you"] != 1]
    assert len(views) == 6
    assert all((view["table"]["voted"], view["table"]["your_ballot"]) == ([1], None) for view in views)
    entry = party.log(other)[-1]
    assert (entry["action"], entry["text"], entry["data"]) == ("vote", "Bruno voted.", {"type": "vote_cast"})
    assert "Marmalade" not in str([views, party.log(other), party.watch("log")])
    ok(move(party, other, "vote", vote=["yes"]))
    assert "Marmalade" in party.log(thief)[-1]["text"]


def test_a_written_blank_keeps_its_text_exactly_and_reaches_the_curators(ai):
    deck = Deck.objects.create(ruleset=KEY, name="Just enough", status="published")
    store_faces(deck=deck, faces=numbered_deck(building=2, room=5, gear=8, loot=2))
    party = Party(2, KEY, decks=[deck.pk], options={"first_seat": 0, "jurors": 0})
    ada, bruno = party.people
    # The deal takes all the printed Gear, so the first card drawn is a blank.
    for thief, voter in ((ada, bruno), (bruno, ada)):
        break_in(party, thief)
        ok(move(party, voter, "vote", vote=["no"]))
    [blank] = [card["id"] for card in party.view(ada)["table"]["hand"] if card["title"] == "Blank Gear"]
    break_in(party, ada, [blank])
    title = "<img src=x onerror=alert(1)> {who}"
    ok(move(party, ada, "write_gear", title_1=title))
    assert party.view(bruno)["table"]["plan"]["cards"][0]["title"] == title
    assert title in party.log(bruno)[-1]["text"]
    assert Blank.objects.get(kind="gear").title == title


def test_a_defender_who_has_handed_over_minor_choices_still_votes_but_is_not_waited_on_for_a_room(ai):
    party = party_of(3)
    thief, defender, other = party.people
    ok(defender.request("PATCH", f"games/{party.id}/seat", {"delegates": True}))
    assert break_in(party, thief)["waiting_on"] == [1, 2]
    for voter in (defender, other):
        ok(move(party, voter, "vote", vote=["yes"]))
    assert (party.view()["phase"], party.view()["waiting_on"]) == ("stop_or_go_on", [0])


@pytest.mark.parametrize("mode", ["classic", "storyteller"])
def test_one_person_plays_a_whole_game_against_an_ai_thief_and_two_jurors(ai, caplog, mode):
    party = party_of(1, mode, bots=1)
    party.play_to_the_end()
    view = party.view()
    assert [seat["kind"] for seat in view["seats"]] == ["human", "bot", "judge", "judge"]
    assert view["status"] == "finished"
    assert set(view["winners"]) <= {0, 1}
    assert view["winners"] or not any(seat["points"] for seat in view["seats"])
    assert "The AI failed" not in caplog.text
