"""The channel layer of several processes: groups are relayed through Redis pub/sub to each process's own sockets.

channels-redis does not wait for Redis to confirm a subscription, and reconnects without a word. Either way a socket
misses an update, and its player waits for a turn that has already come. Here `group_add` returns only once the
subscription holds, and a broken connection closes the sockets, whose clients reconnect and get the current view.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
import redis
import redis.asyncio
from redis.asyncio.connection import AbstractConnection

from heists.core.live import Message
from heists.core.live.local import LocalLayer

logger = logging.getLogger(__name__)

SERVICE_RESTART = 1012
QUIET_SECONDS = 15


class RedisLayer(LocalLayer):
    def __init__(self, url: str) -> None:
        super().__init__()
        # Pub/sub ignores the database's number, so two installations on one Redis would hear each other.
        self._prefix = f"heists:{urlsplit(url).path.strip('/') or 0}:"
        self._publisher = redis.Redis.from_url(url, socket_connect_timeout=2, socket_timeout=2)
        self._pool = redis.asyncio.ConnectionPool.from_url(url, socket_connect_timeout=2, protocol=2)
        self._connection: AbstractConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._sending = asyncio.Lock()
        self._confirmations: deque[asyncio.Future[None]] = deque()

    def publish_all(self, messages: Iterable[tuple[str, Message]]) -> None:
        pipeline = self._publisher.pipeline(transaction=False)
        for group, message in messages:
            pipeline.publish(self._prefix + group, msgspec.msgpack.encode(message))
        try:
            pipeline.execute()
        except redis.RedisError as error:
            logger.warning("A change was saved but not announced: %s", error)

    def listened_to(self, groups: Sequence[str]) -> list[str]:
        try:
            counts = self._publisher.pubsub_numsub(*(self._prefix + group for group in groups))
        except redis.RedisError as error:
            logger.warning("A change was saved but not announced: %s", error)
            return []
        return [group for group, (_, count) in zip(groups, counts, strict=True) if count]

    async def group_send(self, group: str, message: Message) -> None:
        await asyncio.to_thread(self.publish, group, message)

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(group, channel)
        confirmed = asyncio.get_running_loop().create_future()
        async with self._sending:
            connection = await self._connect()
            self._confirmations.append(confirmed)
            await connection.send_command("SUBSCRIBE", self._prefix + group)
        await confirmed

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        async with self._sending:
            if self._connection and group not in self._groups:
                with suppress(redis.RedisError):  # The reader deals with a broken connection.
                    await self._connection.send_command("UNSUBSCRIBE", self._prefix + group)

    async def _connect(self) -> AbstractConnection:
        if self._connection is None:
            connection: AbstractConnection = self._pool.make_connection()
            await connection.connect()
            self._connection = connection
            self._reader = asyncio.create_task(self._relay(connection))
        return self._connection

    async def _relay(self, connection: AbstractConnection) -> None:
        try:
            while True:
                match await _next_reply(connection):
                    case [b"message", bytes(name), bytes(data)]:
                        self._hand_out([(name.decode().removeprefix(self._prefix), msgspec.msgpack.decode(data))])
                    case [b"subscribe", *_]:
                        if not (confirmed := self._confirmations.popleft()).done():
                            confirmed.set_result(None)
        except (redis.RedisError, OSError) as error:
            logger.warning("Lost Redis, so this process's sockets must reconnect: %s", error)
        finally:
            self._connection = None
            self._drop_sockets()
            await connection.disconnect(nowait=True)

    def _drop_sockets(self) -> None:
        while self._confirmations:
            if not (confirmed := self._confirmations.popleft()).done():
                confirmed.set_exception(redis.ConnectionError("Redis went away."))
        self._hand_out((group, {"type": "live.close", "code": SERVICE_RESTART, "text": None}) for group in self._groups)


async def _next_reply(connection: AbstractConnection) -> object:
    """A quiet connection is asked for a sign of life, since a dead one is just as quiet."""
    reply = await connection.read_response(timeout=QUIET_SECONDS)
    if reply is None:
        await connection.send_command("PING")
        reply = await connection.read_response(timeout=QUIET_SECONDS)
    if reply is None:
        raise redis.TimeoutError("Redis does not answer.")
    return reply
