"""The backup file: a ZIP of a manifest, the database and the secret key."""

import zipfile
import zlib
from datetime import datetime
from pathlib import Path

import msgspec
from django.utils import timezone

from heists import __version__
from heists.core import disk

FORMAT = 1
DATABASE = "heists.sqlite3"
MANIFEST = "heists-backup.json"
SECRET_KEY = "secret_key"
MAX_SMALL_FILE_BYTES = 64 * 1024


class BackupError(Exception):
    """Its text is a sentence for the operator."""


class Manifest(msgspec.Struct):
    format: int
    version: str
    created_at: datetime


def pack(folder: Path, *, secret_key: str) -> Path:
    """Pack the database in `folder` into a file beside it that only its owner can read."""
    path = folder / "backup.zip"
    path.touch(mode=0o600)
    with path.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(MANIFEST, msgspec.json.encode(Manifest(FORMAT, __version__, timezone.now())))
            archive.writestr(SECRET_KEY, secret_key)
            archive.write(folder / DATABASE, DATABASE)
        disk.flush(file)
    return path


def unpack(path: Path, folder: Path) -> str:
    """Put the database into `folder`, and return the secret key."""
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = msgspec.json.decode(_read_small(archive, MANIFEST), type=Manifest)
            if manifest.format > FORMAT:
                raise BackupError(f"{path} was made by Heists {manifest.version}. Upgrade, then restore it.")
            archive.extract(DATABASE, folder)
            return _read_small(archive, SECRET_KEY).decode()
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, msgspec.DecodeError, UnicodeDecodeError):
        raise BackupError(f"{path} is not a Heists backup, or it is damaged.") from None


def _read_small(archive: zipfile.ZipFile, name: str) -> bytes:
    if archive.getinfo(name).file_size > MAX_SMALL_FILE_BYTES:
        raise zipfile.BadZipFile(name)
    with archive.open(name) as file:
        return file.read(MAX_SMALL_FILE_BYTES)


def may_replace(path: Path) -> bool:
    """Whether this is an earlier backup, or an empty file such as mktemp makes."""
    if not path.is_file():
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except zipfile.BadZipFile:
        return path.stat().st_size == 0
