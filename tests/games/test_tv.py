"""What a TV tells the table, and what it may read."""

import pytest
from django.test import Client

from heists.games.live import broadcast, tv
from tests.games.support import Party, ok, refusal
from tests.games.test_same_room import play_until

pytestmark = pytest.mark.usefixtures("commits")


def report(code, screen="one", **place):
    body = {"screen": screen, "entry": 5, "scenes_left": 0, "beats": 1} | place
    return Client().post(f"/api/v1/watch/{code}/tv", body, content_type="application/json")


def test_the_table_hears_where_the_tv_is_and_the_game_does_not_change(pushed):
    party = Party()
    version = party.game.version
    ok(report(party.watch_code, beats=2), 204)
    place = {"type": "tv", "entry": 5, "scenes_left": 0, "beats": 2}
    assert pushed[-1] == (broadcast.presence_group(party.game.id), place)
    assert party.game.version == version


def test_the_first_tv_leads_until_it_falls_silent(pushed, wait):
    party = Party()
    report(party.watch_code, "first", beats=1)
    report(party.watch_code, "second", beats=2)
    wait(tv.LAPSE_SECONDS + 1)
    assert tv.latest_message(party.game.id) is None
    report(party.watch_code, "second", beats=3)
    assert [message["beats"] for _, message in pushed if message["type"] == "tv"] == [1, 3]


def test_a_report_needs_the_watch_code_and_a_real_place():
    assert report("nothing").status_code == 404
    assert refusal(report(Party().watch_code, beats=-1)) == (400, "invalid")


def test_a_spectator_gets_the_same_best_pitches_as_a_player():
    party = Party(mode="best_laid_plans", options={"rounds": 1})
    play_until(party, "over")
    best = ok(Client().get(f"/api/v1/watch/{party.watch_code}/highlights"))["results"]
    assert len(best) == 1
    assert best == ok(party.get(party.host, "replay"))["highlights"]
