"""No table is stuck for want of its host, or of anyone."""

import pytest

from heists.decks.models import UseBatch
from heists.games import tasks
from heists.games.live import presence
from tests.games.support import Party, ok, refusal

pytestmark = pytest.mark.usefixtures("wait")

DAY = 24 * 3600


@pytest.fixture(autouse=True)
def long_since_started(monkeypatch):
    monkeypatch.setattr(presence, "_started", 0)


def skip(party, person, **body):
    return party.post(person, "skip", step=party.game.step, **body)


def test_anyone_may_resume_once_the_host_has_been_away_for_two_minutes(wait):
    party = Party(3)
    bruno = party.people[1]
    assert ok(party.post(party.host, "pause"))["pause"] == {"reason": "host", "by": 0}
    wait(100)
    party.log(party.host)
    wait(119)
    assert refusal(party.post(bruno, "resume")) == (403, "host_only")

    wait(2)

    assert ok(party.get(bruno, "presence"))["may_resume"]
    view = ok(party.post(bruno, "resume"))
    assert (view["status"], view["pause"]) == ("playing", None)


def test_while_the_host_is_away_anyone_may_skip_a_seat_that_is_away_too(wait):
    party = Party(4, options={"first_seat": 1})
    _, bruno, cleo, _ = party.people
    assert refusal(skip(party, bruno, seat=0)) == (403, "host_only")
    wait(121)
    party.view(cleo)

    assert ok(party.get(bruno, "presence")) == {"online": [], "away": [0, 3], "may_resume": False, "may_skip": [0, 3]}
    assert refusal(skip(party, bruno, seat=2)) == (403, "host_only")
    ok(skip(party, bruno))

    assert party.view(bruno)["waiting_on"] == [2]
    assert [(entry["seat"], entry["timed_out"]) for entry in party.log(bruno) if entry["skipped"]] == [
        (0, True),
        (3, True),
    ]


def test_at_a_slow_table_a_host_who_is_away_keeps_their_say(wait):
    party = Party(3, options={"first_seat": 1}, turn_seconds=3600)
    wait(121)
    assert refusal(skip(party, party.people[1], seat=0)) == (403, "host_only")

    ok(party.post(party.host, "pause"))
    wait(121)

    assert refusal(party.post(party.people[1], "resume")) == (403, "host_only")


def test_a_missed_deadline_is_no_skip_and_its_player_is_shown_it(wait):
    party = Party(3, options={"first_seat": 0}, turn_seconds=60)

    wait(61)

    assert {entry["skipped"] for entry in party.log() if entry["timed_out"]} == {False}
    assert [party.view(person)["missed"] for person in party.people] == [0, 1, 1]


@pytest.mark.parametrize("start", [False, True])
def test_a_long_idle_table_counts_against_nothing_and_anyone_can_pick_it_up(wait, settings, start):
    party = Party(3, start=start)
    before = party.view()
    settings.HEISTS_RATE_LIMITS, settings.HEISTS_MAX_OPEN_TABLES = True, 1
    wait(29 * DAY)
    tasks.find_idle_tables()
    assert refusal(party.host.post("games", ruleset="larceny", mode="classic")) == (409, "too_many_tables")

    wait(2 * DAY)
    tasks.find_idle_tables()

    assert (party.view()["put_away"], party.view()["waiting_on"], party.host.games("status=open")) == (True, [], [])
    assert [game["id"] for game in party.host.games("status=put_away")] == [party.id]
    assert not UseBatch.objects.filter(held_for=party.id).exists()
    ok(party.host.post("games", ruleset="larceny", mode="classic"), 201)
    ok(party.post(party.people[1], "resume"))
    assert party.view() | {"version": 0} == before | {"version": 0}


def test_a_table_where_people_still_talk_is_not_idle(wait):
    party = Party(3)
    wait(20 * DAY)
    ok(party.post(party.host, "chat", text="Soon, I promise."), 201)
    wait(20 * DAY)

    tasks.find_idle_tables()

    assert party.view()["status"] == "playing"
