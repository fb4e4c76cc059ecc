"""The log as it is stored, and how a stored record becomes the event that readers are sent."""

import builtins
import re
from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any, Self, TypeVar, cast

from msgspec import Struct, inspect

from heists.rules.engine.cards import Card
from heists.rules.engine.words import LoggedCard, Words

T = TypeVar("T")


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Record(Struct, frozen=True, tag=_snake_case):
    """Something that happened, with cards as ids and texts as `Words`. Its class name is stored as its `type`.

    Readers are sent the `Event` of the same name, which takes its fields from the record's attributes. So a record
    may hold more than is shown, and when an event changes, a property here keeps the stored rows as they are.
    """

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    @classmethod
    def declared_in(cls, module: ModuleType) -> tuple[builtins.type[Self], ...]:
        own = (value for value in vars(module).values() if getattr(value, "__module__", None) == module.__name__)
        return tuple(value for value in own if isinstance(value, type) and issubclass(value, cls))


class Recorded(Struct, frozen=True):
    """An `Entry` on its way into the log."""

    seat: int | None
    action: str
    record: Record
    audience: list[int] | None = None


def show_as(kind: type[T], stored: object, show_card: Callable[[LoggedCard], Card]) -> T:
    def show(value: Any, wanted: inspect.Type) -> Any:
        if isinstance(value, Words):
            return value.text
        match wanted:
            case inspect.UnionType(types=types) if value is not None:
                return show(value, next(one for one in types if not isinstance(one, inspect.NoneType)))
            case inspect.ListType(item_type=item):
                return [show(part, item) for part in value]
            case inspect.StructType(cls=cls) if issubclass(cls, Card):
                return show_card(value)
            case inspect.StructType(cls=cls, fields=fields):
                return cls(**{field.name: show(getattr(value, field.name), field.type) for field in fields})
        return value

    return cast(T, show(stored, _described(kind)))


_described: Callable[[Any], inspect.Type] = cache(inspect.type_info)
