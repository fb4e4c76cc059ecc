"""The Celery app. `heists serve` embeds a worker; `heists worker` runs one by itself."""

import os
import sys
from typing import Any

import django
from celery import Celery, Task, signals
from django.apps import apps
from django.conf import settings
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# Celery's own Django fix-up reconnects to the database for every task, and puts the current folder on the import path.
# The receivers below do the rest of its job.
app = Celery("heists", fixups=[], task_cls="celery.contrib.django.task:DjangoTask")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks(lambda: [config.name for config in apps.get_app_configs()])
# Threads that never made an app of their own, such as those that answer requests, use the default.
app.set_default()


@signals.user_preload_options.connect
def _set_django_up(**kwargs: object) -> None:
    django.setup()


@signals.celeryd_init.connect
@signals.beat_init.connect
def _require_redis(**kwargs: object) -> None:
    if not settings.REDIS_URL:
        sys.exit("A separate worker or beat needs REDIS_URL. Without it, `heists serve` does their work itself.")


@signals.setup_logging.connect
def _keep_djangos_logging(**kwargs: object) -> None:
    """Celery leaves logging alone when this signal has a receiver."""


@signals.task_prerun.connect
@signals.task_postrun.connect
def _drop_broken_connections(task: "Task[Any, Any]", **kwargs: object) -> None:
    if not task.request.is_eager:
        close_old_connections()
