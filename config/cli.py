"""The `heists` command: Django's command line, with plain words for a wrong setting."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from heists import __version__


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
    try:
        execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(130)
