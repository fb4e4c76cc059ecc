"""The channel layer of a single process.

Channels' own InMemoryChannelLayer visits every channel on each send, so idle sockets slow every table, and it is not
safe to call from another thread. This one touches only the group's members.
"""

import asyncio
import itertools
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from contextlib import suppress

from channels.layers import BaseChannelLayer

from heists.core.live import Message


class _Mailbox:
    __slots__ = ("loop", "messages", "waiter")

    def __init__(self, capacity: int) -> None:
        self.loop = asyncio.get_running_loop()
        # A reader that falls behind loses the oldest messages: the newest view makes up for them.
        self.messages: deque[Message] = deque(maxlen=capacity)
        self.waiter: asyncio.Future[None] | None = None

    def put(self, message: Message) -> None:
        self.messages.append(message)
        if self.waiter and not self.waiter.done():
            self.waiter.set_result(None)


_Delivery = tuple[_Mailbox, Message]


def _deliver(batch: list[_Delivery]) -> None:
    for mailbox, message in batch:
        mailbox.put(message)


class LocalLayer(BaseChannelLayer):
    extensions = ["groups", "flush"]

    def __init__(self) -> None:
        super().__init__()
        self._numbers = itertools.count()
        self._mailboxes: dict[str, _Mailbox] = {}
        self._groups: dict[str, dict[str, _Mailbox]] = {}

    def publish(self, group: str, message: Message) -> None:
        self.publish_all([(group, message)])

    def publish_all(self, messages: Iterable[tuple[str, Message]]) -> None:
        self._hand_out(messages)

    def _hand_out(self, messages: Iterable[tuple[str, Message]]) -> None:
        """To this process's sockets. The event loop is woken once for all: each waking makes threads swap turns."""
        deliveries: defaultdict[asyncio.AbstractEventLoop, list[_Delivery]] = defaultdict(list)
        for group, message in messages:
            # Copied in one step, since the event loop may be changing the group.
            for mailbox in tuple(self._groups.get(group, {}).values()):
                deliveries[mailbox.loop].append((mailbox, message))
        for loop, batch in deliveries.items():
            with suppress(RuntimeError):  # The loop has closed: the server is stopping.
                loop.call_soon_threadsafe(_deliver, batch)

    def listened_to(self, groups: Sequence[str]) -> list[str]:
        return [group for group in groups if group in self._groups]

    def _mailbox(self, channel: str) -> _Mailbox:
        if channel not in self._mailboxes:
            self._mailboxes[channel] = _Mailbox(self.capacity)
        return self._mailboxes[channel]

    async def new_channel(self, prefix: str = "specific") -> str:
        return f"{prefix}.local!{next(self._numbers)}"

    async def send(self, channel: str, message: Message) -> None:
        self._mailbox(channel).put(message)

    async def receive(self, channel: str) -> Message:
        mailbox = self._mailbox(channel)
        while not mailbox.messages:
            mailbox.waiter = mailbox.loop.create_future()
            await mailbox.waiter
        return mailbox.messages.popleft()

    def close_channel(self, channel: str) -> None:
        self._mailboxes.pop(channel, None)

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, {})[channel] = self._mailbox(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        members = self._groups.get(group, {})
        members.pop(channel, None)
        if not members:
            self._groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        self.publish(group, message)

    async def flush(self) -> None:
        self._mailboxes.clear()
        self._groups.clear()
