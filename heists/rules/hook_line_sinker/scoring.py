"""What each hand is worth at the Heist, and who wins it."""

from collections.abc import Sequence
from itertools import permutations
from typing import Literal

from msgspec import Struct

from heists.rules.engine import CardId, Faces
from heists.rules.hook_line_sinker.cards import Con, ConCard, shown
from heists.rules.hook_line_sinker.effects import TYPES, ConType, Trio


class ConBonus(Struct, frozen=True):
    """A card's rule that changed a Plan's worth."""

    card: ConCard
    points: int


class ConPlan(Struct, frozen=True):
    """A hand at the Heist. `roles` has the role that each card fills, and only a `complete` Plan has a `total`."""

    seat: int
    cards: list[ConCard]
    roles: list[ConType | None]
    missing: list[ConType]
    status: Literal["complete", "incomplete", "snitched"]
    bonuses: list[ConBonus]
    total: int | None


def cast_roles(plan: Trio) -> list[ConType | None]:
    """Give as many of the cards as possible a role of their own."""
    castings = (
        [role if role in types else None for role, types in zip(order, plan, strict=True)]
        for order in permutations(TYPES)
    )
    return min(castings, key=lambda roles: roles.count(None))


def score(seat: int, hand: Sequence[CardId], commons: Sequence[CardId], faces: Faces, *, started: bool) -> ConPlan:
    cons = {card: Con.of(faces[card]) for card in (*hand, *commons)}
    plan, table = [cons[card].types for card in hand], [cons[card].types for card in commons]
    cards = [shown(card, faces[card]) for card in hand]
    roles = cast_roles(plan)
    missing = [role for role in TYPES if role not in roles]
    if any(card.snitch for card in cards):
        return ConPlan(seat, cards, roles, missing, "snitched", [], None)
    if missing:
        return ConPlan(seat, cards, roles, missing, "incomplete", [], None)

    bonuses = []
    for card, con in cons.items():
        if con.effect is None:
            continue
        if card in hand:
            points = con.effect.for_plan(plan) + con.effect.for_table(table, started=started)
        else:
            points = con.effect.from_commons(started=started)
        if points:
            bonuses.append(ConBonus(shown(card, faces[card]), points))
    total = sum(card.value for card in cards) + sum(bonus.points for bonus in bonuses)
    return ConPlan(seat, cards, roles, missing, "complete", bonuses, total)


def winners(plans: Sequence[ConPlan]) -> list[int]:
    totals = {plan.seat: plan.total for plan in plans if plan.total is not None}
    return [seat for seat, total in totals.items() if total == max(totals.values())]
