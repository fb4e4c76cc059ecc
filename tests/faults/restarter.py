"""Runs a `heists` command in a child. On SIGUSR1 it kills that with SIGKILL, and starts another.

Most of a start is importing and loading the judge's model. That is done once, before the fork and before any
connection is made. Waits that would last minutes are cut to seconds.
"""

import gc
import os
import signal
import sys
from datetime import timedelta
from importlib import import_module

LEASE_SECONDS = 3
READY = "is ready"
IMPORTED_LATE = ("celery.apps.beat", "celery.apps.worker", "kombu.transport.redis", "django.db.migrations.executor")


def load():
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    import celery.signals
    import django

    import config.settings
    from heists.core import background

    config.settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    background.LEASE, background.FIRST_RETRY = timedelta(seconds=LEASE_SECONDS), timedelta(seconds=1)
    django.setup()

    from heists.accounts.services import outbox
    from heists.core import sweep
    from heists.games.services import ai_jobs
    from heists.judging.services import reader_loader
    from heists.notifications import tasks, timing

    timing.GRACE.update(dict.fromkeys(timing.GRACE, timedelta(0)))
    sweep.register(outbox.queue_due)
    sweep.register(tasks.find_and_send)
    for started in (celery.signals.worker_ready, celery.signals.beat_init):
        started.connect(lambda **_: print(sys.argv[1], READY, file=sys.__stdout__, flush=True), weak=False)
    ai_jobs.LEASE_SECONDS = 1
    for module in ("config.cli", "config.urls", f"heists.core.management.commands.{sys.argv[1]}", *IMPORTED_LATE):
        import_module(module)
    celery.current_app.loader.import_default_modules()
    if sys.argv[1] != "beat" and "--no-worker" not in sys.argv:
        reader_loader().wait()
    gc.freeze()


def main():
    awaited = {signal.SIGUSR1, signal.SIGCHLD}
    signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
    load()
    while child := os.fork():
        while signal.sigwait(awaited) == signal.SIGCHLD:
            if os.waitpid(child, os.WNOHANG)[0]:
                sys.exit("It stopped by itself.")
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, awaited)
    import_module("config.cli").main()


if __name__ == "__main__":
    main()
