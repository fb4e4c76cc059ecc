"""The Celery app. `heists serve` embeds a worker; `heists worker` runs one by itself."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("heists")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Threads that never made an app of their own, such as those that answer requests, use the default.
app.set_default()
