"""Where a card can lie.

The eighteen cards always form one row: the Commons from left to right, each hand in seat order, then the deck from
the top. A *slot* is an index into that row, so every move of the game is a permutation of it.
"""

from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct

DECK_SIZE = 18
HAND_SIZE = 3
COMMONS = range(HAND_SIZE)
RIGHT_MOST = COMMONS[-1]

Zone: TypeAlias = Literal["commons", "hand", "deck"]


def hand_slots(seat: int) -> range:
    first = HAND_SIZE * (seat + 1)
    return range(first, first + HAND_SIZE)


def deck_slots(seats: int) -> range:
    return range(HAND_SIZE * (seats + 1), DECK_SIZE)


def slide_order(seats: int) -> list[int]:
    """For each slot, the slot that its card comes from when the Commons slide."""
    top, *rest = deck_slots(seats)
    return [top, *COMMONS[:-1], *range(HAND_SIZE, top), *rest, RIGHT_MOST]


def swap_order(first: int, second: int) -> list[int]:
    order = list(range(DECK_SIZE))
    order[first], order[second] = second, first
    return order


class ConPlace(Struct, frozen=True):
    """A slot as players name it. `position` counts from 1: from the left, or from the top of the deck."""

    zone: Zone
    position: int
    seat: int | None = None

    @property
    def value(self) -> str:
        """How a form offers this place: `commons:2`, or `hand:0:3` for the third card of seat 0."""
        return f"{self.zone}:{self.position}" if self.seat is None else f"{self.zone}:{self.seat}:{self.position}"


@cache
def place_of(slot: int, seats: int) -> ConPlace:
    row, index = divmod(slot, HAND_SIZE)
    if row == 0:
        return ConPlace("commons", index + 1)
    if row <= seats:
        return ConPlace("hand", index + 1, row - 1)
    return ConPlace("deck", slot - deck_slots(seats).start + 1)


@cache
def slot_of(value: str) -> int:
    """The slot of a card that a form offered."""
    _, *seat, position = value.split(":")
    return (hand_slots(int(seat[0])) if seat else COMMONS)[int(position) - 1]


def hand_value(seat: int) -> str:
    """How a form offers a whole hand."""
    return f"hand:{seat}"


def hand_of(value: str) -> int | None:
    """The seat whose hand, or whose card, a form offered. None for the Commons."""
    zone, number, *_ = value.split(":")
    return int(number) if zone == "hand" else None
