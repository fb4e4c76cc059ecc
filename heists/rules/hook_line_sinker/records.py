"""The log of a game of Hook, Line & Sinker, as it is stored. An event with only numbers needs no record here."""

from typing import Literal

from msgspec import Struct, convert

from heists.rules.engine import CardId, Record
from heists.rules.engine.formats import Json, objects_in, replace_cards
from heists.rules.hook_line_sinker.effects import ConType
from heists.rules.hook_line_sinker.places import ConPlace, Zone
from heists.rules.hook_line_sinker.scoring import ConPlan


class Place(Struct, frozen=True):
    zone: Zone
    position: int
    seat: int | None = None

    @classmethod
    def of(cls, place: ConPlace) -> "Place":
        return convert(place, cls, from_attributes=True)


class Sighting(Struct, frozen=True):
    card: CardId
    place: Place


class Bonus(Struct, frozen=True):
    card: CardId
    points: int


class LoggedPlan(Struct, frozen=True):
    seat: int
    cards: list[CardId]
    roles: list[ConType | None]
    missing: list[ConType]
    status: Literal["complete", "incomplete", "snitched"]
    bonuses: list[Bonus]
    total: int | None

    @classmethod
    def of(cls, plan: ConPlan) -> "LoggedPlan":
        cards, bonuses = [card.id for card in plan.cards], [Bonus(one.card.id, one.points) for one in plan.bonuses]
        return cls(plan.seat, cards, plan.roles, plan.missing, plan.status, bonuses, plan.total)


class CommonsFlipped(Record, frozen=True):
    round: int
    card: CardId | None


class ConsSeen(Record, frozen=True):
    sightings: list[Sighting]


class ConsSwapped(Record, frozen=True):
    swapper: int
    places: list[Place]
    shuffled: bool


class HeistStarted(Record, frozen=True):
    commons: list[CardId]


class ConRevealed(Record, frozen=True):
    plan: LoggedPlan


def record_to_2(entry: Json) -> None:
    """Format 1 held each card whole."""
    for part in objects_in(entry["record"]):
        replace_cards(part)
