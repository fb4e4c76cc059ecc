from datetime import datetime

import pytest
from django.core.cache import cache
from django.utils import timezone

from heists.games.services import ai_moves as ai_service
from heists.games.storage import selectors
from heists.rules.registry import RULESETS
from tests.games.support import Party, Person, ok, refusal, required_move

DAY = 24 * 3600


@pytest.fixture
def party(wait):
    """Ada is the Chief. Bruno and Cleo have a minute to play."""
    return Party(3, options={"first_seat": 0}, turn_seconds=60)


def time_left(party):
    due = [seat["due_at"] for seat in party.watch()["seats"]]
    return [at and (datetime.fromisoformat(at) - timezone.now()).total_seconds() for at in due]


def timeouts(party):
    return [entry["seat"] for entry in party.log() if entry["timed_out"]]


def test_only_the_people_who_are_awaited_have_a_deadline(party, wait):
    assert time_left(party) == [None, 60, 60]
    wait(10)
    ok(party.move(party.people[1]))

    assert time_left(party) == [None, None, 50]


def test_at_the_deadline_the_ai_makes_that_one_move_and_the_person_keeps_the_seat(party, wait):
    ok(party.move(party.people[1]))
    wait(59)
    assert timeouts(party) == []

    wait(1)
    wait(0)

    assert timeouts(party) == [2]
    view = party.view(party.people[2])
    assert (view["seats"][2]["kind"], view["waiting_on"]) == ("human", [0])


def test_after_an_outage_the_deadline_is_met_once_and_the_next_player_gets_their_full_time(party, wait):
    wait(30 * DAY)

    assert timeouts(party) == [1, 2]
    assert time_left(party) == [60, None, None]


def test_a_game_with_no_clock_never_expires(wait):
    party = Party(3)
    before = party.view()

    wait(1000 * DAY)

    assert party.view() == before
    assert refusal(party.post(party.host, "extend")) == (409, "action_not_available")


def test_a_take_back_keeps_the_deadline(party, wait):
    bruno = party.people[1]
    view = ok(party.move(bruno))
    wait(45)

    ok(party.move(bruno, {"action": "take_back", "step": view["step"]}))

    assert time_left(party) == [None, 15, 15]


def test_a_two_week_game_is_played_a_move_a_day(wait):
    party = Party(3, options={"rounds": 5}, turn_seconds=3 * DAY)
    began = timezone.now()

    while people := party.awaited():
        wait(DAY)
        cache.clear()  # All that a restart forgets.
        ok(party.move(people[0]))

    assert (timezone.now() - began).days == 15
    assert (party.view()["status"], timeouts(party)) == ("finished", [])


@pytest.mark.parametrize("mode", ["classic", "heist"])
def test_when_everyone_has_missed_three_deadlines_the_table_pauses_and_anyone_may_resume_it(wait, mode):
    party = Party(3, mode=mode, options={"rounds": 20}, turn_seconds=60)
    for _ in range(12):
        if party.game.status == "playing":
            assert min(party.game.seats.values_list("missed", flat=True)) < 3
            wait(60)

    view = party.view()
    assert (view["status"], view["unattended"], view["waiting_on"], view["actions"]) == ("paused", True, [], [])
    assert min(party.game.seats.values_list("missed", flat=True)) == 3
    wait(DAY)
    assert party.view() == view

    assert ok(party.post(party.people[2], "resume"))["status"] == "playing"
    wait(60)
    assert party.view()["status"] == "playing"


def test_one_person_who_keeps_playing_keeps_the_table_going(wait):
    party = Party(3, options={"rounds": 6}, turn_seconds=60)

    while party.game.status == "playing":
        ok(party.move(party.host)) if party.host in party.awaited() else wait(60)

    assert party.game.status == "finished"


def test_a_pause_stops_the_clock_and_only_the_host_ends_it(party, wait):
    move = required_move(party.view(party.people[1]))
    wait(50)
    paused = ok(party.post(party.host, "pause"))
    wait(DAY)

    assert (timeouts(party), time_left(party)) == ([], [None] * 3)
    assert ok(party.post(party.host, "pause")) == paused
    assert refusal(party.move(party.people[1], move)) == (409, "action_not_available")
    assert refusal(party.post(party.people[1], "resume")) == (403, "host_only")

    ok(party.post(party.host, "resume"))
    assert time_left(party) == [None, 60, 60]
    ok(party.move(party.people[1], move))


def test_the_host_extends_a_deadline_by_a_turn_or_by_some_seconds(party, wait):
    wait(50)
    ok(party.post(party.host, "extend"))
    ok(party.post(party.host, "extend", seconds=30))

    wait(99)
    assert (timeouts(party), time_left(party)) == ([], [None, 1, 1])
    wait(1)
    assert timeouts(party) == [1, 2]


def test_a_new_clock_starts_afresh_and_none_stops_it(party, wait):
    wait(50)
    ok(party.edit(party.host, turn_seconds=600))
    assert time_left(party) == [None, 600, 600]

    ok(party.edit(party.host, turn_seconds=None))
    wait(DAY)
    assert timeouts(party) == []


def test_the_host_skips_one_person_once_and_it_is_no_missed_deadline(party):
    step = party.view()["step"]

    ok(party.post(party.host, "skip", step=step, seat=2))

    assert (timeouts(party), party.view()["waiting_on"]) == ([2], [1])
    assert not party.game.seats.filter(missed__gt=0)
    assert refusal(party.post(party.host, "skip", step=step, seat=2)) == (409, "action_not_available")
    ok(party.post(party.host, "skip", step=step))
    assert refusal(party.post(party.host, "skip", step=step)) == (409, "stale_step")


@pytest.mark.parametrize("meanwhile", ["moves", "is given more time", "is paused"])
def test_a_late_timeout_changes_nothing(party, wait, monkeypatch, meanwhile):
    ok(party.move(party.people[1]))
    choose = ai_service._choose

    def think_while_things_change(*args, **kwargs):
        move = choose(*args, **kwargs)
        if meanwhile == "moves":
            ok(party.move(party.people[2]))
        else:
            ok(party.post(party.host, "pause" if meanwhile == "is paused" else "extend"))
        return move

    monkeypatch.setattr(ai_service, "_choose", think_while_things_change)
    wait(60)

    plays = [entry["timed_out"] for entry in party.log() if (entry["seat"], entry["action"]) == (2, "play_fixes")]
    assert plays == ([False] if meanwhile == "moves" else [])


def test_a_person_can_hand_minor_choices_to_the_ai_and_keeps_the_others(party, monkeypatch):
    ruleset = type(RULESETS["larceny"])
    verdict = party.game.step + 1
    monkeypatch.setattr(ruleset, "is_minor", lambda self, game: game.state.step >= verdict and game.state.chief == 0)
    for person in party.people:
        assert ok(person.request("PATCH", f"games/{party.id}/seat", {"delegates": True}))["delegates"]
    assert party.view()["waiting_on"] == [1, 2]

    party.play_step()

    assert party.view()["table"]["round"] == 2
    assert timeouts(party) == []


def test_my_games_come_most_urgent_first_and_say_what_they_ask(wait):
    me, *others = people = [Person(name) for name in ("Me", "Bruno", "Cleo")]

    def table(name, chief=1, **settings):
        wait(1)
        return Party(people, name=name, options={"first_seat": chief}, **settings)

    over = table("over")
    table("waits on others", chief=0, turn_seconds=30)
    table("no clock, older")
    table("tomorrow", turn_seconds=DAY)
    table("no clock, newer")
    table("in a minute", turn_seconds=60)
    Party(others, name="not mine", start=False)
    ok(over.post(me, "end"))

    games = me.games()
    urgent = ["in a minute", "tomorrow", "no clock, older", "no clock, newer"]
    assert [game["name"] for game in games] == [*urgent, "waits on others", "over"]
    assert [bool(game["asks"]) for game in games] == [True] * 4 + [False] * 2
    assert [game["name"] for game in me.games("waiting_on=me")] == urgent
    assert [(game["name"], game["winners"]) for game in me.games("status=finished")] == [("over", [])]
    assert len(me.games("status=open")) == 5
    assert me.games("limit=2&offset=2") == games[2:4]
    assert me.get("games?status=sleeping").status_code == 400
    assert selectors.waits().filter(user=me.user).count() == 4


def test_how_far_i_have_read_is_mine_and_never_goes_back(party):
    party.play_step()
    view = party.view()

    for number in (view["log_number"], 1):
        ok(party.post(party.host, "seen", number=number), 204)

    assert party.view() == view | {"seen": view["log_number"]}
    assert party.view(party.people[1])["seen"] == 0
    assert party.post(party.host, "seen", number=view["log_number"] + 1).status_code == 400
