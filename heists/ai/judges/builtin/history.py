"""What earlier Plans have done to the cards and to the Room."""

from collections.abc import Sequence

from heists.ai.judges.builtin.cards import CardReader, title_of
from heists.ai.judges.builtin.knowledge import SIGNS, says
from heists.ai.judges.builtin.senses import strongest
from heists.ai.judges.builtin.words import named_in, sentences
from heists.ai.judges.questions import Attempt
from heists.rules.engine import Face

_MOST_WEAR = 0.2


def what_is_left(reader: CardReader, card: Face, attempt: Attempt) -> float:
    """A crowbar is much the same after a Room. A steak is not."""
    for note in _notes(attempt):
        # In "a hammer left the door bent", it is the door that is bent.
        about_the_room = _mentions(note, attempt.obstacles) and says(SIGNS["weakened"], note)
        if _mentions(note, [card]) and says(SIGNS["spent"], note) and not about_the_room:
            return 0.1
    uses = sum(card in earlier.play.cards for earlier in attempt.history if earlier.obstacle not in attempt.obstacles)
    return (0.35 if strongest(reader.tool(card).evokes, SIGNS["consumable"]) > 0.8 else 0.88) ** uses


def spent_card(reader: CardReader, attempt: Attempt) -> Face | None:
    """A card that is used up, when the plan relies on no other."""
    play = attempt.play
    relied_on = [card for card in play.cards if named_in(card.title, play.story)] or play.cards
    return relied_on[0] if all(what_is_left(reader, card, attempt) < 0.5 for card in relied_on) else None


def wear(reader: CardReader, attempt: Attempt) -> float:
    """What earlier tries have done to the obstacles. A try that nearly suited did the most."""
    tries = [earlier for earlier in attempt.history if not earlier.worked and earlier.obstacle in attempt.obstacles]
    total = sum(0.05 + 0.15 * max(reader.fit(card, one.obstacle) for card in one.play.cards) for one in tries)
    for note in _notes(attempt):
        if _mentions(note, attempt.obstacles) or not _mentions(note, attempt.play.cards):
            total += _MOST_WEAR * (says(SIGNS["weakened"], note) - says(SIGNS["hardened"], note))
    return max(-_MOST_WEAR, min(_MOST_WEAR, total))


def _notes(attempt: Attempt) -> list[str]:
    return [sentence for note in attempt.notes for sentence in sentences(note)]


def _mentions(note: str, faces: Sequence[Face]) -> bool:
    return any(named_in(title_of(face), note) for face in faces)
