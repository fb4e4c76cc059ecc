"""Requests on real threads, with real commits. Each test holds whichever of them wins."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from heists.core import live
from heists.games import tasks
from heists.games.services import ai_jobs
from heists.games.services.ai_moves import run_job
from tests.games.support import Party, Person, ok, publish_deck, required_move

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _no_broker(monkeypatch):
    monkeypatch.setattr(tasks, "enqueue", lambda *args, **kwargs: None)


def at_once(*calls):
    barrier = Barrier(len(calls))

    def run(call):
        try:
            barrier.wait(60)
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def statuses(responses):
    return sorted(response.status_code for response in responses)


def plays(party, seat):
    return [
        entry for entry in party.watch("log")["results"] if (entry["seat"], entry["action"]) == (seat, "play_fixes")
    ]


def test_everyone_plays_at_the_same_instant_and_all_are_accepted():
    party = Party(8, options={"first_seat": 0})
    moves = [partial(party.move, person, required_move(party.view(person))) for person in party.people[1:]]
    version = party.view()["version"]

    answers = [ok(response) for response in at_once(*moves)]

    assert sorted(view["version"] for view in answers) == list(range(version + 1, version + 8))
    assert party.view()["waiting_on"] == [0]
    assert [len(plays(party, seat)) for seat in range(1, 8)] == [1] * 7


@pytest.mark.parametrize(("key", "expected"), [("k", [200] * 4), (None, [200, 409, 409, 409])])
def test_a_move_sent_four_times_at_once_counts_once(key, expected):
    party = Party(3, options={"first_seat": 0})
    bruno = party.people[1]
    headers = {"Authorization": f"Bearer {bruno.token}"} | ({"Idempotency-Key": key} if key else {})
    move = required_move(party.view(bruno))

    def send():
        return Client().post(f"/api/v1/games/{party.id}/moves", move, "application/json", headers=headers)

    assert statuses(at_once(*[send] * 4)) == expected
    assert len(plays(party, 1)) == 1


def test_the_last_seat_goes_to_one_of_those_who_reach_for_it():
    party = Party(1, bots=8, start=False)
    path = f"invites/{party.game.invite_code}/join"

    assert statuses(at_once(*[partial(Person(f"Guest {n}").post, path) for n in range(4)])) == [200, 409, 409, 409]
    assert len(party.view()["seats"]) == 10


def test_when_a_deadline_races_the_persons_own_move_exactly_one_counts():
    party = Party(3, options={"first_seat": 0}, turn_seconds=3600)
    bruno = party.people[1]
    move = required_move(party.view(bruno))
    party.game.seats.filter(number=1).update(due_at=timezone.now(), wake_at=timezone.now())
    timeout = partial(run_job, ai_jobs.Job(party.game.id))

    response, *_ = at_once(partial(party.move, bruno, move), timeout, timeout)

    (play,) = plays(party, 1)
    assert (response.status_code, play["timed_out"]) in [(200, False), (409, True)]


def test_a_verdict_that_races_the_chiefs_removal_scores_once():
    party = Party(3, mode="brainstorming", options={"first_seat": 1})
    party.play_step()
    chief = party.people[1]
    verdict = required_move(party.view(chief))
    stand_in = partial(run_job, ai_jobs.Job(party.game.id))

    at_once(partial(party.move, chief, verdict), partial(party.post, party.host, "kick", seat=1), stand_in)
    stand_in()

    view = party.view()
    assert (view["table"]["round"], sum(seat["points"] for seat in view["seats"])) == (2, 1)


def test_of_two_who_reach_for_the_lead_in_a_heist_one_is_refused_and_loses_no_card():
    party = Party(3, mode="heist", options={"first_seat": 0})
    while party.awaited() == [party.host]:
        party.play_step()
    crew = party.people[1:]
    views = [party.view(person) for person in crew]

    responses = at_once(
        *[partial(party.move, person, required_move(view)) for person, view in zip(crew, views, strict=True)]
    )

    assert statuses(responses) == [200, 409]
    late = [response.status_code for response in responses].index(409)
    assert party.view(crew[late])["table"]["hand"] == views[late]["table"]["hand"]


def test_a_move_is_acknowledged_when_only_its_announcement_fails(monkeypatch, caplog):
    party = Party(3, options={"first_seat": 0})
    monkeypatch.setattr(live, "listened_to", lambda *groups: 1 / 0)

    assert ok(party.move(party.people[1]))["waiting_on"] == [2]
    assert "ZeroDivisionError" in caplog.text


def test_a_double_click_opens_one_table():
    publish_deck("larceny")
    ada = Person("Ada")
    headers = {"Authorization": f"Bearer {ada.token}", "Idempotency-Key": "k"}
    body = {"ruleset": "larceny", "mode": "classic"}

    answers = at_once(*(partial(Client(headers=headers).post, "/api/v1/games", body, "application/json") for _ in "ab"))

    assert [ok(answer, 201)["id"] for answer in answers] == [game["id"] for game in ada.games()] * 2
