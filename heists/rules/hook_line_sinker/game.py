"""The handling of cards, which keeps every notebook in step with them."""

from collections.abc import Sequence
from typing import TypeVar

from heists.rules.engine import CardId, Game, Mode
from heists.rules.hook_line_sinker.cards import Con, ConCard, shown
from heists.rules.hook_line_sinker.effects import Effect
from heists.rules.hook_line_sinker.places import COMMONS, ConPlace, hand_slots, place_of
from heists.rules.hook_line_sinker.state import ConState

E = TypeVar("E", bound=Effect)

FIRST_HEIST_TURN = 3


class ConMode(Mode["ConGame"]):
    """What a turn asks of its mode."""

    keeps_cards_face_up = False
    """Whether a card goes under the deck as it lies. Only then can all the Commons be face up, which ends the game."""


class ConGame(Game[ConState]):
    mode: ConMode

    @property
    def seats(self) -> int:
        return len(self.state.seats)

    @property
    def round(self) -> int:
        """Which of their own turns the active player is on."""
        return self.state.turns_taken // self.seats + 1

    @property
    def keeps_notes(self) -> bool:
        return bool(self.state.options["notebook"])

    @property
    def commons(self) -> list[CardId]:
        return [self.state.row[slot] for slot in COMMONS]

    def hand(self, seat: int) -> list[CardId]:
        return [self.state.row[slot] for slot in hand_slots(seat)]

    def con_card(self, card: CardId) -> ConCard:
        return shown(card, self.faces[card])

    def place(self, slot: int) -> ConPlace:
        return place_of(slot, self.seats)

    def in_force(self, kind: type[E]) -> list[E]:
        """The rules of this kind on the cards that lie face up in the Commons."""
        effects = (Con.of(self.faces[card]).effect for card in self.commons if card in self.state.face_up)
        return [effect for effect in effects if isinstance(effect, kind)]

    def turn_up(self, slot: int) -> None:
        card = self.state.row[slot]
        self.state.face_up.append(card)
        for notebook in self.state.notebooks:
            notebook.see(card, slot)

    def turn_down(self, slot: int) -> None:
        self.state.face_up = [card for card in self.state.face_up if card != self.state.row[slot]]

    def show(self, seat: int, slot: int) -> None:
        card = self.state.row[slot]
        self.state.notebooks[seat].see(card, slot)
        self.state.peeked[seat][card] = slot

    def rearrange(self, order: Sequence[int]) -> None:
        """Move cards in plain sight, so that each slot holds what `order[slot]` held."""
        self.state.row = [self.state.row[source] for source in order]
        for notebook in self.state.notebooks:
            notebook.follow(order)

    def shuffle_hand(self, seat: int) -> None:
        slots, cards = hand_slots(seat), self.hand(seat)
        self.rng.shuffle(cards)
        self.state.row[slots.start : slots.stop] = cards
        for notebook in self.state.notebooks:
            notebook.blur(slots)
