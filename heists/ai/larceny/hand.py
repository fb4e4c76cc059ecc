"""Choosing cards from a hand."""

from collections.abc import Sequence
from itertools import permutations
from random import Random
from statistics import fmean

from heists.ai.larceny.seat import LarcenySeat
from heists.rules.engine import CardId, Face

_HUNCH = {"easy": 0.4, "normal": 0.12, "hard": 0.0}
"""How far an AI's feel for a card strays from what can be told by looking at it."""
_WORTH_ADDING = 0.6


def hunch(seat: LarcenySeat, card: CardId, catches: Sequence[Face]) -> float:
    """How well the seat thinks that one card deals with all of these Catches."""
    face = seat.turn.faces[card]
    error = Random(f"{seat.seed}/{card}/{[catch.title for catch in catches]}").gauss(0, _HUNCH[seat.turn.level])
    return fmean(seat.judge.fit([face], catch) for catch in catches) + error


def best_card(seat: LarcenySeat, cards: Sequence[CardId], catches: Sequence[Face]) -> CardId:
    return max(cards, key=lambda card: hunch(seat, card, catches))


def one_for_each(seat: LarcenySeat, cards: Sequence[CardId], catches: Sequence[Face]) -> list[CardId]:
    """A different card for each Catch, in the Catches' order."""
    worth = [{card: hunch(seat, card, [catch]) for card in cards} for catch in catches]
    picks = permutations(cards, len(catches))
    return list(max(picks, key=lambda pick: sum(row[card] for row, card in zip(worth, pick, strict=True))))


def least_useful_first(seat: LarcenySeat, cards: Sequence[CardId]) -> list[CardId]:
    return sorted(cards, key=lambda card: _best_use(seat, card))


def good_plan(seat: LarcenySeat, cards: Sequence[CardId], most: int) -> list[CardId]:
    """A card for each Catch, and one more if it pulls its weight."""
    plan = one_for_each(seat, cards, seat.catches)
    spare = least_useful_first(seat, [card for card in cards if card not in plan])[-1:]
    return (plan + [card for card in spare if _best_use(seat, card) > _WORTH_ADDING])[:most]


def bad_plan(seat: LarcenySeat, cards: Sequence[CardId], most: int) -> list[CardId]:
    """The silliest cards, and among those the least suitable."""

    def folly(card: CardId) -> float:
        silly = seat.turn.faces[card].traits.get("silly", "")
        return (int(silly) / 2 if silly.isdecimal() else 0) - hunch(seat, card, seat.catches)

    return sorted(cards, key=folly, reverse=True)[: min(most, 2 + seat.seed % 2)]


def _best_use(seat: LarcenySeat, card: CardId) -> float:
    return max(hunch(seat, card, [catch]) for catch in seat.catches)
