"""How a database's tables stand to this version's migrations."""

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def is_installed(database: BaseDatabaseWrapper) -> bool:
    return bool(MigrationRecorder(database).applied_migrations())


def has_pending_migrations(database: BaseDatabaseWrapper) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def is_from_a_newer_version(database: BaseDatabaseWrapper) -> bool:
    loader = MigrationLoader(database)
    squashed = {replaced for migration in loader.disk_migrations.values() for replaced in migration.replaces}
    return bool(set(loader.applied_migrations) - set(loader.disk_migrations) - squashed)
