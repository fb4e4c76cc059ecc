"""The base of every socket: it only listens, since moves go through REST.

The only module that builds on Channels' internals.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import msgspec
from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.conf import settings
from django.urls import re_path

from heists.core import errors, throttles
from heists.core.errors import Problem
from heists.core.live import Message
from heists.core.live.local import LocalLayer

PONG = '{"type":"pong"}'

_open_sockets: Counter[str] = Counter()


class LiveConsumer(AsyncWebsocketConsumer):
    """Subclasses say what to listen to and what to send first. Both run in a thread, and may use the database.

    Either may raise a `Problem`, which refuses the handshake with that status.
    """

    _owner: str | None = None
    _closed = False

    def subscriptions(self) -> Iterable[str]:
        """The groups that this caller may listen to."""
        raise NotImplementedError

    def greeting(self) -> str:
        """The first message. It is read once the subscriptions hold, so that no change falls between the two."""
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """A task for each source of messages. Channels' own loop makes one for each message, and so five for a move."""
        layer = cast(LocalLayer, get_channel_layer())
        self.scope, self.base_send, self.groups = scope, send, []
        self.channel_layer, self.channel_name = layer, await layer.new_channel()
        try:
            await self.dispatch(await receive())  # The handshake, so that nothing is passed on before the greeting.
            async with asyncio.TaskGroup() as tasks:
                relay = tasks.create_task(self._dispatch_all(partial(layer.receive, self.channel_name)))
                await self._dispatch_all(receive)
                relay.cancel()
        finally:
            layer.close_channel(self.channel_name)
            await self._release()

    async def _dispatch_all(self, source: Callable[[], Awaitable[Message]]) -> None:
        # An OSError is how an ASGI server says that the client went before a send.
        with suppress(StopConsumer, OSError):
            while True:
                await self.dispatch(await source())

    async def websocket_disconnect(self, message: Any) -> None:
        self._closed = True
        await super().websocket_disconnect(message)

    async def dispatch(self, message: Message) -> None:
        # Channels checks the database connections before each message, which costs a trip to a thread.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def websocket_connect(self, message: Any) -> None:
        try:
            self._count_in()
            await self.listen_to(await database_sync_to_async(lambda: list(self.subscriptions()))())
            greeting = await database_sync_to_async(self.greeting)()
        except Exception as error:
            problem = errors.as_problem(error)
            if problem is None:
                raise
            await self._refuse(problem)
            return
        await self.accept()
        await self.send(greeting)

    async def listen_to(self, groups: Iterable[str]) -> None:
        for group in groups:
            self.groups.append(group)
            await self.channel_layer.group_add(group, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """A browser cannot see the protocol's own pings, so it may ask for one in text. Other frames are ignored."""
        if text_data and text_data.replace(" ", "") == '{"type":"ping"}' and not self._closed:
            await self.send(PONG)

    async def live_text(self, message: Message) -> None:
        if not self._closed:
            await self.send(message["text"])

    async def live_close(self, message: Message) -> None:
        if self._closed:
            return
        self._closed = True
        if message["text"]:
            await self.send(message["text"])
        await self.close(message["code"])

    def _count_in(self) -> None:
        user = self.scope.get("user")
        if user is not None and user.is_authenticated:
            owner, limit = f"user:{user.pk}", settings.HEISTS_MAX_SOCKETS_PER_USER
        else:
            ip, _ = self.scope.get("client") or ("", 0)
            owner, limit = throttles.network_of(ip), settings.HEISTS_MAX_SOCKETS_PER_ADDRESS
        if settings.HEISTS_RATE_LIMITS and _open_sockets[owner] >= limit:
            detail = f"You have {limit} connections open already. Close some tabs."
            raise Problem(429, "too_many_sockets", detail, headers={"Retry-After": "5"})
        self._owner = owner
        _open_sockets[owner] += 1

    async def _release(self) -> None:
        if self._owner is not None:
            _open_sockets[self._owner] -= 1
            if not _open_sockets[self._owner]:
                del _open_sockets[self._owner]
        for group in self.groups:
            await self.channel_layer.group_discard(group, self.channel_name)

    async def _refuse(self, problem: Problem) -> None:
        self._closed = True
        if "websocket.http.response" not in (self.scope.get("extensions") or {}):
            await self.close(4000 + problem.status)
            return
        headers = {"Content-Type": errors.CONTENT_TYPE, **problem.headers}
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        body = msgspec.json.encode(problem.as_dict())
        await self.base_send({"type": "websocket.http.response.start", "status": problem.status, "headers": encoded})
        await self.base_send({"type": "websocket.http.response.body", "body": body, "more_body": False})


class _UnknownConsumer(LiveConsumer):
    def subscriptions(self) -> Iterable[str]:
        raise errors.not_found()


# Any, because Django's stubs know only routes to views.
unknown_socket: Any = re_path(r"", cast(Any, _UnknownConsumer.as_asgi()))
