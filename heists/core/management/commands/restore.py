from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from heists.core.backups.archive import BackupError
from heists.core.backups.services import restore
from heists.core.serving import startup


class Command(BaseCommand):
    help = "Load a backup into an empty installation, on SQLite or PostgreSQL."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="A file that `heists backup` wrote.")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with startup.sole_server():
                secret_key = restore(source=file)
        except BackupError as error:
            raise CommandError(error) from None
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Nothing was restored from {file}. {startup.explain(error)}") from None
        self.stdout.write(f"Restored {file}.")
        if settings.HEISTS_SECRET_KEY_IS_SET and secret_key != settings.SECRET_KEY:
            self.stderr.write(
                "HEISTS_SECRET_KEY is not the backup's key, so browsers will be signed out and guests locked out. "
                f"Set it to the key in {settings.HEISTS_DATA_DIR / 'secret_key'}."
            )
