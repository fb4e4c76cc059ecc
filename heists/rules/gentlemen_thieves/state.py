"""The snapshot of a game of Gentlemen Thieves."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from heists.rules.engine import NO_WORDS, CardId, JudgeName, Pile, State, Words, Writing
from heists.rules.gentlemen_thieves.cards import Stage

RemarkKind: TypeAlias = Literal["comment", "clarification", "doubt"]


class Tally(Struct, frozen=True):
    yes: int
    no: int

    @property
    def passed(self) -> bool:
        """A tie fails."""
        return self.yes > self.no


class Plan(Struct, omit_defaults=True):
    """It has no `room` when it meets the obstacle after the second Room. The last three are set as its vote closes."""

    seat: int
    defender: int
    stage: Stage
    room: CardId | None
    cards: list[CardId]
    text: Words
    amendments: list[Words] = []
    tally: Tally | None = None
    clarifications: list[Words] = []
    writing: dict[CardId, Writing] = {}
    """A blank is wiped when it is discarded, and history outlasts that."""


class Remark(Struct, frozen=True):
    """Something said about the Plan, after it had been amended `amendments` times."""

    seat: int
    kind: RemarkKind
    text: Words
    amendments: int

    @property
    def author(self) -> int | None:
        return self.text.author


class Vote(Struct, frozen=True):
    seat: int
    choice: str
    reason: Words = NO_WORDS
    judge: JudgeName | None = None

    @property
    def author(self) -> int | None:
        return self.reason.author


class Building(Struct, omit_defaults=True):
    """It has no `room` while its Defender is choosing the next, and no `loot` once the Loot has run out."""

    card: CardId
    room: CardId | None
    loot: CardId | None
    failed_on_room: list[Plan] = []
    failed_on_obstacle: list[Plan] = []
    """Only an obstacle after the second Room is faced alone, so only that has a history of its own."""


class BreakIn(Struct, omit_defaults=True):
    """The turn under way. It has no `defender` until the Thief has chosen a Building."""

    thief: int
    defender: int | None = None
    stage: Stage = "first_room"
    played: list[CardId] = []
    from_pool: CardId | None = None
    beaten: list[Plan] = []
    plan: Plan | None = None
    remarks: list[Remark] = []
    just_amended: bool = False
    vote_called: bool = False
    stopped: bool = False
    room_choices: list[CardId] = []


class ThievesState(State, kw_only=True):
    turns_taken: int = 0
    break_in: BreakIn = field(default_factory=lambda: BreakIn(0))
    ballots: list[Vote] = []

    street: list[Building] = []
    """By seat, as are `hands`, `stolen` and `plans_passed`. Jurors have none of these."""
    hands: list[list[CardId]] = []
    stolen: list[list[CardId]] = []
    plans_passed: list[int] = []
    pool: list[CardId] = []

    gear_pile: Pile = field(default_factory=Pile)
    room_pile: Pile = field(default_factory=Pile)
    loot_pile: Pile = field(default_factory=Pile)
    boxed: list[CardId] = []
    """Out of the game: the Buildings that nobody was dealt, and used Loot."""
    writing: dict[CardId, Writing] = {}

    stories: list[Plan] = []
    """The best-received Plan of each turn, for the storyteller vote."""
