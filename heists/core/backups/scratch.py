"""Hidden working folders. Each holds a copy of the database, so none may outlast its process for long."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
from django.conf import settings

_PREFIXES = (".heists-backup-", ".heists-restore-")
_LOCK = "in-use.lock"


@contextmanager
def folder_in(parent: Path) -> Iterator[Path]:
    clear_abandoned(parent)
    with tempfile.TemporaryDirectory(dir=parent, prefix=_PREFIXES[0]) as name, filelock.FileLock(Path(name, _LOCK)):
        folder = Path(name)
        # A link in the data folder, by which a later run finds it wherever it is.
        link = Path(settings.HEISTS_DATA_DIR, f"{folder.name}.link")
        with suppress(OSError):  # A full data folder must not prevent a backup to another disk.
            link.symlink_to(folder)
        try:
            yield folder
        finally:
            with suppress(OSError):
                link.unlink()


def clear_abandoned(*also_in: Path) -> None:
    """Delete the folders of backups and restores that were killed."""
    data: Path = settings.HEISTS_DATA_DIR
    for parent in (data, data / "backups", *also_in):
        for found in parent.glob(".heists-*"):
            with suppress(OSError):  # It is in use, or another user's.
                _delete(found.resolve())
                found.unlink(missing_ok=True)


def _delete(folder: Path) -> None:
    if not folder.name.startswith(_PREFIXES):
        raise PermissionError(folder)
    if folder.exists():
        filelock.FileLock(folder / _LOCK).acquire(blocking=False).lock.release()
        shutil.rmtree(folder)
