"""Choosing an action by trying it on sampled deals. Nothing here knows the engine, or any card that was not seen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from heists.ai.hook_line_sinker.appraiser import NO_PLAN, appraiser_for
from heists.ai.hook_line_sinker.deals import Deals, Values, resample, sample_deals
from heists.ai.hook_line_sinker.levels import Level
from heists.rules.hook_line_sinker.cards import Con
from heists.rules.hook_line_sinker.places import (
    COMMONS,
    DECK_SIZE,
    RIGHT_MOST,
    deck_slots,
    hand_slots,
    slide_order,
    swap_order,
)

# What a point adds to a Plan, for a player who looks no further than their own.
POINT = 0.02
USUAL_TOTAL = 8
# What is left of a Peek's worth when it can be acted on only next turn.
NEXT_TURN = 0.3
# How many of the best first Swaps are followed by every second one.
BEAM = 5
# How much the position after a rival's best answer counts, against the position as it is left.
ANSWERED = 0.5
# Each turn's haste is scaled by a draw from this range, so that no rival can tell which turn to spoil a hand for.
# The lowest is above zero, so that even a lost Heist is started in the end.
MOODS = (0.3, 1.7)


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
    `turns_waited` counts from the turn on which the Heist opened.
    """

    deck: tuple[Con, ...]
    seen: Mapping[int, Sequence[int]]
    seat: int
    seats: int
    actions_left: int
    peeks: Sequence[Peek]
    swaps: Sequence[Swap]
    heist: Literal["closed", "open", "last_chance"]
    turns_waited: int
    tampering: Sequence[float]


def decide(position: Position, level: Level, seed: int) -> Decision:
    return _Search(position, level, seed).decide()


class _Search:
    def __init__(self, position: Position, level: Level, seed: int) -> None:
        self.position, self.level = position, level
        self.rng = np.random.default_rng(seed)
        self.appraiser = appraiser_for(position.deck)
        # The top of the deck is in play too: it slides into the Commons before the next rival moves.
        in_play = deck_slots(position.seats).start + 1
        self.slide = slide_order(position.seats)[: in_play - 1]
        self.deals = sample_deals(position.seen, level.samples, self.rng)[:, :in_play]
        if level.wariness:
            stands = self.appraiser.totals(self.deals, position.seat) != NO_PLAN
            self.deals = resample(self.deals, np.exp(level.wariness * (stands * position.tampering).sum(1)), self.rng)
        self.home = {*COMMONS, *hand_slots(position.seat)}
        self.swaps = [swap for swap in position.swaps if level.minds_rivals or self._stays_home(swap)]
        # The first order changes nothing, and the rest are the Swaps.
        self.orders = np.array([swap_order(*swap)[:in_play] for swap in (Swap(0, 0), *self.swaps)])

    def decide(self) -> Decision:
        position = self.position
        if position.heist != "closed" and self._dares(self._payoffs(self.deals)):
            return "heist"
        return self._plan() if self.level.plans_ahead else self._improvise()

    def _dares(self, payoffs: Values) -> bool:
        if self.position.heist == "last_chance":
            return bool((payoffs > 0).any())
        impatience = self.level.haste * self.position.turns_waited * self.rng.uniform(*MOODS)
        return bool(payoffs.mean() >= self.level.nerve - impatience)

    def _improvise(self) -> Decision:
        """Take a Swap that clearly helps. Otherwise look where the least is known."""
        prospects = self._after_swaps(self.deals).mean(axis=0)
        best = int(prospects.argmax())
        worth_it = self.level.swaps_for / (1 if self.position.actions_left > 1 else 3)
        peeks = [peek for peek in self.position.peeks if self.level.minds_rivals or self._stays_home(peek.slots)]
        if best and (not peeks or prospects[best] - prospects[0] >= worth_it):
            return self.swaps[best - 1]
        peeks.sort(key=self._curiosity, reverse=True)
        return peeks[0] if peeks else "end_turn"

    def _curiosity(self, peek: Peek) -> float:
        """The share of the place that is unknown, with a little whim. A hand matters more than a Commons card."""
        known = sum(set(slots) <= set(peek.slots) for slots in self.position.seen.values())
        return 1 - known / len(peek.slots) + self.rng.random() / 4 - 0.3 * (len(peek.slots) == 1)

    def _plan(self) -> Decision:
        """Play out each promising way to finish the turn, and let a rival answer it."""
        has_second = self.position.actions_left > 1
        now = self._outlook(self.deals)
        worth: dict[Decision, float] = {"end_turn": now}
        for first in self._best_swaps(self.deals):
            after = self.deals[:, self.orders[first]]
            seconds = self._best_swaps(after)[:2] if has_second else [0]
            worth[self.swaps[first - 1]] = max(self._outlook(after[:, self.orders[second]]) for second in seconds)
        for peek in self.position.peeks:
            deals, slots = self.deals.copy(), list(peek.slots)
            deals[:, slots] = self.rng.permuted(deals[:, slots], axis=1)
            picks = _informed_picks(self._after_swaps(deals), shown=deals[:, slots[0]])
            informed = self._outlook(np.take_along_axis(deals, self.orders[picks], axis=1))
            worth[peek] = informed if has_second else now + NEXT_TURN * (informed - now)
        return max(worth, key=worth.__getitem__)

    def _best_swaps(self, deals: Deals) -> list[int]:
        prospects = self._after_swaps(deals).mean(axis=0)[1:]
        return [1 + int(number) for number in np.argsort(-prospects, kind="stable")[:BEAM]]

    def _outlook(self, deals: Deals) -> float:
        """The turn's worth if it ends so. A rival sees the next face-up card, and makes the Swap that hurts most."""
        slid = deals[:, self.slide]
        answers = self._payoffs(slid[:, self.answers])
        picks = _informed_picks(-answers, shown=slid[:, RIGHT_MOST])
        answered = answers[np.arange(len(deals)), picks]
        return float(ANSWERED * answered.mean() + (1 - ANSWERED) * answers[:, 0].mean())

    @cached_property
    def answers(self) -> Deals:
        hand_cards = range(len(COMMONS), len(self.slide))
        swaps = [(0, 0), *product(hand_cards, COMMONS)]
        return np.array([swap_order(*swap)[: len(self.slide)] for swap in swaps])

    def _after_swaps(self, deals: Deals) -> Values:
        return self._payoffs(deals[:, self.orders])

    def _payoffs(self, deals: Deals) -> Values:
        """What starting the Heist would bring in each deal: 1 for a win, and a share of that off for a rival's."""
        seat, seats = self.position.seat, self.position.seats
        totals = self.appraiser.totals(deals, seat)
        own = totals[..., seat]
        if not self.level.minds_rivals:
            return np.where(own == NO_PLAN, 0.0, 1 + POINT * (own - USUAL_TOTAL))
        rivals = np.maximum.reduce([totals[..., other] for other in range(seats) if other != seat])
        wins, losses = (own >= rivals) & (own != NO_PLAN), (rivals >= own) & (rivals != NO_PLAN)
        payoffs: Values = wins - losses / (seats - 1)
        return payoffs

    def _stays_home(self, slots: Sequence[int]) -> bool:
        return self.home.issuperset(slots)


def _informed_picks(payoffs: Values, *, shown: Deals) -> Deals:
    """For each deal, the column of `payoffs` that is best for someone who knows only the card `shown` in it."""
    deals, columns = payoffs.shape
    half = np.arange(deals) % 2
    cells = ((half * DECK_SIZE + shown) * columns)[:, None] + np.arange(columns)
    sums = np.bincount(cells.ravel(), payoffs.ravel(), minlength=2 * DECK_SIZE * columns)
    # Each half of the deals picks for the other, or luck in the sample would pass for knowledge.
    picks: Deals = sums.reshape(2, DECK_SIZE, columns).argmax(axis=2)[1 - half, shown]
    return picks
