"""Choosing an action by trying it on sampled deals. Nothing here knows the engine, or any card that was not seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from heists.ai.hook_line_sinker.appraiser import NO_PLAN, appraiser_for
from heists.ai.hook_line_sinker.deals import Deals, Values, resample, sample_deals
from heists.ai.hook_line_sinker.levels import Level
from heists.rules.hook_line_sinker.cards import Con
from heists.rules.hook_line_sinker.places import COMMONS, DECK_SIZE, deck_slots, hand_slots, swap_order

# What a point adds to a Plan, for a player who looks no further than their own.
POINT = 0.02
# What is left of a Peek's worth when it can be acted on only next turn.
NEXT_TURN = 0.5
# How many of the best first Swaps are followed by every second one.
BEAM = 4


class Peek(NamedTuple):
    """One slot of the Commons, or the three of a hand."""

    slots: tuple[int, ...]


class Swap(NamedTuple):
    first: int
    second: int


Decision: TypeAlias = Peek | Swap | Literal["heist", "end_turn"]


@dataclass(frozen=True, kw_only=True)
class Position:
    """A seat's knowledge and its legal actions.

    `tampering` has, for each hand, how much its holder has lately worked on it, less how much rivals have.
    """

    deck: tuple[Con, ...]
    seen: Mapping[int, Sequence[int]]
    seat: int
    seats: int
    actions_left: int
    peeks: Sequence[Peek]
    swaps: Sequence[Swap]
    heist: Literal["closed", "open", "last_chance"]
    tampering: Sequence[float]


def decide(position: Position, level: Level, seed: int) -> Decision:
    return _Search(position, level, seed).decide()


class _Search:
    def __init__(self, position: Position, level: Level, seed: int) -> None:
        self.position, self.level = position, level
        self.rng = np.random.default_rng(seed)
        self.appraiser = appraiser_for(position.deck)
        in_play = deck_slots(position.seats).start
        self.deals = sample_deals(position.seen, level.samples, self.rng)[:, :in_play]
        if level.wariness:
            stands = self.appraiser.totals(self.deals, position.seat) != NO_PLAN
            self.deals = resample(self.deals, np.exp(level.wariness * (stands * position.tampering).sum(1)), self.rng)
        self.swaps = [swap for swap in position.swaps if level.minds_rivals or self._stays_home(swap)]
        # The first order changes nothing, and the rest are the Swaps.
        self.orders = np.array([swap_order(*swap)[:in_play] for swap in (Swap(0, 0), *self.swaps)])

    def decide(self) -> Decision:
        position = self.position
        if position.heist != "closed" and self._dares(self._payoffs(self.deals)):
            return "heist"
        prospects = self._after_swaps(self.deals).mean(axis=0)
        return self._plan(prospects) if self.level.plans_ahead else self._improvise(prospects)

    def _dares(self, payoffs: Values) -> bool:
        if self.position.heist == "last_chance":
            return bool((payoffs > 0).any())
        return bool(payoffs.mean() >= self.level.nerve)

    def _improvise(self, prospects: Values) -> Decision:
        """Take a Swap that clearly helps. Otherwise look where the least is known."""
        best = int(prospects.argmax())
        worth_it = self.level.swaps_for / (1 if self.position.actions_left > 1 else 3)
        peeks = [peek for peek in self.position.peeks if self.level.minds_rivals or self._stays_home(peek.slots)]
        if best and (not peeks or prospects[best] - prospects[0] >= worth_it):
            return self.swaps[best - 1]
        return max(peeks, key=self._curiosity) if peeks else "end_turn"

    def _curiosity(self, peek: Peek) -> float:
        known = sum(set(slots) <= set(peek.slots) for slots in self.position.seen.values())
        return 1 - known / len(peek.slots) + self.rng.random() / 4 - 0.3 * (len(peek.slots) == 1)

    def _plan(self, prospects: Values) -> Decision:
        now, has_second = float(prospects[0]), self.position.actions_left > 1
        worth: dict[Decision, float] = {"end_turn": now}
        for number in 1 + np.argsort(-prospects[1:], kind="stable")[: BEAM if has_second else 1]:
            after = self.deals[:, self.orders[number]]
            worth[self.swaps[number - 1]] = self._after_swaps(after).mean(0).max() if has_second else prospects[number]
        for peek in self.position.peeks:
            informed = self._after_peek(peek)
            worth[peek] = informed if has_second else now + NEXT_TURN * (informed - now)
        return max(worth, key=worth.__getitem__)

    def _after_peek(self, peek: Peek) -> float:
        """The prospects after this Peek and the best Swap for whichever card it shows."""
        deals, slots = self.deals.copy(), list(peek.slots)
        deals[:, slots] = self.rng.permuted(deals[:, slots], axis=1)
        payoffs, shown = self._after_swaps(deals), deals[:, slots[0]]
        sums = np.zeros((2, DECK_SIZE, len(self.orders)))
        np.add.at(sums, (np.arange(len(deals)) % 2, shown), payoffs)
        # Each half of the deals picks the Swaps for the other, or luck in the sample would pass for knowledge.
        picks = sums[::-1].argmax(axis=2, keepdims=True)
        return float(np.take_along_axis(sums, picks, axis=2).sum() / len(deals))

    def _after_swaps(self, deals: Deals) -> Values:
        return self._payoffs(deals[:, self.orders])

    def _payoffs(self, deals: Deals) -> Values:
        """What starting the Heist would bring in each deal: 1 for a win, and a share of that off for a rival's."""
        seat, seats = self.position.seat, self.position.seats
        totals = self.appraiser.totals(deals, seat)
        own = totals[..., seat]
        if not self.level.minds_rivals:
            return np.where(own == NO_PLAN, 0.0, 1 + POINT * (own - 8))
        rivals = np.maximum.reduce([totals[..., other] for other in range(seats) if other != seat])
        wins, losses = (own >= rivals) & (own != NO_PLAN), (rivals >= own) & (rivals != NO_PLAN)
        payoffs: Values = wins - losses / (seats - 1)
        return payoffs

    def _stays_home(self, slots: Sequence[int]) -> bool:
        return all(slot in COMMONS or slot in hand_slots(self.position.seat) for slot in slots)
