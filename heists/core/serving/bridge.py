"""Django's WSGI handler behind an ASGI server.

Django's ASGI handler opens a thread and a database connection for each request. Here fixed pools keep their
connections, and a request crosses to one and back just once: the event loop reads the whole body first and writes the
whole answer after, so a slow client never holds a thread. The express lane's thread answers what it can without Django.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from http import HTTPStatus
from io import BytesIO
from itertools import chain
from queue import SimpleQueue
from typing import Any, NamedTuple

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from django.conf import settings
from django.db import close_old_connections, reset_queries

from heists.core import errors
from heists.core.lanes import Lane, route_for
from heists.core.serving.messages import Answer, Environ, encoded, environ_of, problem_answer

logger = logging.getLogger(__name__)

WSGIApplication = Callable[[Environ, Any], Iterable[bytes]]
Express = Callable[[Sequence[Environ]], list[Answer | None]]
"""Answers several requests at once. One that it gives None for goes on to Django."""

EXPRESS_AT_ONCE = 10
"""More would keep the first of them, and any other writer, waiting for longer."""


class _Request(NamedTuple):
    environ: Environ
    answer: asyncio.Future[Answer]


class WSGIBridge:
    def __init__(self, application: WSGIApplication, *, express: Express, threads: Mapping[str, int]) -> None:
        self._application, self._express = application, express
        self._waiting = {lane: SimpleQueue[_Request]() for lane in Lane}
        for lane, waiting in self._waiting.items():
            work = self._work_together if lane is Lane.EXPRESS else self._work
            for number in range(threads[lane]):
                threading.Thread(target=work, args=(waiting,), name=f"http-{lane}-{number}", daemon=True).start()

    async def __call__(self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        try:
            answer = await self._hand_over(scope, receive)
        except errors.Problem as problem:
            answer = problem_answer(problem)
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
        environ = environ_of(scope)
        lane, limit, arguments = route_for(scope["path"])
        body = await _read_body(receive, declared=int(environ.get("CONTENT_LENGTH", 0)), limit=limit)
        if body is None:
            return None
        if lane in (Lane.PASSWORDS, Lane.SLOW) and self._waiting[lane].qsize() >= settings.HEISTS_MAX_WAITING_REQUESTS:
            raise errors.busy()
        environ["wsgi.input"] = BytesIO(body)
        environ["wsgiorg.routing_args"] = (), arguments
        environ["CONTENT_LENGTH"] = str(len(body))
        request = _Request(environ, asyncio.get_running_loop().create_future())
        self._waiting[lane].put(request)
        return await request.answer

    def _work(self, waiting: SimpleQueue[_Request]) -> None:
        while True:
            request = waiting.get()
            outcome: Answer | Exception
            try:
                outcome = self._answer(request.environ)
            except Exception as error:
                outcome = error
            _reply([(request, outcome)])

    def _work_together(self, waiting: SimpleQueue[_Request]) -> None:
        """Nothing waits for company: a request that comes alone is answered alone."""
        while True:
            requests = [waiting.get()]
            while len(requests) < EXPRESS_AT_ONCE and not waiting.empty():
                requests.append(waiting.get())
            answers = self._answer_together([request.environ for request in requests])
            outcomes = list(zip(requests, answers, strict=True))
            _reply([(request, answer) for request, answer in outcomes if answer])
            for request in (request for request, answer in outcomes if not answer):
                self._waiting[Lane.PLAY].put(request)

    def _answer_together(self, environs: list[Environ]) -> Sequence[Answer | None]:
        try:
            # What Django does before a request.
            reset_queries()
            close_old_connections()
            return self._express(environs)
        except Exception as error:
            if (problem := errors.as_problem(error)) and problem.status == HTTPStatus.SERVICE_UNAVAILABLE:
                # Storage failed, perhaps while it committed, so only the clients may try again.
                return [problem_answer(problem)] * len(environs)
            logger.exception("The express lane failed. Its requests go to Django one by one.")
            return [None] * len(environs)

    def _answer(self, environ: Environ) -> Answer:
        started: list[tuple[str, list[tuple[str, str]]]] = []
        chunks = self._application(environ, lambda status, headers: started.append((status, headers)))
        try:
            body = b"".join(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        status, headers = started[-1]
        return Answer(int(status[:3]), encoded(headers), body)


def _reply(outcomes: Sequence[tuple[_Request, Answer | Exception]]) -> None:
    if outcomes and not (loop := outcomes[0][0].answer.get_loop()).is_closed():
        loop.call_soon_threadsafe(_settle, outcomes)


def _settle(outcomes: Sequence[tuple[_Request, Answer | Exception]]) -> None:
    for (_, future), outcome in outcomes:
        if future.cancelled():
            continue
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
