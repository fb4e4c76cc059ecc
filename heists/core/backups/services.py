"""Making a backup, and restoring one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone

from heists.core import installation, secret_key
from heists.core.backups import archive, scratch, tables
from heists.core.backups.archive import BackupError


def back_up(*, destination: Path) -> None:
    """Save one consistent moment, without holding up the games in play."""
    if not installation.is_installed(connection):
        raise BackupError(
            "This installation has no data yet. Are HEISTS_DATA_DIR and DATABASE_URL as the server has them?"
        )
    if destination.exists() and not archive.may_replace(destination):
        raise BackupError(f"{destination} exists and is not a Heists backup, so it was left alone.")
    secret_key.settle()
    # Beside the destination, so that the finished file moves into place in one step.
    with scratch.folder_in(destination.parent) as folder:
        if connection.vendor == "sqlite":
            _snapshot_sqlite(folder)
        else:
            _snapshot_postgresql(folder)
        archive.pack(folder, secret_key=settings.SECRET_KEY).replace(destination)


def back_up_aside(*, reason: str) -> Path:
    """Back up into the data folder, before something that cannot be undone."""
    folder: Path = settings.HEISTS_DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    destination = folder / f"{timezone.now():%Y%m%d-%H%M%S-%f}-{reason}.zip"
    back_up(destination=destination)
    return destination


def restore(*, source: Path) -> str:
    """Load a backup into an installation with no accounts: all of it, or nothing. Returns the backup's secret key."""
    was_installed = installation.is_installed(connection)
    if installation.is_in_use(connection):
        raise BackupError("This installation already has accounts. Restore into an empty data folder or database.")
    with scratch.folder_in(settings.HEISTS_DATA_DIR) as folder:
        key = archive.unpack(source, folder)
        with tables.migrated_sqlite(folder) as saved:
            if installation.is_from_a_newer_version(saved):
                raise BackupError(f"{source} was made by a newer version of Heists. Upgrade, then restore it.")
            call_command("migrate", interactive=False, verbosity=0)
            if was_installed:  # It may hold decks that were imported from the command line.
                back_up_aside(reason="before-restore")
            secret_key.keep(key)  # First, so that no kill can leave the rows under another key.
            tables.copy(source=saved, target=connection)
    return key


def _snapshot_sqlite(folder: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(folder / archive.DATABASE)) as copy, connection.wrap_database_errors:
        connection.connection.backup(copy)


def _snapshot_postgresql(folder: Path) -> None:
    if installation.has_pending_migrations(connection) or installation.is_from_a_newer_version(connection):
        raise BackupError(
            "The database belongs to another version of Heists. Back it up with that one, or with pg_dump."
        )
    with tables.migrated_sqlite(folder) as copy, transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        tables.copy(source=connection, target=copy)
