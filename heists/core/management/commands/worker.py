from functools import partial
from typing import Any

from celery import current_app
from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from heists.core import cpu, db, secret_key, signals
from heists.core.serving import startup

_WAITING = "Waiting for the database to answer, and for `heists serve` or `heists migrate` to bring it up to date."


class Command(BaseCommand):
    help = "Run a Celery worker. Needs REDIS_URL."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        queues = list(settings.HEISTS_QUEUE_THREADS)
        parser.add_argument("--queues", nargs="+", choices=queues, default=queues, help="Default: all of them.")

    def handle(self, *, queues: list[str], **options: Any) -> None:
        worker = current_app.Worker(
            queues=queues, quiet=True, without_gossip=True, without_heartbeat=True, without_mingle=True
        )
        secret_key.settle()
        startup.wait_for_migrations(on_wait=partial(self.stderr.write, _WAITING))
        signals.worker_starting.send(sender=None)
        self.stdout.write(f"The worker is starting, for: {', '.join(queues)}")
        self.stdout.flush()
        with cpu.child_processes():
            worker.start()
        db.checkpoint()
        raise SystemExit(worker.exitcode)
