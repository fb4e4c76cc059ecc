"""The log of a game of Larceny, as it is stored. An event with no cards and no words needs no record here."""

from typing import Literal

from msgspec import Struct

from heists.rules.engine import NO_WORDS, CardId, JudgeName, Record, Words
from heists.rules.larceny.state import Aim, Modifier, Play, Surprise, Vote


class LoggedPlay(Struct, frozen=True, omit_defaults=True):
    """It has no `seat` while it is anonymous."""

    seat: int | None
    cards: list[CardId]
    pitch: Words
    catch: int | None = None
    surprise: Surprise | None = None
    reply: Words = NO_WORDS

    @classmethod
    def of(cls, play: Play, *, named: bool = True) -> "LoggedPlay":
        return cls(play.seat if named else None, play.cards, play.pitch, play.catch, play.surprise, play.reply)

    @property
    def id(self) -> CardId:
        return self.cards[0]

    @property
    def author(self) -> int | None:
        return None if self.seat is None else self.pitch.author


class LoggedPile(Struct, frozen=True):
    catches: list[CardId]
    plays: list[LoggedPlay]


class Award(Struct, frozen=True):
    """`why` is "catch" or "score" for winning that `card`, and "round" for anything that no card stands for."""

    seat: int
    why: Literal["catch", "score", "modifier", "round"]
    card: CardId | None = None
    points: int = 1


class PileRuling(LoggedPile, frozen=True):
    winner: int | None
    reason: Words = NO_WORDS
    tied: list[int] = []
    votes: list[Vote] = []

    @property
    def winners(self) -> list[int]:
        return [] if self.winner is None else [self.winner, *self.tied]


class RoundBegan(Record, frozen=True):
    round: int
    score: CardId | None
    catches: list[CardId]


class DetailAdded(Record, frozen=True):
    card: CardId
    text: Words


class PlayedFaceDown(Record, frozen=True):
    """Its event shows nothing. `plays` is for their author's export."""

    plays: list[LoggedPlay] = []


class PlaysShown(Record, frozen=True):
    piles: list[LoggedPile]


class Verdict(Record, frozen=True):
    round: int
    score: CardId | None
    modifier: Modifier | None
    rulings: list[PileRuling]
    awards: list[Award]
    judge: JudgeName | None
    aim: Aim = "best"


class Objected(Record, frozen=True):
    catches: list[CardId]
    cards: list[CardId]
    text: Words


class ObjectionRuled(Record, frozen=True):
    catches: list[CardId]
    play: LoggedPlay
    argument: Words
    points: int
    reason: Words
    judge: JudgeName | None

    @property
    def author(self) -> int | None:
        return self.argument.author


class SpecialistHired(Record, frozen=True):
    card: CardId
    target: int | None


class CardsChangedHands(Record, frozen=True):
    giver: int | None
    cards: list[CardId]


class CardsGlimpsed(Record, frozen=True):
    holder: int | None
    cards: list[CardId]


class CatchTwisted(Record, frozen=True):
    catch: CardId
    card: CardId
    text: Words
    judge: JudgeName | None


class CaseArgued(Record, frozen=True):
    text: Words


class SurprisesSprung(Record, frozen=True):
    plays: list[LoggedPlay]
    judge: JudgeName | None


class HeistOpened(Record, frozen=True):
    score: CardId
    catch: CardId


class HeistPlayed(Record, frozen=True):
    catch: CardId
    card: CardId
    pitch: Words

    @property
    def cards(self) -> list[CardId]:
        return [self.card]


class HeistRuled(Record, frozen=True):
    stage: int
    catch: CardId
    plays: list[LoggedPlay]
    approved: bool
    reason: Words
    next_catch: CardId | None
    judge: JudgeName | None


class HeistEnded(Record, frozen=True):
    score: CardId
    came_off: bool
    crew: list[int]
