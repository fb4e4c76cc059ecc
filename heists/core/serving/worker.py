"""A Celery worker with threads of its own for each queue. The only module that builds on Celery's internals."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from queue import SimpleQueue
from typing import Any

from celery import current_app
from celery.concurrency.base import BasePool, apply_target
from django.conf import settings
from django.core.management import CommandError

logger = logging.getLogger(__name__)

START_SECONDS = 60
GRACE_SECONDS = 2

Jobs = SimpleQueue[Callable[[], object] | None]


class QueuePool(BasePool):
    """Celery's `threads` pool is shared by all queues, and waits at exit for however long a task takes."""

    body_can_be_buffer = True
    signal_safe = False

    def on_start(self) -> None:
        self._stopping = False
        self._queues: dict[str, Jobs] = {queue: Jobs() for queue in settings.HEISTS_QUEUE_THREADS}
        self._threads = {
            threading.Thread(target=self._work, args=(jobs,), name=f"{queue}-{number}", daemon=True): jobs
            for queue, jobs in self._queues.items()
            for number in range(settings.HEISTS_QUEUE_THREADS[queue])
        }
        for thread in self._threads:
            thread.start()

    def on_apply(
        self,
        target: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        callback: Callable[..., Any] | None = None,
        accept_callback: Callable[..., Any] | None = None,
        **options: object,
    ) -> None:
        _name, _id, request, *_ = args
        jobs = self._queues.get(request["delivery_info"]["routing_key"], self._queues["default"])
        jobs.put(partial(apply_target, target, args, kwargs, callback, accept_callback))

    def on_stop(self) -> None:
        """Running tasks get a moment to finish. Whatever is dropped, the sweep finds again."""
        self._stopping = True
        for jobs in self._threads.values():
            jobs.put(None)
        deadline = time.monotonic() + GRACE_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _work(self, jobs: Jobs) -> None:
        while (job := jobs.get()) and not self._stopping:
            try:
                job()
            except Exception:
                logger.exception("A task failed outside its own code.")


@contextmanager
def in_a_thread() -> Iterator[None]:
    ready = threading.Event()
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
    try:
        yield
    finally:
        worker.pool.stop()
