"""What is about to be ruled on, for onlookers to take sides in. Their choice never comes back to the rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from heists.rules.engine.cards import CardId
from heists.rules.engine.records import Record


@dataclass(frozen=True, slots=True)
class Contender:
    """It is known by its `label`, or else its face-up `cards`, or else its seat's name.

    `seat` and `author` say who gets the credit. With `cards` they may be a secret until the verdict.
    """

    value: str
    label: str = ""
    cards: Sequence[CardId] = ()
    seat: int | None = None
    author: int | None = None


@dataclass(frozen=True, slots=True)
class Contest:
    """No two contenders of one step share a `value`. `verdict` is the record that settles it."""

    question: str
    contenders: Sequence[Contender]
    verdict: type[Record]
    against: Sequence[CardId] = ()


def yes_or_no(question: str, *, seat: int, author: int | None, verdict: type[Record]) -> Contest:
    """One player's attempt, which has no rival."""
    sides = [Contender("yes", "It works", seat=seat, author=author), Contender("no", "It fails")]
    return Contest(question, sides, verdict)
