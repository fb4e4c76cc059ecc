"""What must be true of the database before a process serves from it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.db import connection
from redis import RedisError

from heists.core import signals, versions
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
    with locks.exclusive("prepare", wait=float("inf")):
        if versions.is_from_a_newer_version(connection):
            raise CommandError(
                "This database was last used by a newer version of Heists. Upgrade, or restore a backup."
            )
        if versions.has_pending_migrations(connection):
            call_command("migrate", interactive=False, verbosity=0)
        signals.database_ready.send(sender=None)
