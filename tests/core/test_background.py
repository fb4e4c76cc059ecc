import errno
import logging
import os
import threading
from concurrent.futures.process import BrokenProcessPool
from unittest import mock

import pytest
from kombu.exceptions import OperationalError

from harness.waiting import PATIENCE
from heists.core import background, cpu, sweep
from heists.core.logs import RedactingFormatter
from heists.core.serving.worker import QueuePool


def test_a_failing_job_does_not_keep_the_sweep_from_the_rest_and_a_rare_one_waits(monkeypatch, caplog):
    monkeypatch.setattr(sweep, "_jobs", {})
    ran = []
    sweep.register(lambda: 1 / 0)
    sweep.register(lambda: ran.append("always"))
    sweep.register(lambda: ran.append("hourly"), every=3600)
    sweep.run()
    sweep.run()
    assert ran == ["always", "hourly", "always"]
    assert "ZeroDivisionError" in caplog.text


def test_a_broker_that_is_away_does_not_fail_the_caller(caplog):
    task = mock.Mock(**{"apply_async.side_effect": OperationalError("refused")})
    background.enqueue(task, 1)
    assert "waits for the sweep" in caplog.text


def test_a_full_llm_queue_does_not_hold_up_the_default_one(settings):
    pool = QueuePool()
    pool.start()
    llm_may_answer, moved = threading.Event(), threading.Event()

    def submit(queue, function):
        request = {"delivery_info": {"routing_key": queue}}
        pool.apply_async(lambda *args: function(), ("name", "id", request), callback=lambda result: None)

    for _ in range(sum(settings.HEISTS_QUEUE_THREADS.values()) + 1):
        submit("llm", llm_may_answer.wait)
    submit("default", moved.set)
    assert moved.wait(PATIENCE)
    llm_may_answer.set()
    pool.stop()


def test_heavy_work_runs_in_a_child_that_is_replaced_when_it_dies():
    assert cpu.run(os.getpid) == os.getpid()
    with cpu.child_processes():
        with pytest.raises(BrokenProcessPool):
            cpu.run(os._exit, 1)
        assert cpu.run(os.getpid) != os.getpid()


@pytest.mark.parametrize(
    "text",
    [
        "redis://:hunter2@127.0.0.1:6379/0 refused",
        "postgresql://me:hunter2@127.0.0.1/heists",
        "Authorization: Bearer hunter2",
        "Incorrect API key: sk-hunter2hunter2",
        "GET /api/v1/invites/hunter2/join",
        "GET /ws/v1/watch/hunter2",
        "GET /account/confirm?token=hunter2",
    ],
)
def test_logs_mask_secrets_in_messages_and_tracebacks(text):
    error = ValueError(text)
    record = logging.LogRecord("heists", logging.ERROR, "", 0, "%s", (text,), (ValueError, error, None))
    line = RedactingFormatter().format(record)
    assert "hunter2" not in line
    assert line.count("***") == 2


def logged(message, error=None):
    trace = error and (type(error), error, None)
    return RedactingFormatter().format(logging.LogRecord("heists", logging.ERROR, "", 0, message, (), trace))


def test_a_players_text_can_neither_steer_the_terminal_nor_forge_a_line():
    assert logged("Den\x1b[2J\u202e\nERROR", ValueError("\x9bDen")) == "Den[2J ERROR\nValueError: Den"


def test_a_full_disk_is_logged_without_a_traceback():
    assert logged("A task failed.", OSError(errno.ENOSPC, "No space")) == "A task failed.\nThe disk is full."


def test_a_child_is_kept_while_it_is_in_use_and_replaced_once_it_has_been_idle(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    with cpu.child_processes():
        first = cpu.run(os.getpid)
        cpu.retire_idle_children()
        assert cpu.run(os.getpid) == first
        monkeypatch.setattr(cpu, "IDLE_SECONDS", 0)
        cpu.retire_idle_children()
        assert cpu.run(os.getpid) not in (first, os.getpid())
