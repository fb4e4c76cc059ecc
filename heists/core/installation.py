"""What a database holds, and how its tables stand to this version's migrations."""

from django.contrib.auth import get_user_model
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def is_installed(database: BaseDatabaseWrapper) -> bool:
    return bool(MigrationRecorder(database).applied_migrations())


def is_in_use(database: BaseDatabaseWrapper) -> bool:
    """Whether it has an account or a guest."""
    users = get_user_model()._base_manager.using(database.alias)
    return users.model._meta.db_table in database.introspection.table_names() and users.exists()


def has_pending_migrations(database: BaseDatabaseWrapper) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def is_from_a_newer_version(database: BaseDatabaseWrapper) -> bool:
    loader = MigrationLoader(database)
    squashed = {replaced for migration in loader.disk_migrations.values() for replaced in migration.replaces}
    return bool(set(loader.applied_migrations) - set(loader.disk_migrations) - squashed)
