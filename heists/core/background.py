"""Queueing a task without depending on it."""

import logging
from datetime import timedelta
from typing import Any

from celery import Task
from kombu.exceptions import OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=3)
"""How long a task holds the rows that it sends. If it is lost, they then fall due again."""
FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(minutes=15)


def retry_after(failures: int) -> timedelta:
    return min(FIRST_RETRY * (1 << min(failures, 10)), LONGEST_RETRY)


def enqueue(task: "Task[Any, Any]", *args: object, queue: str | None = None) -> None:
    """Queue `task` if the broker is there. The sweep finds whatever is missed, so a failure is only logged."""
    options: dict[str, Any] = {"queue": queue} if queue else {}
    try:
        task.apply_async(args, **options)
    except (OperationalError, RedisError, OSError) as error:
        logger.warning("%s was not queued, and waits for the sweep: %s", task.name, error)
