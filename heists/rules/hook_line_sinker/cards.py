"""A Con card: its columns in a deck, what they mean to the rules, and how the card is shown."""

from dataclasses import dataclass
from functools import lru_cache

from msgspec import Struct

from heists.rules.engine import Card, CardId, Column, Face
from heists.rules.hook_line_sinker.effects import EFFECTS, MAX_POINTS, TYPES, ConType, Effect, Snitch, Timing

KIND = "con"

_TARGETS = tuple(dict.fromkeys(target for effect in EFFECTS.values() for target in effect.targets))
COLUMNS = (
    Column("types", "choices", "The roles that it can fill in a Plan.", TYPES),
    Column("value", "integer", f"What it is worth in a Plan, from 0 to {MAX_POINTS}.", max=MAX_POINTS),
    Column("effect", "choice", "Its rule. The card's wording of it is written for you.", tuple(EFFECTS)),
    Column("amount", "integer", "The rule's points, or its number of cards.", min=-MAX_POINTS, max=MAX_POINTS),
    Column("target", "choice", "The type that the rule looks for, or the place that it closes.", _TARGETS),
)


@dataclass(frozen=True, slots=True)
class Con:
    """All that the rules need of a card."""

    types: tuple[ConType, ...]
    value: int
    effect: Effect | None

    @staticmethod
    def of(face: Face) -> "Con":
        trait = face.traits.get
        return _parse(
            trait("types", ""), trait("value", "0"), trait("effect", ""), trait("amount", "0"), trait("target", "")
        )

    @property
    def is_snitch(self) -> bool:
        return isinstance(self.effect, Snitch)


@lru_cache(maxsize=1024)
def _parse(types: str, value: str, effect: str, amount: str, target: str) -> Con:
    listed = [name.strip() for name in types.split(",")]
    rule = EFFECTS[effect](int(amount), target) if effect else None
    return Con(tuple(name for name in TYPES if name in listed), int(value), rule)


class ConCard(Card, frozen=True, tag_field="side", tag="front"):
    """A Con card that is shown. `timing` says when its `rule` applies."""

    types: tuple[ConType, ...]
    value: int
    rule: str
    timing: Timing | None
    snitch: bool


class CardBack(Struct, frozen=True, tag_field="side", tag="back"):
    """A face-down card. It has a position, counted from 1, and nothing else."""

    position: int


def shown(card: CardId, face: Face) -> ConCard:
    con = Con.of(face)
    rule, timing = (con.effect.wording(), con.effect.timing) if con.effect else ("", None)
    printed = (face.kind, face.title, face.text, face.icon, face.tags)
    return ConCard(card, *printed, con.types, con.value, rule, timing, con.is_snitch)


def faults_of(face: Face) -> dict[str, str]:
    """Where a card's `amount` and `target` do not suit its `effect`."""
    name = face.traits.get("effect", "")
    effect = EFFECTS.get(name, Effect)
    subject = f"The effect “{name}”" if name else "A card with no effect"
    found = {}
    for column, allowed in (("amount", effect.amounts), ("target", effect.targets)):
        given = face.traits.get(column, "")
        if given and not allowed:
            found[column] = f"{subject} takes no {column}, and “{given}” is given."
        elif allowed and given not in map(str, allowed):
            wanted = ", ".join(map(str, allowed))
            found[column] = f"{subject} needs one of these as its {column}, not “{given}”: {wanted}."
    return found
