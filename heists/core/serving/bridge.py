"""Django's WSGI handler behind an ASGI server.

Django's ASGI handler opens a thread and a database connection for each request. Here a fixed pool keeps its
connections, and a request crosses to it and back just once: the event loop reads the whole body first and writes the
whole answer after, so a slow client never holds a thread.
"""

import asyncio
import sys
import threading
from collections.abc import Callable, Iterable
from io import BytesIO
from queue import SimpleQueue
from typing import Any, NamedTuple

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from django.conf import settings

from heists.core import errors

Environ = dict[str, Any]
WSGIApplication = Callable[[Environ, Any], Iterable[bytes]]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class _TooLargeError(Exception):
    pass


class WSGIBridge:
    def __init__(self, application: WSGIApplication, *, threads: int) -> None:
        self._application = application
        self._requests: SimpleQueue[tuple[Environ, asyncio.Future[Answer]]] = SimpleQueue()
        for number in range(threads):
            threading.Thread(target=self._work, name=f"http-{number}", daemon=True).start()

    async def __call__(self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        environ = _environ(scope)
        is_admin = scope["path"].startswith("/admin/")
        limit = settings.HEISTS_MAX_UPLOAD_BYTES if is_admin else settings.HEISTS_MAX_JSON_BYTES
        try:
            body = await _read_body(receive, declared=int(environ.get("CONTENT_LENGTH", 0)), limit=limit)
        except _TooLargeError:
            refusal = errors.too_large(limit).as_response()
            answer = Answer(refusal.status_code, _encode(refusal.items()), refusal.content)
        else:
            if body is None:
                return
            environ["wsgi.input"] = BytesIO(body)
            environ["CONTENT_LENGTH"] = str(len(body))
            future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
            self._requests.put((environ, future))
            answer = await future
        await send(
            {"type": "http.response.start", "status": answer.status, "headers": answer.headers, "trailers": False}
        )
        await send({"type": "http.response.body", "body": answer.body, "more_body": False})

    def _work(self) -> None:
        while True:
            environ, future = self._requests.get()
            outcome: Answer | Exception
            try:
                outcome = self._answer(environ)
            except Exception as error:
                outcome = error
            if not future.get_loop().is_closed():
                future.get_loop().call_soon_threadsafe(_settle, future, outcome)

    def _answer(self, environ: Environ) -> Answer:
        started: list[tuple[str, list[tuple[str, str]]]] = []
        chunks = self._application(environ, lambda status, headers: started.append((status, headers)))
        try:
            body = b"".join(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        status, headers = started[-1]
        return Answer(int(status[:3]), _encode(headers), body)


def _settle(future: asyncio.Future[Answer], outcome: Answer | Exception) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)


async def _read_body(receive: ASGIReceiveCallable, *, declared: int, limit: int) -> bytes | None:
    """The whole body, or None if the client went away before it was sent."""
    if declared > limit:
        raise _TooLargeError
    body = bytearray()
    while (event := await receive())["type"] == "http.request":
        body += event.get("body", b"")
        if len(body) > limit:
            raise _TooLargeError
        if not event.get("more_body"):
            return bytes(body)
    return None


def _encode(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]


def _environ(scope: HTTPScope) -> Environ:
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
    return environ
