import json
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone

from heists.core import live, sweep


@pytest.fixture
def commits(db, monkeypatch):
    """Each outermost write acts as a commit would, inside a test that is rolled back, which is far quicker."""
    depth = len(connection.savepoint_ids)
    leave = transaction.Atomic.__exit__

    def leave_and_run_callbacks(self, *failure):
        leave(self, *failure)
        if connection.in_atomic_block and len(connection.savepoint_ids) == depth:
            callbacks, connection.run_on_commit = connection.run_on_commit, []
            for _, callback, _ in callbacks:
                callback()

    monkeypatch.setattr(transaction.Atomic, "__exit__", leave_and_run_callbacks)


@pytest.fixture
def ai(commits, eager_tasks):
    """AI seats move as soon as they owe a move."""


@pytest.fixture
def wait(ai, time_machine):
    """Let some seconds pass, and then run the sweep. Between calls the clock stands still."""
    time_machine.move_to("2030-01-01T12:00:00Z", tick=False)

    def wait(seconds):
        time_machine.move_to(timezone.now() + timedelta(seconds=seconds), tick=False)
        sweep.run()

    return wait


@pytest.fixture
def pushed(commits, monkeypatch):
    """Everything that would be sent to sockets, as (group, message), if every group had a listener."""
    sent = []
    monkeypatch.setattr(live, "listened_to", lambda *groups: groups)
    monkeypatch.setattr(live, "publish_all", lambda texts: sent.extend((to, json.loads(text)) for to, text in texts))
    return sent
