"""A Celery pool with threads of its own for each queue."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any

from celery.concurrency.base import BasePool, apply_target
from django.conf import settings

logger = logging.getLogger(__name__)

GRACE_SECONDS = 2

Lane = SimpleQueue[Callable[[], object] | None]


class QueuePool(BasePool):
    """Celery's `threads` pool is shared by all queues, and waits at exit for however long a task takes."""

    body_can_be_buffer = True
    signal_safe = False

    def on_start(self) -> None:
        self._stopping = False
        self._lanes: dict[str, Lane] = {queue: Lane() for queue in settings.HEISTS_QUEUE_THREADS}
        self._threads = {
            threading.Thread(target=self._work, args=(lane,), name=f"{queue}-{number}", daemon=True): lane
            for queue, lane in self._lanes.items()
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
        lane = self._lanes.get(request["delivery_info"]["routing_key"], self._lanes["default"])
        lane.put(partial(apply_target, target, args, kwargs, callback, accept_callback))

    def on_stop(self) -> None:
        """Running tasks get a moment to finish. Whatever is dropped, the sweep finds again."""
        self._stopping = True
        for lane in self._threads.values():
            lane.put(None)
        deadline = time.monotonic() + GRACE_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _work(self, lane: Lane) -> None:
        while (job := lane.get()) and not self._stopping:
            try:
                job()
            except Exception:
                logger.exception("A task failed outside its own code.")
