"""Strict readers for the environment. A wrong value stops the start, and the message names the variable.

An empty variable counts as unset. Messages never quote a URL, which may hold a password.
"""

import ipaddress
import math
import os
import re
from email.utils import parseaddr
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urlencode, urlsplit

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


def _with_password_escaped(name: str) -> str:
    """People paste passwords as they are, and a /, # or ? in one would end the URL's host."""
    match = re.fullmatch(r"([\w+]+://[^/?#:]*:)(.*)(@[^@]*)", text(name))
    if match is None or re.search(r"\?\w+=", match[2]):  # That @ is in the query.
        return text(name)
    return match[1] + quote(match[2], safe="%") + match[3]


def url(name: str, *schemes: str, example: str) -> str:
    value = _with_password_escaped(name)
    if value and not _split(name, value, schemes, example).hostname:
        raise ImproperlyConfigured(f"{name} must name a host, like {example}.")
    return value


def redis(name: str) -> str:
    value = url(name, "redis", "rediss", example="redis://HOST:PORT/0")
    parts = urlsplit(value)
    if parts.scheme != "rediss":
        return value
    # Said in the URL, because Celery checks nothing unless it is told to.
    return parts._replace(query=urlencode({"ssl_cert_reqs": "required", **dict(parse_qsl(parts.query))})).geturl()


class Smtp(NamedTuple):
    host: str
    port: int
    user: str
    password: str
    tls: Literal["none", "starttls", "from_the_start"]


def smtp(name: str) -> Smtp | None:
    """A password goes only over TLS, whatever the scheme says."""
    example = "smtp://HOST:PORT, smtp+tls://USER:PASSWORD@HOST:PORT or smtps://USER:PASSWORD@HOST:PORT"
    if not (value := url(name, "smtp", "smtp+tls", "smtps", "smtp+ssl", example=example)):
        return None
    parts = urlsplit(value)
    asked = {key.lower() for key, flag in parse_qsl(parts.query) if flag.lower() not in ("false", "0", "no", "off")}
    login = unquote(parts.username or ""), unquote(parts.password or "")
    host = parts.hostname or ""
    wants_tls = parts.scheme == "smtp+tls" or "tls" in asked
    if parts.scheme in ("smtps", "smtp+ssl") or "ssl" in asked or parts.port == 465:
        return Smtp(host, parts.port or 465, *login, "from_the_start")
    return Smtp(
        host, parts.port or (587 if wants_tls else 25), *login, "starttls" if wants_tls or any(login) else "none"
    )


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
    parts = _split(name, _with_password_escaped(name), ("postgres", "postgresql"), example)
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
    """The variable, or else the key in `path`, or else nothing."""
    if key := text(name):
        if len(key) < 50:
            raise ImproperlyConfigured(f"{name} must be at least 50 random characters.")
        return key
    try:
        return path.read_text(errors="replace").strip()
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise ImproperlyConfigured(f"The secret key {path} cannot be used ({error.strerror}).") from None
