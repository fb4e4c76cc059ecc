"""Periodic work. What is due lives in the database, and the sweep finds it about once a second.

A job must be quick, and harmless when two processes run it at once. It hands anything slow to a task.
"""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from django.db import InterfaceError, OperationalError

logger = logging.getLogger(__name__)


@dataclass
class _Schedule:
    every: float
    due_at: float = 0.0


_jobs: dict[Callable[[], object], _Schedule] = {}


def register(job: Callable[[], object], *, every: float = 0.0) -> None:
    """Run `job` in every sweep, or at most once in `every` seconds in each process. Call it from `AppConfig.ready`."""
    _jobs[job] = _Schedule(every)


def run() -> None:
    """One sweep. A job that fails never keeps the others from running."""
    for job, schedule in _jobs.items():
        now = time.monotonic()
        if now < schedule.due_at:
            continue
        schedule.due_at = now + schedule.every
        try:
            job()
        except (OperationalError, InterfaceError) as error:
            logger.error("The sweep cannot use the database: %s", error)
        except Exception:
            logger.exception("The sweep's job %r failed.", job)
