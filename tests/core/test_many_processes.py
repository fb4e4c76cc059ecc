import time
from contextlib import nullcontext
from unittest.mock import Mock

import pytest
from django.db import OperationalError, connection

from harness.cluster import cluster
from heists.core import installation, locks
from heists.core.serving import startup
from tests.support.sockets import open_socket, receive_view
from tests.support.tables import LiveTable, required_move

IDLE_SECONDS = 30


@pytest.mark.live
@pytest.mark.services
def test_games_play_across_two_web_processes_and_a_worker_and_an_idle_socket_still_hears(tmp_path, postgresql, redis):
    with cluster(tmp_path, postgresql, redis, webs=2) as heists:
        first, second = heists.webs
        magpie, odile = first.guest("Magpie"), second.guest("Odile")
        lobby = magpie.post("games", json={"ruleset": "larceny", "mode": "classic"}).json()
        with open_socket(first, f"/ws/v1/games/{lobby['id']}", magpie) as idle:
            receive_view(idle)
            idle_since = time.monotonic()

            table = LiveTable([magpie, odile])
            with open_socket(second, f"/ws/v1/games/{table.id}", magpie) as listener:
                last = table.play_to_the_end()
                assert receive_view(listener, version=last["version"]) == last
            table.assert_each_move_is_logged_once()

            time.sleep(max(0, idle_since + IDLE_SECONDS - time.monotonic()))
            joined = odile.post(f"invites/{lobby['invite_code']}/join").json()
            assert [seat["name"] for seat in receive_view(idle, version=joined["version"])["seats"]] == [
                "Magpie",
                "Odile",
            ]
        assert "Traceback" not in heists.worker.log  # It started beside the first migration.
        assert [process.stop() for process in (second, heists.worker, heists.beat)] == [0, 0, 0]

        redis.kill()
        table = LiveTable([magpie])
        assert magpie.post(f"games/{table.id}/moves", json=required_move(table.view())).status_code == 200
        assert magpie.get(f"{first.url}/healthz").status_code == 503


@pytest.mark.django_db(transaction=True)
def test_a_worker_waits_until_the_database_answers_and_is_migrated(monkeypatch):
    pending, told = Mock(side_effect=[OperationalError, True, True, False]), Mock()
    monkeypatch.setattr(installation, "has_pending_migrations", pending)
    monkeypatch.setattr(startup, "time", Mock())

    startup.wait_for_migrations(on_wait=told)

    assert (pending.call_count, told.call_count) == (4, 1)


@pytest.mark.django_db
def test_a_lock_between_processes_has_one_holder_at_a_time():
    with locks.exclusive("test", wait=0), pytest.raises(locks.LockHeldError), locks.exclusive("test", wait=0):
        pass
    with locks.exclusive("test", wait=60):
        pass


@pytest.mark.django_db
def test_a_lock_never_stays_with_a_session_that_a_pooler_keeps_open(monkeypatch):
    pooled = []
    monkeypatch.setattr(locks, "closing", lambda session: nullcontext(pooled.append(session) or session))
    for _ in range(2):
        with locks.exclusive("test", wait=0):
            pass
    for session in pooled:
        session.close()
    assert len(pooled) == (2 if connection.vendor == "postgresql" else 0)
