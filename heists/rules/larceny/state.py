"""The snapshot of a game of Larceny."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from heists.rules.engine import NO_WORDS, CardId, JudgeName, Pile, State, Words

Aim: TypeAlias = Literal["best", "worst"]


class Surprise(Struct, omit_defaults=True):
    """A Catch sprung on a plan just before one of its Fixes, and the thief's answer."""

    catch: CardId
    before: CardId
    remark: Words = NO_WORDS
    answer: list[CardId] = []
    story: Words = NO_WORDS


class Play(Struct, omit_defaults=True):
    """Cards that one seat played. `catch` is the position of the Catch they meet, or None when they meet all."""

    seat: int
    cards: list[CardId]
    pitch: Words = NO_WORDS
    catch: int | None = None
    shown: bool = False
    surprise: Surprise | None = None
    reply: Words = NO_WORDS

    @property
    def id(self) -> CardId:
        return self.cards[0]


class Modifier(Struct):
    """The card that twists a Catch. It has no `seat` when it came from the Catch pile."""

    catch: int
    card: CardId
    seat: int | None
    text: Words


class Case(Struct):
    seat: int
    text: Words


class Vote(Struct, frozen=True):
    """`play` is a position in the contest's pile."""

    seat: int
    play: int
    reason: Words
    judge: JudgeName | None

    @property
    def author(self) -> int | None:
        return self.reason.author


class Loss(Struct, frozen=True):
    """A person's play that lost the last verdict, and what it was up against."""

    play: Play
    winner: Play
    catches: list[CardId]
    score: CardId | None
    modifier: Modifier | None


class Objection(Struct, frozen=True):
    loss: Loss
    argument: Words


class LarcenyState(State, kw_only=True):
    round: int = 0
    rounds: int | None = None
    chief: int | None = None
    crew: list[int] = []
    teams: list[list[int]] = []
    rotation: list[int] = []
    chiefs_due: list[int] = []
    """Who has yet to be Chief in this lap of the rotation."""

    score_pile: Pile = field(default_factory=Pile)
    catch_pile: Pile = field(default_factory=Pile)
    fix_pile: Pile = field(default_factory=Pile)
    won: list[CardId] = []
    hands: list[list[CardId]] = []
    """By seat. A team's hand is kept at its first member's."""
    chief_cards: list[CardId] = []
    """Scores and Catches that the Chief is choosing from."""

    score: CardId | None = None
    catches: list[CardId] = []
    details: dict[CardId, list[Words]] = {}
    face_down: list[Play] = []
    """This step's plays, which can still be taken back."""
    plays: list[Play] = []
    modifier: Modifier | None = None
    arguments: list[Case] = []
    passed: list[int] = []
    """Who has left a shared decision to the others."""
    rested: list[int] = []
    """Who has no case to argue."""
    briefing: bool = False
    """Whether there are cards on the table that the Chief has had no chance to say more about."""
    votes: dict[int, list[Vote]] = {}
    """By seat, one for each contest."""
    losses: list[Loss] = []
    objections: list[Objection] = []
    """Those that the Chief has yet to rule on, oldest first."""
    objected: list[int] = []
    noticed: list[int] = []
    """Who has been given the AI's notice, which is said once."""
    ruled: bool = False
    """Whether the Chief has answered this step's question."""

    hired: list[CardId] = []
    """Specialists discarded for their action this round."""
    glimpsed: dict[int, list[CardId]] = {}
    """What Specialists have shown each seat this round."""
    glimpsed_from: dict[int, int | None] = {}
    """Whose hand that was."""
    last_played: list[CardId] = []
