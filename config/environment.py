"""Strict readers for the environment. A wrong value stops the start, and the message names the variable.

An empty variable counts as unset. Messages never quote a URL, which may hold a password.
"""

import ipaddress
import math
import os
import secrets
import tempfile
from email.utils import parseaddr
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def items(name: str, default: str = "") -> list[str]:
    return [item.strip() for item in text(name, default).split(",") if item.strip()]


def choice(name: str, *choices: str) -> str:
    """One of `choices`, the first being the default."""
    value = text(name, choices[0])
    if value.lower() not in choices:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(choices)}, not {value!r}.")
    return value.lower()


def integer(name: str, default: int, *, minimum: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < minimum:
        raise ImproperlyConfigured(f"{name} must be a whole number, {minimum} or more, not {value!r}.")
    return int(value)


def seconds(name: str, default: float) -> float:
    value = text(name, str(default))
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise ImproperlyConfigured(f"{name} must be a number of seconds above 0, not {value!r}.")
    return number


def choice_or_folder(name: str, *choices: str) -> str:
    value = text(name, choices[0])
    if value.lower() in choices:
        return value.lower()
    folder = Path(value).expanduser()
    if not folder.is_dir():
        raise ImproperlyConfigured(f"{name} must be {', '.join(choices)} or a folder, not {value!r}.")
    return str(folder.resolve())


def networks(name: str, default: str) -> list[str]:
    values = items(name, default)
    for value in values:
        try:
            ipaddress.ip_network(value)
        except ValueError:
            raise ImproperlyConfigured(f"{name} must list addresses or networks, not {value!r}.") from None
    return values


def sender(name: str, default: str) -> str:
    value = text(name, default)
    mailbox, _, domain = parseaddr(value)[1].partition("@")
    if text(name) and not (mailbox and domain and value.isprintable()):
        raise ImproperlyConfigured(f"{name} must look like Heists <heists@example.org>, not {value!r}.")
    return value


def _split(name: str, value: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    wrong = ImproperlyConfigured(f"{name} must look like {example}.")
    try:
        parts = urlsplit(value)
        _ = parts.port  # Reading the port is what checks it.
    except ValueError:
        raise wrong from None
    if parts.scheme not in schemes:
        raise wrong
    return parts


def url(name: str, *schemes: str, example: str) -> str:
    value = text(name)
    if value and not _split(name, value, schemes, example).hostname:
        raise ImproperlyConfigured(f"{name} must name a host, like {example}.")
    return value


def _origin(name: str, value: str) -> str:
    example = "https://heists.example.org, with no path"
    parts = _split(name, value, ("http", "https"), example)
    if not parts.hostname or parts.username or parts.path.strip("/") or parts.query or parts.fragment:
        raise ImproperlyConfigured(f"{name} must look like {example}.")
    # Browsers leave the default port out of Origin, and CSRF compares the two as text.
    return f"{parts.scheme}://{parts.netloc.lower()}".removesuffix(":443" if parts.scheme == "https" else ":80")


def origin(name: str) -> str:
    return _origin(name, text(name)) if text(name) else ""


def origins(name: str) -> list[str]:
    return [_origin(name, value) for value in items(name)]


def postgresql(name: str) -> dict[str, Any] | None:
    """An entry for DATABASES. The URL's query goes to libpq, as in `?sslmode=require`."""
    if not text(name):
        return None
    example = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE"
    parts = _split(name, text(name), ("postgres", "postgresql"), example)
    if not parts.path.strip("/"):
        raise ImproperlyConfigured(f"{name} must name a database, like {example}.")
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": unquote(parts.path.strip("/")),
        "USER": unquote(parts.username or ""),
        "PASSWORD": unquote(parts.password or ""),
        "HOST": unquote(parts.hostname or ""),
        "PORT": parts.port or "",
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"connect_timeout": 5, **dict(parse_qsl(parts.query))},
    }


def folder(name: str, default: Path) -> Path:
    path = Path(text(name, str(default))).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"{name}: {path} cannot be used as a folder ({error.strerror}).") from None
    return path


def secret_key(name: str, path: Path) -> str:
    """The variable, or else the key in `path`, which the first run makes and only its owner can read."""
    if key := text(name):
        if len(key) < 50:
            raise ImproperlyConfigured(f"{name} must be at least 50 random characters.")
        return key
    try:
        if not path.exists():
            _create_once(path, secrets.token_urlsafe(48))
        key = path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"The secret key {path} cannot be used ({error.strerror}).") from None
    if not key:
        raise ImproperlyConfigured(f"The secret key {path} is empty. Delete it to have a new one made.")
    return key


def _create_once(path: Path, content: str) -> None:
    # Linked into place whole, so that processes which start together all read the same key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            return
        except OSError:  # A file system without links.
            path.touch(mode=0o600)
            path.write_text(content)
