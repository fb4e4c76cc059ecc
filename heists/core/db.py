"""The one way to open a transaction that writes, and the last write of a process."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from django.db import OperationalError, transaction

from heists.core import disk

_WAIT_SECONDS = 30
_sqlite_writer = threading.Lock()


@contextmanager
def write_transaction() -> Iterator[None]:
    """`transaction.atomic()`, with SQLite's writers queued on a lock.

    SQLite has one writer at a time, and the others poll for their turn with ever longer sleeps. A lock hands the turn
    over at once.
    """
    try:
        with _queued_atomic():
            yield
    except OperationalError as error:
        if disk.is_full(error):
            disk.note_full()
        raise


@contextmanager
def _queued_atomic() -> Iterator[None]:
    connection = transaction.get_connection()
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with transaction.atomic():
            yield
        return
    if not _sqlite_writer.acquire(timeout=_WAIT_SECONDS):
        raise OperationalError("Timed out in the queue of writers.")
    with ExitStack() as turn:
        turn.callback(_sqlite_writer.release)
        with transaction.atomic():
            # The first callback, so that the next writer does not wait for this one's announcements.
            transaction.on_commit(turn.close)
            yield


def checkpoint() -> None:
    """Leave everything in SQLite's main file, so that a copy of it alone is whole. A full disk leaves it in the log."""
    connection = transaction.get_connection()
    if connection.vendor == "sqlite":
        with suppress(OperationalError), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
