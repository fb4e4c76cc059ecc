"""The Celery worker and the sweep, as threads of the web process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery import current_app
from django.db import close_old_connections

from heists.core import cpu, signals, sweep

SWEEP_SECONDS = 1


@contextmanager
def background_work() -> Iterator[None]:
    signals.worker_starting.send(sender=None)
    worker: Any = current_app.WorkController(
        hostname="embedded", use_eventloop=False, without_gossip=True, without_heartbeat=True, without_mingle=True
    )
    stopping = threading.Event()
    with cpu.child_processes():
        threading.Thread(target=worker.start, name="celery", daemon=True).start()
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
