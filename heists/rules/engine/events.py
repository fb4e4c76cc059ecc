"""The turn log's entries, as they are read. They hold seat numbers, and names are put in last."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from heists.rules.engine.cards import Card
from heists.rules.engine.records import Record
from heists.rules.engine.words import structs_in

Names: TypeAlias = Sequence[str]

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Highlight(Struct, frozen=True):
    """A play that won something: a candidate for the best pitches of the night. One told aloud has no `text`."""

    seat: int
    text: str
    cards: list[Card]
    against: list[Card]
    author: int | None = None


class Event(Record, frozen=True):
    """Something that happened, as readers are sent it. One that has no record of its name is stored as it is."""

    def tell(self, who: str, names: Names) -> str:
        """The event as a sentence. `who` is the name of the entry's seat, and `names` has every seat's."""
        raise NotImplementedError

    def highlights(self) -> list[Highlight]:
        return []

    def credits(self) -> dict[int, int]:
        """By seat, the author of what the event shows of it. That may not be who holds the seat by now."""
        signed = ((getattr(part, "seat", None), getattr(part, "author", None)) for part in structs_in(self))
        return {seat: author for seat, author in signed if seat is not None and author is not None}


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


def counted(number: int, one: str, many: str) -> str:
    """As a sentence counts: "one Catch", "two Catches"."""
    word = _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{word} {one if number == 1 else many}"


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


TABLE_EVENTS: tuple[type[Event], ...] = (SeatAdded, SeatLeft, SeatTaken, EndedEarly, GameOver)
