"""What a TV tells the table, and what it may read."""

import pytest
from django.test import Client

from heists.games.live import broadcast, tv
from tests.games.support import Party, ok, refusal
from tests.games.test_same_room import play_until

pytestmark = pytest.mark.usefixtures("commits")


def report(party, screen="one", code=None, **changes):
    body = ok(party.get(party.host, "tv")) | {"screen": screen, "entry": 5, "scenes_left": 0, "beats": 1} | changes
    return Client().post(f"/api/v1/watch/{code or party.watch_code}/tv", body, content_type="application/json")


def test_the_table_hears_where_the_tv_is_and_the_game_does_not_change(pushed):
    party = Party()
    version = party.game.version
    ok(report(party, beats=2), 204)
    place = {"type": "tv", "entry": 5, "scenes_left": 0, "beats": 2}
    assert pushed[-1] == (broadcast.presence_group(party.game.id), place)
    assert party.game.version == version


def test_the_first_tv_leads_until_it_falls_silent(pushed, wait):
    party = Party()
    report(party, "first", beats=1)
    report(party, "second", beats=2)
    wait(tv.LAPSE_SECONDS + 1)
    assert tv.latest_message(party.game.id) is None
    report(party, "second", beats=3)
    assert [message["beats"] for _, message in pushed if message["type"] == "tv"] == [1, 3]


def test_a_report_needs_the_watch_code_and_a_real_place():
    party = Party()
    assert report(party, code="nothing").status_code == 404
    assert refusal(report(party, beats=-1)) == (400, "invalid")


def test_the_spectators_link_alone_cannot_hold_the_phones_back():
    party = Party()
    assert refusal(report(party, key="guess")) == (403, "wrong_tv_key")
    assert tv.latest_message(party.game.id) is None


def test_a_tv_keeps_its_key_in_a_rematch():
    party = Party()
    ok(party.post(party.host, "end"))
    ok(report(party, code=ok(party.post(party.host, "rematch"), 201)["watch_code"]), 204)


def test_a_spectator_gets_the_same_best_pitches_as_a_player():
    party = Party(mode="best_laid_plans", options={"rounds": 1})
    play_until(party, "over")
    best = ok(Client().get(f"/api/v1/watch/{party.watch_code}/highlights"))["results"]
    assert len(best) == 1
    assert best == ok(party.get(party.host, "replay"))["highlights"]
