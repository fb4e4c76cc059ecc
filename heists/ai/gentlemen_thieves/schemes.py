"""Choosing the cards for a Plan."""

from collections.abc import Sequence
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Scheme:
    """Cards for one step of a break-in, and how likely a voter is to pass them if they are told well."""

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
        return Scheme(building, cards, attempt, seat.judge.odds(attempt))

    def worth(scheme: Scheme) -> float:
        return scheme.odds - sum(prices[card] for card in scheme.cards)

    def allowed(cards: tuple[Card, ...]) -> bool:
        from_pool = sum(card in seat.table.pool for card in cards)
        return len(set(cards)) == len(cards) and from_pool <= 1 and sum(map(seat.is_unwritten, cards)) <= 1

    gear = [scheme((card,)) for card in prices if card.kind == "gear"]
    # Where nothing is likely to pass, the most suitable card still makes the most sensible story.
    best = scheme(tuple(told)) if told else max(gear, key=lambda one: (round(worth(one), 2), _fit(seat, one)))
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


def _fit(seat: ThievesSeat, scheme: Scheme) -> float:
    return seat.judge.fit(scheme.attempt.play.cards, scheme.attempt.obstacles[0])


def _prices(seat: ThievesSeat) -> dict[Card, float]:
    """Every card within the Thief's reach. A person's Loot is theirs to spend, so a move made for them spares it."""
    table = seat.table
    prices = dict.fromkeys([*table.played, *table.hand], _PRICE_OF_GEAR)
    if seat.turn.action("take_from_pool"):
        prices |= dict.fromkeys(table.pool, _PRICE_OF_THE_POOL)
    if not seat.turn.for_a_person:
        prices |= dict.fromkeys(table.street[table.thief].stolen, _PRICE_OF_LOOT)
    return prices
