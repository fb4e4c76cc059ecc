"""Pushing ready-made text to sockets, from any thread or process.

Nothing here waits or raises: the change is already saved, and a socket that misses it gets the whole view with the next
one. A group's name is letters, digits, dots, dashes and underscores.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, cast

from channels.layers import get_channel_layer

Message = dict[str, Any]


class Layer(Protocol):
    """What both of our channel layers add to Channels' interface."""

    def publish(self, group: str, message: Message) -> None: ...

    def publish_all(self, messages: Iterable[tuple[str, Message]]) -> None: ...

    def listened_to(self, groups: Sequence[str]) -> list[str]: ...


def _layer() -> Layer:
    return cast(Layer, get_channel_layer())


def publish(group: str, text: str) -> None:
    """Send `text` to every socket in the group."""
    publish_all([(group, text)])


def publish_all(texts: Iterable[tuple[str, str]]) -> None:
    """Send each group its text. With Redis, all of them go in one round trip."""
    _layer().publish_all((group, {"type": "live.text", "text": text}) for group, text in texts)


def close(group: str, *, code: int = 4403, farewell: str | None = None) -> None:
    """Close every socket in the group, after sending it `farewell` if there is one."""
    _layer().publish(group, {"type": "live.close", "code": code, "text": farewell})


def listened_to(*groups: str) -> list[str]:
    """Those that have a socket in any process, so that text for them is worth building."""
    return _layer().listened_to(groups)
