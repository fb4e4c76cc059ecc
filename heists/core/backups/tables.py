"""Copying every table from one database to another, of either kind."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from secrets import token_hex
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler

import heists
from heists.core.backups.archive import DATABASE, BackupError

BATCH = 500
ALIAS = "backup"


@contextmanager
def migrated_sqlite(folder: Path) -> Iterator[BaseDatabaseWrapper]:
    """The SQLite file in `folder`, made or brought up to date, as a second connection."""
    # In a process where it is the only database, so that no migration or signal can touch the real one.
    migration = subprocess.run(
        [sys.executable, "-m", "config", "migrate", "--no-input", "--no-backup", "--skip-checks"],
        cwd=Path(heists.__file__).parents[1],
        env={**os.environ, "HEISTS_DATA_DIR": str(folder), "DATABASE_URL": "", "HEISTS_SECRET_KEY": token_hex(32)},
        capture_output=True,
        text=True,
        check=False,
    )
    if migration.returncode:
        reason = migration.stderr.strip().rpartition("\n")[2].removeprefix("CommandError: ")
        raise BackupError(f"The backup's database cannot be used: {reason}")
    options = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / DATABASE}
    with closing(ConnectionHandler({"default": {}, ALIAS: options})[ALIAS]) as database:
        connections[ALIAS] = database
        try:
            yield database
        finally:
            del connections[ALIAS]


def copy(*, source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replace the target's rows with the source's, in one transaction. Foreign keys are checked when it ends."""
    stored = [model for model in apps.get_models(include_auto_created=True) if model._meta.can_migrate(target)]
    with transaction.atomic(using=target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), [model._meta.db_table for model in stored]):
            cursor.execute(statement)
        for model in stored:
            _copy_rows(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), stored):
            cursor.execute(statement)


def _copy_rows(model: type[models.Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    # Plain SQL, because bulk_create would stamp every auto_now field with today.
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    rows = model._base_manager.using(source.alias).values_list(*(field.attname for field in fields)).iterator(BATCH)
    with target.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(
                insert, [[_stored(*cell, target) for cell in zip(fields, row, strict=True)] for row in batch]
            )


def _stored(field: "models.Field[Any, Any]", value: object, target: BaseDatabaseWrapper) -> Any:
    # Not get_db_prep_save, which would turn a JSON null in a column that is never NULL into NULL.
    return None if value is None and field.null else field.get_db_prep_value(value, target)
