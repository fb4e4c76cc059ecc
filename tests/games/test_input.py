"""Repeats, wrong codes, floods and characters that are not text."""

import json

import pytest

from heists.games.services import talk
from tests.games.support import Party, Person, ok, publish_deck, refusal, required_move

pytestmark = pytest.mark.usefixtures("commits")

HOSTILE = "a\x1b[2J\u202eb\x9b"


def test_a_table_asked_for_twice_under_one_key_is_made_once():
    publish_deck("larceny")
    ada, bruno = Person("Ada"), Person("Bruno")

    def create(person, mode="classic"):
        return person.request("POST", "games", {"ruleset": "larceny", "mode": mode}, **{"Idempotency-Key": "k"})

    assert ok(create(ada), 201) == ok(create(ada), 201)
    assert refusal(create(ada, "twist")) == (409, "key_reused")
    assert [ok(create(bruno), 201)["id"]] != [game["id"] for game in ada.games()]
    assert len(ada.games()) == 1


def test_control_and_direction_characters_are_dropped_from_names_chat_and_moves():
    party = Party(3, name=HOSTILE, options={"first_seat": 0})

    said = ok(party.post(party.host, "chat", text=HOSTILE), 201)
    for person in party.awaited():
        view = party.write(person, HOSTILE)

    pitches = {play["pitch"] for pile in view["table"]["piles"] for play in pile["plays"]}
    assert {view["name"], said["text"], *pitches} == {"a[2Jb"}
    assert party.post(party.host, "chat", text="\u202e").status_code == 400


def test_a_texts_length_is_that_of_what_was_sent():
    party = Party(3, mode="best_laid_plans", options={"first_seat": 0})
    move = required_move(party.view(party.people[1]))

    too_long = party.move(party.people[1], move | {"fields": move["fields"] | {"pitch": "a" + "\u202e" * 5000}})

    assert refusal(too_long) == (400, "bad_filling")
    assert "\\u202e" not in json.dumps(party.write(party.people[1], "\u202e"))


def test_each_person_has_only_so_much_chat_once_the_game_is_over(monkeypatch):
    monkeypatch.setattr(talk, "MAX_MESSAGES_AFTER_THE_END", 2)
    party = Party(3)
    for _ in range(3):
        ok(party.post(party.host, "chat", text="Before."), 201)
    ok(party.post(party.host, "end"))

    assert [party.post(party.host, "chat", text="After.").status_code for _ in range(3)] == [201, 201, 409]
    ok(party.post(party.people[1], "chat", text="After."), 201)


def test_wrong_codes_shut_out_the_right_invite_only_in_a_flood_and_a_link_never(api, settings, time_machine):
    time_machine.move_to("2030-01-01T12:00:00Z", tick=False)
    party = Party(1, start=False)
    settings.HEISTS_RATE_LIMITS = True
    settings.HEISTS_RATES = settings.HEISTS_RATES | {"invite_guess": (2, 600), "invite_flood": (5, 600)}

    def look(code):
        return api.get(f"/api/v1/invites/{code}").status_code

    assert [look("WRONG") for _ in range(4)] == [404, 404, 429, 429]
    assert look(party.game.invite_code) == 200
    assert [look("WRONG"), look(party.game.invite_code)] == [429, 429]
    assert party.watch()["id"] == party.id
