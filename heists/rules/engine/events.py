"""The turn log's entries. They hold seat numbers, and names are put in only when one is read."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from heists.rules.engine.cards import Card

Names: TypeAlias = Sequence[str]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Highlight(Struct, frozen=True):
    """A player's words that won something: a candidate for the best pitches of the night."""

    seat: int
    text: str
    cards: list[Card]
    against: list[Card]


class Event(Struct, frozen=True, tag=_snake_case):
    """Something that happened. Its class name is stored as its `type`, so a released name never changes."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def tell(self, who: str, names: Names) -> str:
        """The event as a sentence. `who` is the name of the entry's seat, and `names` has every seat's."""
        raise NotImplementedError

    def highlights(self) -> list[Highlight]:
        return []


class Entry(Struct, frozen=True):
    """`action` is the move's name, or the event's type for what follows from a move. No `audience` means everyone."""

    seat: int | None
    action: str
    event: Event
    audience: list[int] | None = None

    def is_for(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    def text(self, names: Names) -> str:
        return self.event.tell("" if self.seat is None else names[self.seat], names)


def listing(items: Iterable[str]) -> str:
    """Join words as a sentence does: "a, b and c". Items with commas of their own are parted by semicolons."""
    *first, last = list(items) or ["nothing"]
    separator = "; " if any("," in item for item in (*first, last)) else ", "
    return f"{separator.join(first)} and {last}" if first else last


def titles(cards: Iterable[Card]) -> str:
    return listing(card.title for card in cards)


def quoted(text: str) -> str:
    """A player's words, to follow a sentence. Nothing when they said nothing."""
    return f" “{text}”" if text else ""


class SeatAdded(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} joined, and plays from the next round."


class SeatLeft(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"An AI stand-in took over from {who}."


class SeatTaken(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} took over from the AI."


class EndedEarly(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} called it a night."


class GameOver(Event, frozen=True):
    winners: list[int]
    points: list[int]

    def tell(self, who: str, names: Names) -> str:
        winners = listing(names[seat] for seat in self.winners) if self.winners else "Nobody"
        return f"The game is over. {winners} won."


TABLE_EVENTS = (SeatAdded, SeatLeft, SeatTaken, EndedEarly, GameOver)
