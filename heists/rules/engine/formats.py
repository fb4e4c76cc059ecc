"""Whatever is stored has a format number, and steps that bring its JSON up from each earlier one."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import msgspec

Json: TypeAlias = dict[str, Any]
Upgrade: TypeAlias = Callable[[Json], None]


class _Stamp(msgspec.Struct):
    format: int = 1
    """Release 0.1.0 did not number its log entries."""


def upgraded(stored: bytes | str, upgrades: Sequence[Upgrade], opened: Callable[[Json], Json] = dict) -> bytes | str:
    """The first of `upgrades` takes format 1 to format 2, in place. It is given what `opened` makes of the JSON."""
    found, current = msgspec.json.decode(stored, type=_Stamp).format, len(upgrades) + 1
    if found > current:
        raise ValueError(f"This game was saved in format {found} by a newer version of Heists.")
    if found == current:
        return stored
    fields = opened(msgspec.json.decode(stored))
    for upgrade in upgrades[found - 1 :]:
        upgrade(fields)
    return msgspec.json.encode(fields | {"format": current})


def objects_in(value: object) -> Iterator[Json]:
    """Every JSON object at any depth, each before those that it holds. The caller may change each one."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from objects_in(part)


def sign(fields: Json, seat: int | None, *keys: str, judge: str | None = None) -> None:
    """Turn format 1's bare texts into `Words`. One that has been signed already stays as it is."""
    for key in keys:
        if isinstance(fields.get(key), str):
            fields[key] = [fields[key], seat, None, judge is not None, judge == "llm"]


def replace_cards(fields: Json, logged: Callable[[Json], object] = lambda card: card["id"]) -> None:
    """Format 1's log held each card whole."""

    def replaced(value: object) -> object:
        if isinstance(value, list):
            return [replaced(part) for part in value]
        return logged(value) if isinstance(value, dict) and "icon" in value else value

    fields.update({key: replaced(value) for key, value in fields.items()})
