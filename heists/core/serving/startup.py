"""What must be true of the database before a process serves from it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

from heists.core import signals
from heists.core.serving import locks


@contextmanager
def sole_server() -> Iterator[None]:
    """Without Redis, the sockets of a second process would never hear of the moves made in the first."""
    with ExitStack() as stack:
        if not settings.REDIS_URL:
            try:
                # The wait is for a server that is just stopping.
                stack.enter_context(locks.exclusive("server", wait=2))
            except locks.LockHeldError:
                message = "Another Heists process is using this database. Stop it, or set REDIS_URL to run several."
                raise CommandError(message) from None
        yield


def has_pending_migrations(database: BaseDatabaseWrapper) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def prepare_database() -> None:
    with locks.exclusive("prepare", wait=float("inf")):
        if has_pending_migrations(connection):
            call_command("migrate", interactive=False, verbosity=0)
        signals.database_ready.send(sender=None)
