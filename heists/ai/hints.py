"""A move that the AI would make, told as advice. It never hands over a pitch: the writing is the player's."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from heists.ai.cast import Character
from heists.ai.turn import Turn
from heists.rules.engine import Action, Card, ChoiceField, Move, TextField, listing, structs_in
from heists.rules.engine.columns import APPROACHES

_SEAT = re.compile(r"^Seat (\d+)(?=$|’s )")
_PITCH_ADVICE = "In your pitch, say what you do with the card, and why that gets you past this very obstacle."
_WORST_ADVICE = "In your pitch, make a real try for the Score, and say just how it goes wrong."


class Hint(NamedTuple):
    lines: list[str]
    cards: list[Card]


def put_into_words(turn: Turn[Any], move: Move, *, names: Sequence[str], judges: Sequence[Character]) -> Hint:
    """It names only what the seat's view and forms hold. `names` is by seat."""
    form = next(action for action in turn.actions if action.name == move.action)
    in_view = {part.id: part for part in structs_in(turn.table) if isinstance(part, Card)}
    choices = [field for field in form.fields if isinstance(field, ChoiceField) and move.many(field.name)]
    cards = [in_view[value] for field in choices for value in move.many(field.name) if value in in_view]
    lines = [f"Try this: {form.label}."]
    if form.name == "play_fixes":
        lines += (f"{fix.title} on {catch.title}." for fix, catch in zip(cards, turn.table.catches, strict=True))
    else:
        for field in choices:
            labels = {
                option.value: _SEAT.sub(lambda at: names[int(at[1])], option.label)
                for option in field.options
                if option.value not in in_view
            }
            picked = (labels.get(value) or in_view[value].title for value in move.many(field.name))
            lines.append(f"{field.label}: {', then '.join(picked)}.")
    if _takes_a_pitch(form):
        worst = getattr(getattr(turn.table, "shape", None), "aim", "best") == "worst"
        lines += [_WORST_ADVICE] if worst else [*_strengths(cards, judges), _PITCH_ADVICE]
    return Hint(lines, cards)


def _takes_a_pitch(form: Action) -> bool:
    return any(isinstance(field, TextField) and field.name.startswith(("pitch", "plan")) for field in form.fields)


def _strengths(cards: Sequence[Card], judges: Sequence[Character]) -> Iterator[str]:
    for card in cards:
        if approaches := [tag for tag in card.tags if tag in APPROACHES]:
            fans = (f" {who.name} loves {tag}." for who in judges for tag in card.tags if tag in who.loves)
            yield f"{card.title} works by {listing(approaches)}.{next(fans, '')}"
