"""What one seat has seen, followed through everything that moves a card.

A notebook is fed only what its seat witnesses, never the deal. So it cannot leak, and a card is always in one of the
slots noted for it.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from heists.rules.engine import CardId
from heists.rules.hook_line_sinker.places import DECK_SIZE


def _mask(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in slots)


class Notebook(Struct):
    # Card id to a bit mask of the slots where it may be.
    masks: dict[CardId, int] = {}

    def slots(self, card: CardId) -> list[int]:
        mask = self.masks[card]
        if mask.bit_count() == 1:
            return [mask.bit_length() - 1]
        return [slot for slot in range(DECK_SIZE) if mask >> slot & 1]

    def see(self, card: CardId, slot: int) -> None:
        self.masks[card] = 1 << slot
        self._deduce()

    def blur(self, slots: Iterable[int]) -> None:
        """Follow a shuffle: a card that may have been in one of these slots may now be in any of them."""
        shuffled = _mask(slots)
        for card, mask in self.masks.items():
            if mask & shuffled:
                self.masks[card] = mask | shuffled

    def follow(self, order: Sequence[int]) -> None:
        """Follow a move made in plain sight, after which each slot holds what `order[slot]` held."""
        moved = {source: slot for slot, source in enumerate(order)}
        self.masks = {card: _mask(moved[slot] for slot in self.slots(card)) for card in self.masks}

    def _deduce(self) -> None:
        """Cross off slots that are spoken for: when n cards can only be in n slots, no other card is there."""
        crossed = True
        while crossed:
            crossed = False
            doubtful = [card for card, mask in self.masks.items() if mask.bit_count() > 1]
            for taken in set(self.masks.values()):
                others = [card for card in doubtful if self.masks[card] & taken and self.masks[card] & ~taken]
                if others and sum(not mask & ~taken for mask in self.masks.values()) == taken.bit_count():
                    for card in others:
                        self.masks[card] &= ~taken
                    crossed = True
