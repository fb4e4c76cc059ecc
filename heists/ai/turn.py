"""Everything that an AI seat is given when it owes a move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, TypeVar, cast

from msgspec import structs

from heists.ai.judges import Level
from heists.rules.engine import (
    Action,
    Card,
    Entry,
    Face,
    Faces,
    Filling,
    Move,
    Options,
    Ruleset,
    Seat,
    fill_at_random,
    is_spoken,
)

T = TypeVar("T")

_ANSWER_KEY = frozenset({"weak", "proof"})


@dataclass(frozen=True, kw_only=True)
class Turn(Generic[T]):
    """A seat's view, and no more. It can be pickled, so that a search can run in another process.

    `faces` says what is printed on each card of the deck. Ids are random, so it says nothing of where a card is.
    """

    ruleset: str
    mode: str
    options: Options
    seat: int
    seats: list[Seat]
    phase: str
    table: T
    actions: list[Action]
    memory: object
    log: Sequence[Entry]
    faces: Faces
    persona: str
    rng: Random

    @property
    def for_a_person(self) -> bool:
        """Whether this is one move for someone whose clock ran out, or who handed the choice over."""
        return self.seats[self.seat].kind == "human"

    @property
    def spoken(self) -> bool:
        """Whether people pitch aloud. Then only the AI's pitches are written, and it must not favour them for that."""
        return is_spoken(self.options)

    @property
    def level(self) -> Level:
        """How well this seat plays. A move made for a person is never a weak one on purpose."""
        return cast(Level, "normal" if self.for_a_person else self.options.get("bot_level", "normal"))

    def as_printed(self) -> "Turn[T]":
        """The turn of a seat that competes. The columns that only a judge may read are taken off the cards."""
        return replace(self, faces={card: _printed(face) for card, face in self.faces.items()})

    def face(self, card: Card) -> Face:
        return self.faces[card.id]

    def action(self, name: str) -> Action | None:
        return next((action for action in self.actions if action.name == name), None)

    def move(self, action: str, fields: Filling | None = None) -> Move:
        return Move(self.seat, action, fields or {})

    def random_move(self) -> Move:
        action = self.rng.choice([action for action in self.actions if not action.optional])
        return self.move(action.name, fill_at_random(action, self.rng))


def _printed(face: Face) -> Face:
    if _ANSWER_KEY.isdisjoint(face.traits):
        return face
    return structs.replace(face, traits={name: value for name, value in face.traits.items() if name not in _ANSWER_KEY})


def turn_for(
    ruleset: Ruleset[Any],
    game: Any,
    seat: int,
    *,
    log: Sequence[Entry] = (),
    persona: str = "",
    seed: str | None = None,
) -> Turn[Any]:
    """`log` is the game's latest entries, oldest first. The dice follow from the game's seed, and do not reveal it."""
    state = game.state
    return Turn(
        ruleset=ruleset.key,
        mode=state.mode,
        options=state.options,
        seat=seat,
        seats=state.seats,
        phase=state.phase,
        table=ruleset.view(game, seat),
        actions=ruleset.legal_actions(game, seat),
        memory=ruleset.recall(game, seat),
        log=[entry for entry in log if entry.is_for(seat)],
        faces=ruleset.faces_for(game, seat),
        persona=persona,
        rng=Random(f"{state.seed}/ai/{state.step}/{seat}" if seed is None else seed),
    )
