"""The data folder's disk: writing so that it lasts, and telling when it cannot be written."""

import errno
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# More than a move adds to SQLite's log.
_PROBE_BYTES = 256 * 1024
_WAS_FULL = "disk_was_full"
_REMEMBER_SECONDS = 10


def flush(file: IO[bytes]) -> None:
    file.flush()
    if sys.platform == "darwin":  # There, fsync stops at the drive's cache.
        import fcntl

        fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    else:
        os.fsync(file.fileno())


def try_writing() -> None:
    """Raises OSError if the data folder takes no more. Free space would not tell of a quota or a read-only disk."""
    with tempfile.TemporaryFile(dir=settings.HEISTS_DATA_DIR) as probe:
        probe.write(bytes(_PROBE_BYTES))


def is_full(error: BaseException | None) -> bool:
    """Whether this error, or one that led to it, came from a full disk."""
    while error is not None:
        sqlite_error = getattr(error, "sqlite_errorname", "")
        if sqlite_error == "SQLITE_FULL" or getattr(error, "sqlstate", None) == "53100":
            return True
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            return True
        if sqlite_error.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")):  # How it shows in SQLite's side files.
            try:
                try_writing()
            except OSError as refusal:
                return refusal.errno in _NO_ROOM
        error = error.__cause__ or error.__context__
    return False


def note_full() -> None:
    """PostgreSQL's disk is out of our sight, so all that we know of it is that a write failed."""
    with suppress(RedisError):
        cache.set(_WAS_FULL, True, _REMEMBER_SECONDS)


def was_just_full() -> bool:
    return bool(cache.get(_WAS_FULL))


def forbidden_path() -> Path | None:
    """The data folder, or a file of ours in it, that this user may not write."""
    folder: Path = settings.HEISTS_DATA_DIR
    if not os.access(folder, os.W_OK | os.X_OK):
        return folder
    files = [*folder.glob("heists.sqlite3*"), *folder.glob("*.lock")]
    return next((path for path in files if not os.access(path, os.R_OK | os.W_OK) and path.exists()), None)
