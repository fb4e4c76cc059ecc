import json

import pytest

from heists.ai.turn import turn_for
from heists.core.errors import Problem
from heists.decks.models import Blank, Flag
from heists.games import tasks
from heists.games.services.moves import ByAI, play_move
from heists.games.services.saving import changing
from heists.games.storage.loading import Table
from tests.games.support import Party, Person, ok, refusal, required_move

pytestmark = pytest.mark.usefixtures("commits")

WRITTEN = [("larceny", "classic"), ("larceny", "black_bag_job"), ("larceny", "heist"), ("gentlemen_thieves", "classic")]


def everything(party):
    """All that the host or a spectator can read."""
    routes = [ok(party.get(party.host, route)) for route in ("", "log", "chat", "reactions", "replay")]
    return json.dumps([routes, party.host.games(), [party.watch(route) for route in ("", "log", "chat")]])


@pytest.mark.parametrize("stage", ["lobby", "playing", "finished"])
def test_a_removal_changes_both_codes_and_bars_the_person(api, stage):
    party = Party(3, start=stage != "lobby", show_invite=True)
    if stage == "finished":
        ok(party.post(party.host, "end"))
    bruno, old = party.people[1], party.game

    view = ok(party.post(party.host, "kick", seat=1))

    assert stage == "finished" or "Bruno" not in [seat["name"] for seat in view["seats"]]
    for route in ("", "/log", "/chat"):
        assert api.get(f"/api/v1/watch/{old.watch_code}{route}").status_code == 404
    assert party.watch()["invite_code"] == view["invite_code"]
    assert Person("Bruno again").post(f"invites/{old.invite_code}/join").status_code == 404
    assert refusal(party.get(bruno)) == refusal(party.get(bruno, "log")) == (404, "removed")
    assert refusal(party.join(bruno)) == (403, "removed")
    assert bruno.games() == bruno.games("left=true") == []


def test_the_game_before_a_rematch_does_not_give_its_new_codes_away():
    party = Party(3)
    ok(party.post(party.host, "end"))
    again = ok(party.post(party.host, "rematch"), 201)

    new = ok(party.host.post(f"games/{again['id']}/kick", seat=1))

    assert party.view(party.people[1])["rematch"] is party.watch()["rematch"] is None
    assert refusal(party.join(Person("Bruno again"))) == (409, "game_over")
    assert party.view(party.people[2])["rematch"]["watch_code"] == new["watch_code"]


def test_a_removed_person_cannot_write_to_the_table_by_changing_their_name():
    party = Party(3)
    ok(party.post(party.host, "kick", seat=1))

    ok(party.people[1].request("PATCH", "me", {"name": "Insult"}))

    assert "Insult" not in everything(party)


def test_a_removed_persons_points_stay_with_the_seat():
    party = Party(3, options={"first_seat": 0})
    party.play_step()
    party.play_step()
    points = [seat["points"] for seat in party.view()["seats"]]

    view = ok(party.post(party.host, "kick", seat=points.index(max(points))))

    assert [seat["points"] for seat in view["seats"]] == points != [0, 0, 0]
    assert ok(party.post(party.host, "kick", seat=points.index(max(points)))) == view


@pytest.mark.parametrize("seat", [0, 2, 3])
def test_the_host_cannot_remove_themselves_a_judge_or_nobody(seat):
    party = Party(2, options={"chief": "ai"})

    assert list(ok(party.post(party.host, "kick", seat=seat), 400)["errors"]) == ["seat"]


@pytest.mark.parametrize(("ruleset", "mode"), WRITTEN)
def test_erasing_takes_one_persons_name_and_words_out_of_everything_and_the_game_goes_on(ai, ruleset, mode):
    party = Party(3, ruleset, mode, options={"first_seat": 0} | ({"rounds": 2} if ruleset == "larceny" else {}))
    ada, bruno, cleo = party.people
    ok(party.post(bruno, "chat", text="Rude remark."), 201)
    ok(party.post(cleo, "chat", text="Kind remark."), 201)
    while "Rude pitch" not in json.dumps(party.log()):
        person = min(party.awaited(), key=lambda person: person is not bruno)
        party.write(person, "Rude pitch" if person is bruno else "Kind pitch")

    view = ok(party.post(ada, "kick", seat=1, erase=True))

    assert view["erasures"] == 1
    for _ in range(2):
        assert [word for word in ("Bruno", "Rude", "Kind remark") if word in everything(party)] == ["Kind remark"]
        party.play_to_the_end()


def test_a_pitch_that_lies_face_down_is_erased_before_it_is_shown(ai):
    party = Party(3, options={"first_seat": 0})
    party.write(party.people[1], "Rude pitch")

    ok(party.post(party.host, "kick", seat=1, erase=True))
    party.write(party.people[2], "Kind pitch")

    assert ("Rude" in everything(party), "Kind" in everything(party)) == (False, True)


def test_a_ruling_that_the_ai_was_thinking_over_during_an_erasure_is_not_played(monkeypatch):
    monkeypatch.setattr(tasks, "enqueue", lambda *args, **kwargs: None)
    party = Party(3, options={"chief": "ai"})
    party.play_step()
    table = Table.read(party.game.id)
    thought = ByAI(turn_for(table.game.rules, table.play, 3).random_move(), table.seats[3].wake_at)

    ok(party.post(party.host, "kick", seat=1, erase=True))

    with pytest.raises(Problem, match="moved on"):
        play_move(game_id=table.game.id, step=table.game.step, by=thought)


def test_a_written_blank_is_erased_from_the_game_and_from_the_curators_queues(ai):
    party = Party(3, "gentlemen_thieves", options={"first_seat": 1})
    with changing(party.game.id) as table:
        gear, hand = table.play.state.gear_pile.cards, table.play.state.hands[1]
        blank = next(card for card in gear if "blank" in table.play.faces[card].tags)
        gear[gear.index(blank)], hand[0] = hand[0], blank
        table.game.state = table.game.rules.dump(table.play).decode()
    bruno = party.people[1]
    plan = required_move(party.view(bruno))
    ok(party.move(bruno, plan | {"fields": plan["fields"] | {"gear": [blank]}}))
    party.write(bruno, "Rude card")
    assert "Rude card" in everything(party)
    ok(party.post(party.host, "flags", card=blank), 204)
    assert Blank.objects.get().title == Flag.objects.get().title == "Rude card"

    ok(party.post(party.host, "kick", seat=1, erase=True))

    assert "Rude" not in everything(party)
    assert (Blank.objects.count(), Flag.objects.count()) == (0, 0)


@pytest.mark.parametrize("start", [False, True])
def test_the_host_can_erase_someone_who_was_removed_earlier(start):
    party = Party(3, start=start)
    ok(party.post(party.people[1], "chat", text="Rude remark."), 201)
    ok(party.post(party.host, "kick", seat=1))
    (former,) = ok(party.get(party.host, "former"))["results"]
    assert (former["name"], former["removed"], former["erased"]) == ("Bruno", True, False)
    assert refusal(party.post(party.people[2], f"former/{former['id']}/erase")) == (403, "host_only")

    ok(party.post(party.host, f"former/{former['id']}/erase"))

    assert [word for word in ("Bruno", "Rude") if word in everything(party)] == []


def test_a_second_kick_with_erase_reaches_the_person_and_not_the_character_in_their_place():
    party = Party(3)
    character = ok(party.post(party.host, "kick", seat=1))["seats"][1]["name"]

    view = ok(party.post(party.host, "kick", seat=1, erase=True))

    assert view["seats"][1]["name"] == character
    assert "Bruno" not in everything(party)
