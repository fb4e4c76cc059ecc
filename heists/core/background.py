"""Queueing a task without depending on it."""

import logging
from typing import Any

from celery import Task
from kombu.exceptions import OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)


def enqueue(task: "Task[Any, Any]", *args: object, queue: str | None = None) -> None:
    """Queue `task` if the broker is there. The sweep finds whatever is missed, so a failure is only logged."""
    options: dict[str, Any] = {"queue": queue} if queue else {}
    try:
        task.apply_async(args, **options)
    except (OperationalError, RedisError, OSError) as error:
        logger.warning("%s was not queued, and waits for the sweep: %s", task.name, error)
