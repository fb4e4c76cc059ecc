"""What the log of Hook, Line & Sinker can hold."""

from msgspec import Struct

from heists.rules.engine import Event, Names, listing, titles
from heists.rules.hook_line_sinker.cards import ConCard
from heists.rules.hook_line_sinker.effects import signed
from heists.rules.hook_line_sinker.places import ConPlace
from heists.rules.hook_line_sinker.scoring import ConPlan


class Sighting(Struct, frozen=True):
    """A card that a Peek showed, and where it was at that moment."""

    card: ConCard
    place: ConPlace


def _whose(seat: int, viewpoint: int | None, names: Names) -> str:
    return "their own" if seat == viewpoint else f"{names[seat]}’s"


def _where(place: ConPlace, viewpoint: int | None, names: Names) -> str:
    if place.seat is None:
        return f"Commons {place.position}"
    return f"{_whose(place.seat, viewpoint, names)} card {place.position}"


class CommonsFlipped(Event, frozen=True):
    """A turn begins. At a table without notebooks, the log does not name the card."""

    round: int
    card: ConCard | None

    def tell(self, who: str, names: Names) -> str:
        card = self.card.title if self.card else "The right-most Commons card"
        return f"{who}’s turn {self.round}. {card} is face up."


class CommonsPeeked(Event, frozen=True):
    position: int

    def tell(self, who: str, names: Names) -> str:
        return f"{who} peeked at Commons {self.position}."


class HandPeeked(Event, frozen=True):
    """Which of the hand's positions were shown is for the peeker alone."""

    peeker: int
    holder: int
    count: int

    def tell(self, who: str, names: Names) -> str:
        cards = "one card" if self.count == 1 else f"{self.count} cards"
        return f"{who} shuffled {_whose(self.holder, self.peeker, names)} hand and peeked at {cards}."


class ConsSeen(Event, frozen=True):
    sightings: list[Sighting]

    def tell(self, who: str, names: Names) -> str:
        seen = (f"{sighting.card.title} ({_where(sighting.place, None, names)})" for sighting in self.sightings)
        return f"You saw {listing(seen)}."


class ConsSwapped(Event, frozen=True):
    """`shuffled` says whether a face-up rule then had the hands among `places` shuffled."""

    swapper: int
    places: list[ConPlace]
    shuffled: bool

    def tell(self, who: str, names: Names) -> str:
        first, second = (_where(place, self.swapper, names) for place in self.places)
        hands = "both hands" if all(place.zone == "hand" for place in self.places) else "that hand"
        return f"{who} swapped {first} with {second}{f', then shuffled {hands}' if self.shuffled else ''}."


class TurnCutShort(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} ended the turn early."


class CommonsSlid(Event, frozen=True):
    face_up: bool

    def tell(self, who: str, names: Names) -> str:
        return f"The right-most card went under the deck face {'up' if self.face_up else 'down'}, and the Commons slid."


class HeistStarted(Event, frozen=True):
    commons: list[ConCard]

    def tell(self, who: str, names: Names) -> str:
        return f"{who} started the Heist. The Commons held {titles(self.commons)}."


class ConRevealed(Event, frozen=True):
    plan: ConPlan

    def tell(self, who: str, names: Names) -> str:
        plan = self.plan
        held = f"{who} held {titles(plan.cards)}"
        if plan.status == "snitched":
            return f"{held}, and was sold out."
        if plan.status == "incomplete":
            wanted = " or ".join(f"the {role.title()}" for role in plan.missing)
            return f"{held}: no Plan, with no card left to be {wanted}."
        roles = dict(zip(plan.roles, plan.cards, strict=True))
        hook, line, sinker = (
            f"{card.title} ({card.value})" for card in (roles["hook"], roles["line"], roles["sinker"])
        )
        rules = "".join(f" {signed(bonus.points)} from {bonus.card.title}." for bonus in plan.bonuses)
        return f"{who} got in with {hook}, sold them {line} and got away with {sinker}.{rules} In all: {plan.total}."


class TimeRanOut(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return "All three Commons cards are face up. The party is over, and there was no Heist."
