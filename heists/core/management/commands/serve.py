import argparse
import shutil
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import segno
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from heists.core import cpu, db
from heists.core.backups import scratch
from heists.core.serving import addresses, embedded, startup
from heists.core.serving.server import Server


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Migrate, load the shipped decks and serve Heists."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", help="The address to listen on. Default: 127.0.0.1, or all of them with --lan.")
        parser.add_argument("--port", type=port_number, default=8000, help="Default: 8000. 0 takes any free port.")
        parser.add_argument("--lan", action="store_true", help="Let phones on this network in, and print a QR code.")
        parser.add_argument(
            "--no-worker", action="store_true", help="Leave tasks to `heists worker` and `heists beat`."
        )
        parser.add_argument("--access-log", action="store_true", help="Log every request.")

    def handle(
        self, *, host: str | None, port: int, lan: bool, no_worker: bool, access_log: bool, **options: Any
    ) -> None:
        if no_worker and not settings.REDIS_URL:
            raise CommandError("--no-worker needs REDIS_URL: without Redis, no other process can reach the tasks.")
        host = host or ("0.0.0.0" if lan else "127.0.0.1")
        with ExitStack() as stack:
            listener = stack.enter_context(addresses.listen(host, port))
            addresses.adopt(host, listener.getsockname()[1])
            startup.require_redis_to_answer()
            stack.enter_context(startup.sole_server())
            startup.prepare_database()
            scratch.clear_abandoned()
            has_admin = get_user_model().objects.filter(is_superuser=True).exists()
            connection.close()
            server = Server(access_log=access_log, on_ready=partial(self._announce, lan=lan, has_admin=has_admin))
            stack.enter_context(cpu.child_processes())
            if not no_worker:
                stack.enter_context(embedded.background_work())
            server.run([listener])
        db.checkpoint()
        self.stdout.write("Heists has stopped.")

    def _announce(self, *, lan: bool, has_admin: bool) -> None:
        url = settings.HEISTS_PUBLIC_URL
        self.stdout.write(self.style.SUCCESS(f"Heists is ready at {url}"))
        if lan and addresses.is_this_machine_only(url):
            self.stdout.write(
                self.style.WARNING("No other device can reach that address. Is this machine on a network?")
            )
        elif lan:
            self.stdout.write("Phones on the same network can scan this:")
            # Half blocks make the code small enough for any window, but not every terminal can encode them.
            segno.make_qr(url).terminal(sys.stdout, border=2, compact=sys.stdout.encoding.lower() == "utf-8")
        self.stdout.write(
            f"Games are kept in {'PostgreSQL' if connection.vendor == 'postgresql' else settings.HEISTS_DATA_DIR}"
        )
        if not has_admin:
            self.stdout.write(f"To curate decks at {url}/admin/, first run: {_program()} createsuperuser")
        self.stdout.write("Ctrl-C stops the server.")
        self.stdout.flush()


def _program() -> str:
    """The `heists` command beside this Python, which in a clone is not on the PATH."""
    script = Path(sys.executable).with_name("heists")
    return str(script) if script.exists() and shutil.which("heists") != str(script) else "heists"
