"""A request and its answer, as they pass between the event loop and a thread."""

import sys
from collections.abc import Iterable
from typing import Any, NamedTuple

from asgiref.typing import HTTPScope

from heists.core.errors import Problem
from heists.core.headers import plain_content_type, plain_cookies

Environ = dict[str, Any]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


def json_answer(body: bytes) -> Answer:
    return _own_answer(200, [(b"Content-Type", b"application/json")], body)


def problem_answer(problem: Problem) -> Answer:
    response = problem.as_response()
    return _own_answer(problem.status, encoded(response.items()), response.content)


def _own_answer(status: int, headers: list[tuple[bytes, bytes]], body: bytes) -> Answer:
    """One that passes no middleware."""
    return Answer(
        status, [*headers, (b"Content-Length", b"%d" % len(body)), (b"X-Content-Type-Options", b"nosniff")], body
    )


def encoded(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]


def environ_of(scope: HTTPScope) -> Environ:
    server_name, server_port = scope.get("server") or ("localhost", 80)
    client, _ = scope.get("client") or ("", 0)
    environ: Environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": server_name,
        "SERVER_PORT": str(server_port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": client,
        "wsgi.url_scheme": scope.get("scheme", "http"),
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # WSGI could not tell it from the same name with a dash, which a proxy may vouch for.
            continue
        name, value = raw_name.decode("latin-1").upper().replace("-", "_"), raw_value.decode("latin-1")
        if name in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[name] = value
        elif (key := f"HTTP_{name}") in environ:
            environ[key] += ("; " if name == "COOKIE" else ",") + value
        else:
            environ[key] = value
    if ";" in environ.get("CONTENT_TYPE", ""):
        environ["CONTENT_TYPE"] = plain_content_type(environ["CONTENT_TYPE"])
    if "HTTP_COOKIE" in environ:
        environ["HTTP_COOKIE"] = plain_cookies(environ["HTTP_COOKIE"])
    return environ
