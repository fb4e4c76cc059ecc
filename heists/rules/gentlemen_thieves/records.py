"""The log of a game of Gentlemen Thieves, as it is stored. An event with no cards and no words needs no record here."""

from msgspec import Struct

from heists.rules.engine import CardId, LoggedCard, Record, Words
from heists.rules.gentlemen_thieves.cards import Stage
from heists.rules.gentlemen_thieves.game import ThievesGame
from heists.rules.gentlemen_thieves.state import Plan, Remark, RemarkKind, Tally, Vote


class LoggedPlan(Struct, frozen=True, kw_only=True):
    seat: int
    defender: int
    stage: Stage
    room: LoggedCard | None
    obstacle: str | None
    cards: list[LoggedCard]
    text: Words
    amendments: list[Words]
    clarifications: list[Words]
    tally: Tally | None

    @classmethod
    def of(cls, game: ThievesGame, plan: Plan) -> "LoggedPlan":
        return cls(
            seat=plan.seat,
            defender=plan.defender,
            stage=plan.stage,
            room=game.logged(plan.room) if plan.room else None,
            obstacle=game.obstacle_for(plan),
            cards=[game.logged(card) for card in plan.cards],
            text=plan.text,
            amendments=list(plan.amendments),
            clarifications=list(plan.clarifications),
            tally=plan.tally,
        )

    @property
    def author(self) -> int | None:
        return self.text.author


class PoolCardTaken(Record, frozen=True):
    card: LoggedCard


class PlanTold(Record, frozen=True):
    building: CardId
    plan: LoggedPlan


class PlanAmended(Record, frozen=True):
    cards: list[LoggedCard]
    text: Words


class BlanksWritten(Record, frozen=True):
    cards: list[LoggedCard]


class RemarkMade(Record, frozen=True):
    kind: RemarkKind
    text: Words


class VotesCounted(Record, frozen=True):
    round: int
    building: CardId
    plan: LoggedPlan
    remarks: list[Remark]
    ballots: list[Vote]
    passed: bool


class RoomRevealed(Record, frozen=True):
    building: CardId
    room: LoggedCard


class ThiefPaid(Record, frozen=True):
    building: CardId
    gold: int
    loot: CardId | None
    gold_counts: bool = True


class StorytellerChosen(Record, frozen=True):
    ballots: list[Vote]
    winners: list[int]
