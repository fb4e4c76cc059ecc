"""Locks between the processes of one installation. A process that dies lets go of its own."""

import time
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress

import filelock
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, Error, connection, connections


class LockHeldError(Exception):
    pass


def exclusive(name: str, *, wait: float) -> AbstractContextManager[None]:
    """Hold the named lock, or raise LockHeldError after `wait` seconds."""
    return _file_lock(name, wait) if connection.vendor == "sqlite" else _advisory_lock(name, wait)


@contextmanager
def _file_lock(name: str, wait: float) -> Iterator[None]:
    try:
        held = filelock.FileLock(settings.HEISTS_DATA_DIR / f"{name}.lock").acquire(timeout=wait)
    except filelock.Timeout:
        raise LockHeldError(name) from None
    with held:
        yield


@contextmanager
def _advisory_lock(name: str, wait: float) -> Iterator[None]:
    # The lock is a transaction's, on a connection that nothing else uses. A session's lock would outlive us behind a
    # pooler such as PgBouncer, which keeps the session open for its next client.
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder:
        holder.set_autocommit(False)
        deadline = time.monotonic() + wait
        with holder.cursor() as cursor:
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            key = zlib.crc32(name.encode())
            while not cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [key]).fetchone()[0]:
                if time.monotonic() >= deadline:
                    raise LockHeldError(name)
                time.sleep(0.1)
        try:
            yield
        finally:
            with suppress(Error):  # Closing alone would let go only a moment later.
                holder.rollback()
