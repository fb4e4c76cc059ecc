"""The Celery worker and the sweep, as threads of the web process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import close_old_connections

from heists.core import signals, sweep
from heists.core.serving import worker

SWEEP_SECONDS = 1


@contextmanager
def background_work() -> Iterator[None]:
    signals.worker_starting.send(sender=None)
    stopping = threading.Event()
    with worker.in_a_thread():
        threading.Thread(target=_sweep_until, args=(stopping,), name="sweep", daemon=True).start()
        try:
            yield
        finally:
            stopping.set()


def _sweep_until(stopping: threading.Event) -> None:
    while not stopping.wait(SWEEP_SECONDS):
        close_old_connections()
        sweep.run()
