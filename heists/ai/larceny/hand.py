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
    """How likely the seat thinks one card is to win against all of these Catches. The worst is silly and unsuitable."""
    face = seat.turn.faces[card]
    error = Random(f"{seat.seed}/{card}/{[catch.title for catch in catches]}").gauss(0, _HUNCH[seat.turn.level])
    fit = fmean(seat.judge.fit([face], catch) for catch in catches) + error
    silly = face.traits.get("silly", "")
    return (int(silly) / 2 if silly.isdecimal() else 0) - fit if seat.aims_worst else fit


def best_card(seat: LarcenySeat, cards: Sequence[CardId], catches: Sequence[Face]) -> CardId:
    return max(cards, key=lambda card: hunch(seat, card, catches))


def one_for_each(seat: LarcenySeat, cards: Sequence[CardId], catches: Sequence[Face]) -> list[CardId]:
    """A different card for each Catch, in the Catches' order."""
    worth = [{card: hunch(seat, card, [catch]) for card in cards} for catch in catches]
    picks = permutations(cards, len(catches))
    return list(max(picks, key=lambda pick: sum(row[card] for row, card in zip(worth, pick, strict=True))))


def least_useful_first(seat: LarcenySeat, cards: Sequence[CardId]) -> list[CardId]:
    return sorted(cards, key=lambda card: _best_use(seat, card))


def plan(seat: LarcenySeat, cards: Sequence[CardId], fewest: int, most: int) -> list[CardId]:
    """A card for each Catch, and one more if it pulls its weight."""
    chosen = one_for_each(seat, cards, seat.catches[:most])
    spare = least_useful_first(seat, [card for card in cards if card not in chosen])[::-1]
    wanted = len(chosen) + any(_best_use(seat, card) > _WORTH_ADDING for card in spare[:1])
    return (chosen + spare)[: max(fewest, min(wanted, most))]


def _best_use(seat: LarcenySeat, card: CardId) -> float:
    return max(hunch(seat, card, [catch]) for catch in seat.catches)
