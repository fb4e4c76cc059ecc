"""The `heists` command: Django's command line, with plain words for a wrong setting or storage that fails."""

import atexit
import os
import sys
from importlib import import_module

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import DatabaseError

from heists import __version__

# Django's own commands that expect tables, which on a first run are not there yet. Ours see to that themselves.
NEED_TABLES = {
    "changepassword",
    "clearsessions",
    "createsuperuser",
    "dumpdata",
    "flush",
    "loaddata",
    "remove_stale_contenttypes",
    "runserver",
    "shell",
}
RUN_MODELS_IN_THREADS = {"serve", "worker"}


def main() -> None:
    status = 1
    if RUN_MODELS_IN_THREADS.intersection(sys.argv[1:2]):
        # Before any library registers its own, so that it runs after them all.
        atexit.register(lambda: _exit_without_teardown(status))
    try:
        _run()
        status = 0
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
        raise


def _exit_without_teardown(status: int) -> None:
    """Python's own would abort the process if a thread were still inside a model's native code."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


def _run() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(f"Heists {__version__}")
        return
    # Not setdefault: a shell set up for another Django project must not redirect this one.
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        import_module("config.settings")
    except ImproperlyConfigured as error:
        sys.exit(f"Heists cannot start: {error}")
    django.setup()
    from heists.core.serving import startup

    try:
        if NEED_TABLES.intersection(sys.argv[1:2]) and not {"-h", "--help"}.intersection(sys.argv):
            startup.prepare_first_run()
        execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(130)
    except (CommandError, DatabaseError, ImproperlyConfigured, OSError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"CommandError: {startup.explain(error)}")
