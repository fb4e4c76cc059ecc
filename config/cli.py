"""The `heists` command: Django's command line, with plain words for a wrong setting or storage that fails."""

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


def main() -> None:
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
