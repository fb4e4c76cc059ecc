from typing import Any

from celery import current_app
from django.core.management import BaseCommand


class Command(BaseCommand):
    help = "Run Celery beat, which asks the workers for a sweep every second. Needs REDIS_URL."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        current_app.Beat(quiet=True).run()
