"""What must be true of the database before a process serves from it."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.db import DatabaseError, OperationalError, connection
from redis import RedisError

from heists.core import disk, installation, locks, secret_key, signals


@contextmanager
def sole_server() -> Iterator[None]:
    """Without Redis, the sockets of a second process would never hear of the moves made in the first."""
    with ExitStack() as stack:
        if not settings.REDIS_URL:
            try:
                # The wait is for a server that is just stopping.
                stack.enter_context(locks.exclusive("server", wait=2))
            except locks.LockHeldError:
                message = "Heists is already running on this database. Stop it first: several processes need REDIS_URL."
                raise CommandError(message) from None
        yield


def require_redis_to_answer() -> None:
    try:
        cache.get("start")
    except RedisError as error:
        raise CommandError(f"Cannot use Redis (REDIS_URL): {error}") from None


def prepare_database() -> None:
    """Migrate and load the shipped decks, one process at a time."""
    if connection.vendor == "sqlite" and (path := disk.forbidden_path()):
        raise CommandError(_cannot_write(path))  # SQLite would open the file to read, and fail at the first move.
    secret_key.settle()
    with locks.exclusive("prepare", wait=float("inf")):
        if installation.is_from_a_newer_version(connection):
            raise CommandError(
                "This database was last used by a newer version of Heists. Upgrade, or restore a backup."
            )
        if installation.has_pending_migrations(connection):
            call_command("migrate", interactive=False, verbosity=0)
        signals.database_ready.send(sender=None)


def prepare_first_run() -> None:
    """As `prepare_database`, but an installed database is not migrated, since an older server may be using it."""
    if installation.is_installed(connection):
        secret_key.settle()
    else:
        prepare_database()


def wait_for_migrations(*, on_wait: Callable[[], object]) -> None:
    """A task that ran beside a migration would fail on missing tables, or deadlock with it."""
    if not _is_migrated():
        on_wait()
        while not _is_migrated():
            time.sleep(1)


def _is_migrated() -> bool:
    try:
        return not installation.has_pending_migrations(connection)
    except OperationalError:  # The database may be starting too.
        return False
    finally:
        connection.close()


def explain(error: Exception) -> str:
    """What to tell the operator when a command cannot use its storage."""
    if isinstance(error, CommandError):
        return str(error)
    if disk.is_full(error):
        return "The disk is full. Make room, then try again."
    is_sqlite = connection.vendor == "sqlite"
    if (is_sqlite or isinstance(error, OSError)) and (path := disk.forbidden_path()):
        return _cannot_write(path)
    if isinstance(error, DatabaseError):
        return f"Cannot use the database ({connection.settings_dict['NAME'] if is_sqlite else 'DATABASE_URL'}): {error}"
    return str(error)


def _cannot_write(path: Path) -> str:
    return f"Cannot write to {path}. Let this user write to it, or set HEISTS_DATA_DIR to another folder."
