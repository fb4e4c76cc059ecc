from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from heists.core.backups.archive import BackupError
from heists.core.backups.services import back_up


class Command(BaseCommand):
    help = "Save every account, deck and game to a file, also while the server runs."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="The file to write. An earlier backup there is replaced.")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            back_up(destination=file.absolute())
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except DatabaseError as error:
            raise CommandError(f"Nothing was saved: {error}") from None
        self.stdout.write(f"Saved {file}. It holds the secret key and everyone's accounts, so keep it private.")
