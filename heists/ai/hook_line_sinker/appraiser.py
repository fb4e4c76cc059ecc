"""The rules' scoring as a look-up table, so that thousands of deals are scored at once."""

from functools import lru_cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from heists.ai.hook_line_sinker.deals import Deals
from heists.rules.hook_line_sinker.cards import Con
from heists.rules.hook_line_sinker.effects import Effect
from heists.rules.hook_line_sinker.places import DECK_SIZE, HAND_SIZE
from heists.rules.hook_line_sinker.scoring import cast_roles

NO_PLAN = -1000

_TRIOS = np.array(list(combinations(range(DECK_SIZE), HAND_SIZE)))
# The number of a set of three cards, in whichever order they lie.
_TRIO_NUMBER = np.zeros((DECK_SIZE,) * HAND_SIZE, dtype=np.intp)
for _order in permutations(range(HAND_SIZE)):
    _TRIO_NUMBER[tuple(_TRIOS[:, _order].T)] = np.arange(len(_TRIOS))


class Appraiser:
    def __init__(self, deck: tuple[Con, ...]) -> None:
        effects = [con.effect or Effect() for con in deck]
        trios = [(trio, [deck[card].types for card in trio]) for trio in _TRIOS.tolist()]
        stands = [None not in cast_roles(types) and not any(deck[c].is_snitch for c in trio) for trio, types in trios]
        own = np.array([sum(deck[c].value + effects[c].for_plan(types) for c in trio) for trio, types in trios])
        # By whether the holder started the Heist, then by hand, then by Commons.
        self._totals = np.empty((2, len(trios), len(trios)), dtype=np.int16)
        for started in (False, True):
            held = np.array([[e.for_table(types, started=started) for _, types in trios] for e in effects], np.int16)
            lying = np.array([effect.from_commons(started=started) for effect in effects])
            self._totals[int(started)] = own[:, None] + held[_TRIOS].sum(axis=1) + lying[_TRIOS].sum(axis=1)
        self._totals[:, np.logical_not(stands)] = NO_PLAN

    def totals(self, deals: Deals, starter: int) -> NDArray[np.int16]:
        """Each seat's total, or `NO_PLAN`, along the last axis. A deal stops at the last hand, or a card after it."""
        trios = _TRIO_NUMBER[deals[..., 0:-2:3], deals[..., 1::3], deals[..., 2::3]]
        started = (np.arange(trios.shape[-1] - 1) == starter).astype(np.intp)
        totals: NDArray[np.int16] = self._totals[started, trios[..., 1:], trios[..., :1]]
        return totals


@lru_cache(maxsize=8)
def appraiser_for(deck: tuple[Con, ...]) -> Appraiser:
    return Appraiser(deck)
