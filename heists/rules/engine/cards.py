"""Cards as a deck defines them, as a player sees them, and in piles."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from heists.rules.engine.drawings import Drawing

CardId: TypeAlias = str


class _Handmade(Struct, frozen=True, kw_only=True):
    """A base of their own makes these keyword-only, so that a kind of card can add fields after them."""

    drawing: Drawing | UnsetType = UNSET
    written_by: str | UnsetType = UNSET


class Card(_Handmade, frozen=True):
    """A card that is shown. One that a player wrote has `written_by`, a name, once the whole table has seen it."""

    id: CardId
    kind: str
    title: str
    text: str
    icon: str
    tags: tuple[str, ...]


class Face(Struct, frozen=True, omit_defaults=True):
    """A card as its deck defines it.

    `traits` holds the columns of the card's kind. Some of those are an answer key, so a Face is never put in a view.
    `source` is the stored card that this is a copy of. `early` cards are dealt before the others, so that a small deck
    is met when it is mixed into a large one, and those `from_table`, which its players wrote, before all.
    A blank is written many times over, so it has `sketches`: a drawing for each `sketch_key`.
    """

    kind: str
    title: str
    text: str = ""
    icon: str = ""
    tags: tuple[str, ...] = ()
    traits: dict[str, str] = {}
    source: int | None = None
    early: bool = False
    drawing: Drawing = ()
    from_table: bool = False
    written_by: str = ""
    sketches: dict[str, Drawing] = {}

    @property
    def precedence(self) -> int:
        return 2 if self.from_table else int(self.early)

    def listed(self, trait: str) -> tuple[str, ...]:
        """The values of a comma-separated trait."""
        return tuple(value for part in self.traits.get(trait, "").split(",") if (value := part.strip()))

    def shown(self, card_id: CardId) -> Card:
        drawing, name = self.drawing or UNSET, self.written_by or UNSET
        return Card(card_id, self.kind, self.title, self.text, self.icon, self.tags, drawing=drawing, written_by=name)


Faces: TypeAlias = Mapping[CardId, Face]


class Column(Struct, frozen=True):
    """An optional column that one kind of card has in a deck. `choices` is a comma-separated list of choices."""

    name: str
    type: Literal["text", "choice", "choices", "integer"]
    help: str
    choices: tuple[str, ...] = ()
    min: int = 0
    max: int = 0


class Imprint(Struct, frozen=True):
    """What the rules print on a card besides its face: the kinds that it is marked as, its value and its rule."""

    marks: tuple[str, ...]
    value: int | None = None
    rule: str = ""


class Pile(Struct):
    """A draw pile, top card last, and its discards."""

    cards: list[CardId] = []
    discards: list[CardId] = []

    def draw(self, count: int, rng: Random) -> list[CardId]:
        """Draw `count` cards, or what there is. An empty pile is refilled from its shuffled discards."""
        drawn: list[CardId] = []
        while len(drawn) < count and (self.cards or self.discards):
            if not self.cards:
                self.cards, self.discards = self.discards, []
                rng.shuffle(self.cards)
            drawn.append(self.cards.pop())
        return drawn

    def discard(self, cards: Iterable[CardId]) -> None:
        self.discards.extend(cards)

    def take_out(self, card: CardId) -> bool:
        """Whether the card was here to take."""
        for cards in (self.cards, self.discards):
            if card in cards:
                cards.remove(card)
                return True
        return False

    def contents(self) -> list[CardId]:
        return self.cards + self.discards


def with_random_ids(deck: Iterable[Face], rng: Random) -> dict[CardId, Face]:
    """Give each card an id that says nothing of the card or of its place in the deck."""
    faces: dict[CardId, Face] = {}
    for face in deck:
        while (card_id := rng.randbytes(4).hex()) in faces:
            pass
        faces[card_id] = face
    return faces
