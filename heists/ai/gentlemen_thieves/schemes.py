"""Choosing the cards for a Plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from heists.ai.gentlemen_thieves import inventions
from heists.ai.gentlemen_thieves.seat import ThievesSeat
from heists.ai.judges import Attempt, Play
from heists.rules.engine import Card, Face
from heists.rules.gentlemen_thieves.cards import Stage
from heists.rules.gentlemen_thieves.table import ShownBuilding

_MOST_CARDS = 3
# What a card must add to a Plan's odds to be worth playing. The pool and Loot are worth saving for a harder Room.
_PRICE_OF_GEAR = 0.03
_PRICE_OF_THE_POOL = 0.08
_PRICE_OF_LOOT = 0.25
_HOPELESS = 0.002
_HUNCH = {"easy": 0.6, "normal": 0.25, "hard": 0.0}
"""How far a Thief's feel for a card strays from what can be told by looking at it, in odds."""


@dataclass(frozen=True)
class Scheme:
    """Cards for one step of a break-in, and how likely the Thief thinks a voter is to pass them."""

    building: ShownBuilding
    cards: tuple[Card, ...]
    attempt: Attempt
    odds: float

    def ids(self, kind: str) -> list[str]:
        return [card.id for card in self.cards if card.kind == kind]


def best_scheme(seat: ThievesSeat, building: ShownBuilding, stage: Stage, *, told: Sequence[Card] = ()) -> Scheme:
    """Start from the best Gear, or from the cards of a Plan that is already `told`, and add what pays its way."""
    empty = seat.attempt(building, stage, Play(()))
    prices = _prices(seat)
    invention = inventions_for(seat, empty)[0] if any(map(seat.is_unwritten, prices)) else None

    def scheme(cards: tuple[Card, ...]) -> Scheme:
        faces = tuple(invention if invention and seat.is_unwritten(card) else seat.face(card) for card in cards)
        attempt = replace(empty, play=Play(faces))
        hunch = Random(f"{seat.seed}/{building.seat}/{stage}/{cards[0].id}").gauss(0, _HUNCH[seat.turn.level])
        return Scheme(building, cards, attempt, seat.judge.odds(attempt) + hunch)

    def worth(scheme: Scheme) -> float:
        return scheme.odds - sum(prices[card] for card in scheme.cards)

    def allowed(cards: tuple[Card, ...]) -> bool:
        from_pool = sum(card in seat.table.pool for card in cards)
        return len(set(cards)) == len(cards) and from_pool <= 1 and sum(map(seat.is_unwritten, cards)) <= 1

    gear = [scheme((card,)) for card in prices if card.kind == "gear"]
    best = scheme(tuple(told)) if told else max([one for one in gear if _is_sensible(seat, one)] or gear, key=worth)
    while len(best.cards) < _MOST_CARDS:
        larger = [scheme(cards) for card in prices if allowed(cards := (*best.cards, card))]
        if (better := max([best, *larger], key=worth)) is best:
            break
        best = better
    return best


def inventions_for(seat: ThievesSeat, attempt: Attempt) -> list[Face]:
    """What to write on a blank, best first. The Plan is told before the blank is written, and both go by this."""
    on_table = {card.title for card in seat.table.played}
    unused = [face for face in inventions.GEAR if face.title not in on_table]
    return sorted(unused, key=lambda face: -seat.judge.odds(replace(attempt, play=Play((face,)))))


def _is_sensible(seat: ThievesSeat, scheme: Scheme) -> bool:
    """No hunch excuses breaking the restriction, or bringing something quite beside the point."""
    return seat.judge.odds(scheme.attempt) > _HOPELESS


def _prices(seat: ThievesSeat) -> dict[Card, float]:
    """Every card within the Thief's reach. A move made for a person spares their Loot and their pick from the pool."""
    table = seat.table
    prices = dict.fromkeys([*table.played, *table.hand], _PRICE_OF_GEAR)
    if seat.turn.for_a_person:
        return prices
    if seat.turn.action("take_from_pool"):
        prices |= dict.fromkeys(table.pool, _PRICE_OF_THE_POOL)
    return prices | dict.fromkeys(table.street[table.thief].stolen, _PRICE_OF_LOOT)
