"""Backups. Whatever the database, a backup holds an SQLite file, so that migrations can bring an old one up to date."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone

from heists.core import versions
from heists.core.backups import archive, tables
from heists.core.backups.archive import BackupError

__all__ = ["BackupError", "back_up", "back_up_aside", "restore"]


def back_up(*, destination: Path) -> None:
    """Save one consistent moment, without holding up the games in play."""
    if not versions.is_installed(connection):
        raise BackupError(
            "This installation has no data yet. Are HEISTS_DATA_DIR and DATABASE_URL as the server has them?"
        )
    if destination.exists() and not archive.may_replace(destination):
        raise BackupError(f"{destination} exists and is not a Heists backup, so it was left alone.")
    # Beside the destination, so that the finished file moves into place in one step.
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".heists-backup-") as name:
        scratch = Path(name)
        if connection.vendor == "sqlite":
            _snapshot_sqlite(scratch)
        else:
            _snapshot_postgresql(scratch)
        archive.pack(scratch, secret_key=settings.SECRET_KEY).replace(destination)


def back_up_aside(*, reason: str) -> Path:
    """Back up into the data folder, before something that cannot be undone."""
    folder: Path = settings.HEISTS_DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    destination = folder / f"{timezone.now():%Y%m%d-%H%M%S-%f}-{reason}.zip"
    back_up(destination=destination)
    return destination


def restore(*, source: Path) -> str:
    """Load a backup into an installation with no accounts: all of it, or nothing. Returns the backup's secret key."""
    was_installed = versions.is_installed(connection)
    if was_installed and get_user_model()._base_manager.exists():
        raise BackupError("This installation already has accounts. Restore into an empty data folder or database.")
    with tempfile.TemporaryDirectory(dir=settings.HEISTS_DATA_DIR, prefix=".heists-restore-") as name:
        scratch = Path(name)
        secret_key = archive.unpack(source, scratch)
        with tables.migrated_sqlite(scratch) as saved:
            if versions.is_from_a_newer_version(saved):
                raise BackupError(f"{source} was made by a newer version of Heists. Upgrade, then restore it.")
            call_command("migrate", interactive=False, verbosity=0)
            if was_installed:  # It may hold decks that were imported from the command line.
                back_up_aside(reason="before-restore")
            tables.copy(source=saved, target=connection)
    _keep_secret_key(secret_key)
    return secret_key


def _snapshot_sqlite(folder: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(folder / archive.DATABASE)) as copy, connection.wrap_database_errors:
        connection.connection.backup(copy)


def _snapshot_postgresql(folder: Path) -> None:
    if versions.has_pending_migrations(connection) or versions.is_from_a_newer_version(connection):
        raise BackupError(
            "The database belongs to another version of Heists. Back it up with that one, or with pg_dump."
        )
    with tables.migrated_sqlite(folder) as copy, transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        tables.copy(source=connection, target=copy)


def _keep_secret_key(secret_key: str) -> None:
    """Sessions and the links in mail are signed with it."""
    with tempfile.NamedTemporaryFile("w", dir=settings.HEISTS_DATA_DIR, delete=False) as draft:
        draft.write(secret_key)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(settings.HEISTS_DATA_DIR / "secret_key")
