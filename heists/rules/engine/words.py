"""What players write, as it is stored. Points belong to a seat, and words to whoever wrote them."""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias, TypeVar, cast

from msgspec import UNSET, Struct
from msgspec.structs import asdict, astuple, replace

from heists.rules.engine.cards import Card, CardId, Face
from heists.rules.engine.drawings import Stroke

T = TypeVar("T")

STAND_IN = 0
"""The author of what the AI writes in a person's seat."""


class Words(Struct, frozen=True, array_like=True):
    """`author` is the server's number for the writer. Release 0.1.0 kept none, and no `seat` for an anonymous play."""

    text: str = ""
    seat: int | None = None
    author: int | None = None
    by_ai: bool = False
    by_llm: bool = False

    def __bool__(self) -> bool:
        return bool(self.text)


NO_WORDS = Words()


def sketch_key(author: int | None, title: str) -> str:
    """Which writing of a blank a drawing belongs to."""
    return f"{author}:{title}"


class Writing(Struct, frozen=True):
    """What a player wrote on a blank."""

    title: Words
    text: Words

    def on(self, blank: Face, card: CardId) -> Card:
        title = self.title.text or f"Nameless {blank.kind.title()}"
        drawing = blank.sketches.get(sketch_key(self.title.author, self.title.text)) or UNSET
        return Card(card, blank.kind, title, self.text.text, blank.icon, (), drawing=drawing)


class WrittenCard(Struct, frozen=True):
    """A blank as it read at one moment. It is wiped when it is discarded, and the log outlasts that."""

    id: CardId
    writing: Writing


LoggedCard: TypeAlias = CardId | WrittenCard


class Contribution(Struct, frozen=True):
    """Something that one person wrote or played, and the cards that went with it."""

    text: str
    cards: tuple[Card, ...]


def structs_in(value: object) -> Iterator[Struct]:
    """Every struct at any depth, each before those that it holds."""
    if isinstance(value, Struct):
        yield value
        value = () if isinstance(value, Stroke) else astuple(value)  # Its many points hold none.
    if isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from structs_in(part)


def map_words(stored: T, change: Callable[[Words], Words]) -> T:
    """A copy of a state or a record, with all its words changed."""

    def changed(value: Any) -> Any:
        match value:
            case Words():
                return change(value)
            case Struct():
                return replace(value, **changed(asdict(value)))
            case dict():
                return {key: changed(part) for key, part in value.items()}
            case list():
                return [changed(part) for part in value]
        return value

    return cast(T, changed(stored))
