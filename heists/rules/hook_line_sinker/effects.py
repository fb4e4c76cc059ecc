"""The rules that a card can carry. A deck names one in its `effect` column, and sets its `amount` and `target`.

A rule's wording comes from the same class as its behaviour, so a card cannot say one thing and do another.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

ConType: TypeAlias = Literal["hook", "line", "sinker"]
Timing: TypeAlias = Literal["face_up", "heist"]
Trio: TypeAlias = Sequence[tuple[ConType, ...]]
"""The types of each card in a hand, or in the Commons."""

TYPES: tuple[ConType, ...] = ("hook", "line", "sinker")
MAX_POINTS = 9
_POINTS = (*range(-MAX_POINTS, 0), *range(1, MAX_POINTS + 1))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


@dataclass(frozen=True)
class Effect:
    """A face-up rule binds whoever's turn it is while the card lies face up in the Commons."""

    amount: int = 0
    target: str = ""

    timing: ClassVar[Timing] = "heist"
    amounts: ClassVar[tuple[int, ...]] = ()
    targets: ClassVar[tuple[str, ...]] = ()

    def wording(self) -> str:
        raise NotImplementedError

    def for_plan(self, plan: Trio) -> int:
        """Points for the card's holder that depend on the rest of their hand."""
        return 0

    def for_table(self, commons: Trio, *, started: bool) -> int:
        """Points for the card's holder that depend on the Commons, or on whether they started the Heist."""
        return 0

    def from_commons(self, *, started: bool) -> int:
        """Points for a Plan while this card is in the Commons."""
        return 0


class Snitch(Effect):
    def wording(self) -> str:
        return "Whoever holds this at the Heist loses."


class IfInCommons(Effect):
    amounts = _POINTS
    targets = TYPES

    def wording(self) -> str:
        return f"{signed(self.amount)} if a {self.target.title()} is in the Commons at the Heist."

    def for_table(self, commons: Trio, *, started: bool) -> int:
        return self.amount * any(self.target in types for types in commons)


class EachInCommons(Effect):
    amounts = _POINTS
    targets = TYPES

    def wording(self) -> str:
        return f"{signed(self.amount)} for each {self.target.title()} in the Commons at the Heist."

    def for_table(self, commons: Trio, *, started: bool) -> int:
        return self.amount * sum(self.target in types for types in commons)


class IfStarter(Effect):
    amounts = _POINTS

    def wording(self) -> str:
        return f"{signed(self.amount)} if you start the Heist."

    def for_table(self, commons: Trio, *, started: bool) -> int:
        return self.amount * started


class IfBystander(Effect):
    amounts = _POINTS

    def wording(self) -> str:
        return f"{signed(self.amount)} if someone else starts the Heist."

    def for_table(self, commons: Trio, *, started: bool) -> int:
        return self.amount * (not started)


class IfSingleTypes(Effect):
    amounts = _POINTS

    def wording(self) -> str:
        return f"{signed(self.amount)} if each card in your Plan has only one type."

    def for_plan(self, plan: Trio) -> int:
        return self.amount * all(len(types) == 1 for types in plan)


class Witness(Effect):
    amounts = _POINTS

    def wording(self) -> str:
        return f"In the Commons at the Heist: {signed(self.amount)} for whoever started it."

    def from_commons(self, *, started: bool) -> int:
        return self.amount * started


_WHERE = {"own_hand": "your own hand", "other_hands": "a rival’s hand", "commons": "the Commons"}


class NoPeek(Effect):
    timing = "face_up"
    targets = ("own_hand", "other_hands", "commons")

    def wording(self) -> str:
        return f"While face up: no Peeks at {_WHERE[self.target]}."


class NoSwap(Effect):
    timing = "face_up"
    targets = ("own_hand", "other_hands")

    def wording(self) -> str:
        return f"While face up: no Swaps with {_WHERE[self.target]}."


class WidePeek(Effect):
    timing = "face_up"
    amounts = (2, 3)

    def wording(self) -> str:
        return f"While face up: a Peek at a hand shows {self.amount} cards."


class DirectSwap(Effect):
    timing = "face_up"

    def wording(self) -> str:
        return "While face up: you may Swap directly with a rival."


class MessySwap(Effect):
    timing = "face_up"

    def wording(self) -> str:
        return "While face up: a hand is shuffled after a Swap."


EFFECTS: dict[str, type[Effect]] = {
    "snitch": Snitch,
    "if_in_commons": IfInCommons,
    "each_in_commons": EachInCommons,
    "if_starter": IfStarter,
    "if_bystander": IfBystander,
    "if_single_types": IfSingleTypes,
    "witness": Witness,
    "no_peek": NoPeek,
    "no_swap": NoSwap,
    "wide_peek": WidePeek,
    "direct_swap": DirectSwap,
    "messy_swap": MessySwap,
}
