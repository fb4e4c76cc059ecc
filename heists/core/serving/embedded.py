"""The Celery worker and the sweep, as threads of the web process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery import current_app
from django.core.management import CommandError
from django.db import close_old_connections

from heists.core import signals, sweep

START_SECONDS = 60
SWEEP_SECONDS = 1


@contextmanager
def background_work() -> Iterator[None]:
    signals.worker_starting.send(sender=None)
    ready, stopping = threading.Event(), threading.Event()
    worker: Any = current_app.WorkController(
        hostname="embedded",
        ready_callback=lambda consumer: ready.set(),
        use_eventloop=False,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    threading.Thread(target=worker.start, name="celery", daemon=True).start()
    if not ready.wait(START_SECONDS):
        raise CommandError("The worker did not start. The log above says why.")
    threading.Thread(target=_sweep_until, args=(stopping,), name="sweep", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
        worker.pool.stop()


def _sweep_until(stopping: threading.Event) -> None:
    while not stopping.wait(SWEEP_SECONDS):
        close_old_connections()
        sweep.run()
