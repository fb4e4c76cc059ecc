from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from heists.accounts.services import sessions
from heists.core import installation, secret_key
from heists.core.serving import startup


class Command(BaseCommand):
    help = "Make a secret key in place of a lost one, and keep guests signed in."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        if settings.HEISTS_SECRET_KEY_IS_KEPT:
            raise CommandError("This installation has its secret key. A new one is made only when that is lost.")
        with startup.sole_server():
            if installation.is_in_use(connection):
                sessions.sign_guests_anew()
            secret_key.keep(settings.SECRET_KEY)  # Last, so that a run that is cut short can be repeated.
        self.stdout.write(
            f"Made {secret_key.path()}. Guests stay signed in. "
            "Accounts must sign in again in browsers, and the links in earlier mail no longer work."
        )
