# Imported with the settings, so that every @shared_task binds to this app.
from config.celery import app as celery_app

__all__ = ["celery_app"]
