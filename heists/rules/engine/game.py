"""A game in hand: its state with its card faces, and what the move being applied has caused so far."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from heists.rules.engine.cards import Card, CardId, Face, Faces, Pile
from heists.rules.engine.events import GameOver
from heists.rules.engine.forms import Choice, ChoiceField, Move, TextField
from heists.rules.engine.options import is_spoken
from heists.rules.engine.records import Record, Recorded
from heists.rules.engine.state import State
from heists.rules.engine.words import STAND_IN, Words

S = TypeVar("S", bound=State)

KEPT_FOR_EACH_PERSON = 3
"""How many of a table's own cards wait in a pile for each person before AI seats are dealt any."""

UNHEARD = "I cannot hear pitches, so I went by the cards alone."

Use: TypeAlias = Literal["dealt", "played", "won"]


class CardUse(Struct, frozen=True, array_like=True):
    """A person was dealt a stored card, played it, or won with it."""

    source: int
    use: Use


class Game(Generic[S]):
    """A ruleset's subclass adds the helpers that its phases share, and says which kind of `Mode` it has."""

    def __init__(self, mode: Any, state: S, faces: Faces) -> None:
        self.mode = mode
        self.state = state
        self.faces = faces
        self.records: list[Recorded] = []
        self.uses: list[CardUse] = []
        self.written: list[Face] = []

    @cached_property
    def rng(self) -> Random:
        """This move's dice. Each move that rolls gets a stream of its own, so the snapshot needs only a count."""
        self.state.rolls += 1
        return Random(f"{self.state.seed}/{self.state.rolls}")

    @property
    def over(self) -> bool:
        return self.state.winners is not None

    @property
    def players(self) -> list[int]:
        """The seats that can score: all but the judges."""
        return [number for number, seat in enumerate(self.state.seats) if seat.kind != "judge"]

    @property
    def judges(self) -> list[int]:
        return [number for number, seat in enumerate(self.state.seats) if seat.kind == "judge"]

    def is_person(self, seat: int) -> bool:
        return self.state.seats[seat].kind == "human"

    @property
    def spoken(self) -> bool:
        return is_spoken(self.state.options)

    def to_type(self, seat: int, field: TextField) -> list[TextField]:
        """A field for a pitch, unless this seat says it aloud. An AI always writes, and is read out."""
        return [] if self.spoken and self.is_person(seat) else [field]

    def fit_to_judge(self, seats: list[int]) -> list[int]:
        """An AI rival cannot hear, so it leaves spoken pitches to the people, unless one person has no other judge."""
        deaf = {seat for seat in self.state.ai_rivals if not self.is_person(seat)}
        if not deaf or len(self.players) - len(deaf) < 2:
            return seats
        return [seat for seat in seats if seat not in deaf] or seats

    def first_player(self) -> int:
        """The seat that the host named, or one at random."""
        named = self.state.options.get("first_seat")
        return named if isinstance(named, int) and named in self.players else self.rng.choice(self.players)

    def player_after(self, seat: int) -> int:
        players = self.players
        return players[(players.index(seat) + 1) % len(players)]

    def leaders(self) -> list[int]:
        """Nobody leads until someone has scored."""
        points = {seat: self.state.seats[seat].points for seat in self.players}
        return [seat for seat in points if points[seat] == max(points.values()) > 0]

    def shuffled_pile(self, kind: str) -> Pile:
        cards = [card for card, face in self.faces.items() if face.kind == kind]
        self.rng.shuffle(cards)
        return Pile(sorted(cards, key=lambda card: self.faces[card].precedence))

    def pile(self, kind: str) -> Pile:
        """For a game whose players may write cards."""
        raise NotImplementedError

    def hands(self) -> list[list[CardId]]:
        """By seat, for such a game."""
        raise NotImplementedError

    def deal(self, seat: int, count: int, kind: str) -> list[CardId]:
        """Add cards to a hand, in such a game."""
        raise NotImplementedError

    def stack_for(self, seat: int | None, pile: Pile) -> None:
        """Before a deal: early cards go to people or face up (no `seat`), since an AI seat might never show them."""
        if not self._has_early_cards:
            return
        kept = KEPT_FOR_EACH_PERSON * sum(map(self.is_person, self.players))
        first = seat is None or self.is_person(seat) or sum(self.faces[card].from_table for card in pile.cards) > kept
        pile.cards.sort(key=lambda card: self.faces[card].precedence * (1 if first else -1))

    @cached_property
    def _has_early_cards(self) -> bool:
        return any(face.early or face.from_table for face in self.faces.values())

    def card(self, card: CardId) -> Card:
        return self.faces[card].shown(card)

    def cards(self, cards: Iterable[CardId]) -> list[Card]:
        return [self.card(card) for card in cards]

    def title(self, card: CardId) -> str:
        return self.faces[card].title

    def choices(self, cards: Iterable[CardId]) -> list[Choice]:
        return [Choice(card, self.title(card)) for card in cards]

    def one_card(self, name: str, label: str, cards: Iterable[CardId]) -> ChoiceField:
        return ChoiceField(name, label, self.choices(cards), 1, 1)

    def words(self, move: Move, name: str) -> Words:
        """One of a move's texts, signed."""
        by_ai = move.author == STAND_IN or move.judge is not None or not self.is_person(move.seat)
        return Words(move.text(name), move.seat, move.author, by_ai, move.judge == "llm")

    def reason(self, move: Move, name: str = "reason") -> Words:
        """The reason for a ruling or a vote. An AI that rules on spoken pitches owns up to not having heard them."""
        words = self.words(move, name)
        return replace(words, text=f"{UNHEARD} {words.text}".strip()) if self.spoken and words.by_ai else words

    def log(self, record: Record, *, seat: int | None = None, audience: list[int] | None = None) -> None:
        """Record something that follows from the move."""
        self.records.append(Recorded(seat, record.type, record, audience))

    def count(self, seat: int, use: Use, cards: Iterable[CardId]) -> None:
        """Note a use for the curators' statistics, which are about people and not AI seats."""
        if self.is_person(seat):
            sources = (self.faces[card].source for card in cards)
            self.uses.extend(CardUse(source, use) for source in sources if source is not None)

    def count_for_table(self, use: Use, cards: Iterable[CardId]) -> None:
        """Note a use of cards that lie on the table, once, if any person is there."""
        if people := [seat for seat in self.players if self.is_person(seat)]:
            self.count(people[0], use, cards)

    def next_step(self) -> None:
        """The question put to the players has changed. Entering a phase does this by itself."""
        self.state.step += 1

    def end(self, winners: Iterable[int]) -> None:
        self.state.winners = sorted(winners)
        self.state.phase = "over"
        self.next_step()
        self.log(GameOver(self.state.winners, [seat.points for seat in self.state.seats]))
