"""The file that holds the secret key. Sessions and the links in mail are signed with it."""

from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from heists.core import disk, installation, locks


def path() -> Path:
    return Path(settings.HEISTS_DATA_DIR, "secret_key")


def settle() -> None:
    """Keep the key that the settings made for want of one, unless the database was in use under another."""
    if settings.HEISTS_SECRET_KEY_IS_KEPT:
        return
    with locks.exclusive("secret_key", wait=float("inf")):
        if path().exists() and (key := path().read_text().strip()):  # Another process was first.
            settings.SECRET_KEY = key
        elif installation.is_in_use(connection):
            raise CommandError(
                f"The secret key {path()} is missing, and a new one would lock every guest out of their games. "
                "Put it back (each backup is a ZIP that holds a copy), or set HEISTS_SECRET_KEY to it. "
                "If it is lost for good, `heists newkey` makes a new one and keeps guests signed in."
            )
        else:
            keep(settings.SECRET_KEY)
    settings.HEISTS_SECRET_KEY_IS_KEPT = True


def keep(key: str) -> None:
    """Whole or not at all, and for its owner's eyes alone."""
    draft = path().with_suffix(".new")
    try:
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(key.encode())
            disk.flush(file)
        draft.replace(path())
    finally:
        draft.unlink(missing_ok=True)
