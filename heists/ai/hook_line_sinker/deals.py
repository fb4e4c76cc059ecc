"""Guessing the deal. A card is its number in the deck, and each deal is one row of an array, by slot."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from heists.rules.hook_line_sinker.places import DECK_SIZE

Deals: TypeAlias = NDArray[np.intp]
Values: TypeAlias = NDArray[np.float64]

_EMPTY = -1


def sample_deals(seen: Mapping[int, Sequence[int]], count: int, rng: np.random.Generator) -> Deals:
    """`count` deals, drawn evenly from those that have each seen card in one of its slots."""
    certain = np.full(DECK_SIZE, _EMPTY)
    doubtful = {}
    for card, slots in seen.items():
        if len(slots) == 1:
            certain[slots[0]] = card
        else:
            doubtful[card] = slots
    deals = _place_doubtful(certain, doubtful, count, rng) if doubtful else np.tile(certain, (count, 1))
    unseen = np.array([card for card in range(DECK_SIZE) if card not in seen], dtype=np.intp)
    deals[deals == _EMPTY] = unseen[rng.random((count, len(unseen))).argsort()].ravel()
    return deals


def resample(deals: Deals, weights: Values, rng: np.random.Generator) -> Deals:
    """As many deals again, each drawn in proportion to its weight."""
    ends = weights.cumsum()
    drawn: Deals = deals[ends.searchsorted(rng.random(len(deals)) * ends[-1], side="right")]
    return drawn


def _place_doubtful(
    certain: Deals, doubtful: Mapping[int, Sequence[int]], count: int, rng: np.random.Generator
) -> Deals:
    """Place the cards one by one. A deal weighs as much as the choices it had, and a dead end weighs nothing."""
    rows = np.arange(count)
    # The true deal is among those allowed, so some try succeeds; nearly always the first.
    while True:
        deals, weights = np.tile(certain, (count, 1)), np.ones(count)
        for card in sorted(doubtful, key=lambda card: (len(doubtful[card]), card)):
            slots = np.array(doubtful[card])
            free = deals[:, slots] == _EMPTY
            deals[rows, slots[(rng.random(free.shape) + free).argmax(axis=1)]] = card
            weights *= free.sum(axis=1)
        if weights.any():
            return resample(deals, weights, rng)
