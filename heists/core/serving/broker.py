"""Celery's broker in a single process: kombu's memory transport, woken by each message instead of polling for it.

The only module that builds on kombu's internals.
"""

import threading
from queue import Empty
from typing import Any

from kombu.transport import memory

_arrival = threading.Event()


class Channel(memory.Channel):
    def _put(self, queue: str, message: object, **kwargs: object) -> None:
        super()._put(queue, message, **kwargs)
        _arrival.set()


class Transport(memory.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None, **kwargs: Any) -> None:
        assert self.cycle is not None
        while True:
            _arrival.clear()
            try:
                self.cycle.get(self._deliver)
            except Empty:
                if not _arrival.wait(timeout):
                    raise TimeoutError from None
            else:
                return
