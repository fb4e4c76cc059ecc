from typing import Any

from django.core.management import CommandError, CommandParser
from django.core.management.commands import migrate
from django.db import DatabaseError, connection

from heists.core import installation, secret_key
from heists.core.backups.services import back_up_aside


class Command(migrate.Command):
    help = f"{migrate.Command.help} An SQLite database is backed up first."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="Do not back SQLite up first.")

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        if not only_looks:
            secret_key.settle()
        if connection.vendor == "sqlite" and not options["no_backup"] and not only_looks:
            # Naming a migration may unapply others, so that counts as a change even when none is pending.
            changes = options["migration_name"] or installation.has_pending_migrations(connection)
            if changes and installation.is_installed(connection):
                self._back_up()
        super().handle(*args, **options)

    def _back_up(self) -> None:
        try:
            path = back_up_aside(reason="before-migration")
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Nothing was migrated, because the backup before it failed: {error}") from None
        self.stdout.write(f"Saved a backup before migrating: {path}")
