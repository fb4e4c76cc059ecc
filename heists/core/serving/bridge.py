"""Django's WSGI handler behind an ASGI server.

Django's ASGI handler opens a thread and a database connection for each request. Here fixed pools keep their
connections, and a request crosses to one and back just once: the event loop reads the whole body first and writes the
whole answer after, so a slow client never holds a thread.
"""

import asyncio
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from io import BytesIO
from itertools import chain
from queue import SimpleQueue
from typing import Any, NamedTuple

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from django.conf import settings

from heists.core import errors
from heists.core.headers import plain_content_type, plain_cookies
from heists.core.lanes import Lane, route_for

Environ = dict[str, Any]
WSGIApplication = Callable[[Environ, Any], Iterable[bytes]]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


Waiting = SimpleQueue[tuple[Environ, asyncio.Future[Answer]]]


class WSGIBridge:
    def __init__(self, application: WSGIApplication, *, threads: Mapping[str, int]) -> None:
        self._application = application
        self._waiting = {lane: Waiting() for lane in Lane}
        for lane, waiting in self._waiting.items():
            for number in range(threads[lane]):
                threading.Thread(target=self._work, args=(waiting,), name=f"http-{lane}-{number}", daemon=True).start()

    async def __call__(self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        try:
            answer = await self._hand_over(scope, receive)
        except errors.Problem as problem:
            refusal = problem.as_response()
            answer = Answer(refusal.status_code, _encode(refusal.items()), refusal.content)
        if answer is None:
            return
        await send(
            {"type": "http.response.start", "status": answer.status, "headers": answer.headers, "trailers": False}
        )
        await send({"type": "http.response.body", "body": answer.body, "more_body": False})

    async def _hand_over(self, scope: HTTPScope, receive: ASGIReceiveCallable) -> Answer | None:
        parts = [scope["raw_path"], scope["query_string"], *chain.from_iterable(scope["headers"])]
        if sum(map(len, parts)) > settings.HEISTS_MAX_HEADER_BYTES:
            raise errors.headers_too_large()
        environ = _environ(scope)
        lane, limit = route_for(scope["path"])
        body = await _read_body(receive, declared=int(environ.get("CONTENT_LENGTH", 0)), limit=limit)
        if body is None:
            return None
        if lane in (Lane.PASSWORDS, Lane.SLOW) and self._waiting[lane].qsize() >= settings.HEISTS_MAX_WAITING_REQUESTS:
            raise errors.busy()
        environ["wsgi.input"] = BytesIO(body)
        environ["CONTENT_LENGTH"] = str(len(body))
        future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting[lane].put((environ, future))
        return await future

    def _work(self, waiting: Waiting) -> None:
        while True:
            environ, future = waiting.get()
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
        raise errors.too_large(limit)
    body = bytearray()
    while (event := await receive())["type"] == "http.request":
        body += event.get("body", b"")
        if len(body) > limit:
            raise errors.too_large(limit)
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
    if ";" in environ.get("CONTENT_TYPE", ""):
        environ["CONTENT_TYPE"] = plain_content_type(environ["CONTENT_TYPE"])
    if "HTTP_COOKIE" in environ:
        environ["HTTP_COOKIE"] = plain_cookies(environ["HTTP_COOKIE"])
    return environ
