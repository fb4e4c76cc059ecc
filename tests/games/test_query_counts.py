"""The statements of each hot route, the token's look-up included. One more is a cost to every player."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from heists.games import tasks
from heists.games.models import Seat
from heists.games.storage import selectors
from heists.games.storage.loading import Table
from tests.games.support import Party, Person, ok, required_move

pytestmark = pytest.mark.usefixtures("commits")


@contextmanager
def statements(count):
    with CaptureQueriesContext(connection) as captured:
        yield
    ran = [query["sql"] for query in captured if "SAVEPOINT" not in query["sql"]]
    assert len(ran) == count, "\n".join(sql[:120] for sql in ran)


@pytest.fixture
def party():
    party = Party(5, options={"first_seat": 0}, turn_seconds=60)
    party.view()  # The game's faces are read once, and kept.
    return party


@pytest.mark.parametrize(("key", "count"), [(None, 6), ("k", 7)])
def test_a_move_costs_the_same_however_many_are_listening(party, pushed, key, count):
    move = required_move(party.view(party.people[1]))

    # It reads the token, the game, its seats and the key, and writes the game, the seats and the log.
    with statements(count):
        ok(party.move(party.people[1], move, key=key))


def test_a_vote(party):
    party.play_step()
    fan, view = Person("Fan"), party.watch()
    route, entry = f"watch/{party.watch_code}/votes", view["audience"]["options"][0]["value"]

    with statements(8):
        ok(fan.post(route, step=view["step"], entry=entry), 201)


def test_a_view(party):
    with statements(4):
        party.view()


def test_my_games_however_many_there_are(party):
    for _ in range(3):
        Party(party.people)

    with statements(4):
        assert len(party.host.games()) == 4


@pytest.mark.parametrize(("route", "count"), [("log", 4), ("chat", 3)])
def test_the_log_and_the_chat_are_read_without_the_snapshot(party, monkeypatch, route, count):
    party.play_step()
    for person in party.people:
        ok(party.post(person, "chat", text="Hello."), 201)
    monkeypatch.delattr(Table, "play")

    with statements(count):
        assert len(ok(party.get(party.host, route))["results"]) >= 5


def test_a_sweep_with_nothing_due(party):
    with statements(1):
        tasks.queue_due_moves()


@pytest.mark.sqlite
def test_the_sweep_the_notices_and_my_games_never_scan_a_table(party):
    for seats in (Seat.objects.filter(wake_at__lte=party.game.created_at), selectors.waits(), selectors.my_seats(1)):
        scans = [line for line in seats.explain().splitlines() if "SCAN" in line and "seats_awaited" not in line]
        assert scans == []
