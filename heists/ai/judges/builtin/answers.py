"""What any judge says to a player about their own play: how it struck them, and what would have done better."""

from textwrap import shorten

from heists.ai.judges.builtin.cards import CardReader
from heists.ai.judges.builtin.pitches import Heard
from heists.ai.judges.builtin.speech import WANTS, Voice, called, name
from heists.ai.judges.builtin.weighing import Weighed
from heists.ai.judges.builtin.words import named_in, sentences
from heists.ai.reader import Fault
from heists.rules.engine import Face

GOOD_FIT = 0.45

_QUOTE_LENGTH = 140
_HOPELESS = 0.2
_QUOTE_MARKS = str.maketrans("‘’“”", "''\"\"")


def quote(heard: Heard, cards: tuple[Face, ...]) -> str:
    """The player's own words, or of a long Plan the part that is most to the point."""
    words = " ".join(heard.words.translate(_QUOTE_MARKS).split())
    if len(words) > _QUOTE_LENGTH:
        topics = called(heard.obstacle), " ".join(card.title for card in cards)
        parts = sentences(words)
        # A plan that goes wrong mostly does so at its end.
        words = (
            parts[-1]
            if heard.backfires
            else max(parts, key=lambda part: ([named_in(topic, part) for topic in topics], len(part)))
        )
    short = shorten(words, _QUOTE_LENGTH, placeholder="…")
    return f"‘{(words[:_QUOTE_LENGTH] if short == '…' else short).rstrip('.,;:') or '…'}’"


def main_card(reader: CardReader, entry: Weighed, obstacle: Face | None) -> Face:
    """The card that the words are about, or else the one that suits best."""
    words = entry.heard.words if entry.heard else ""
    return max(
        entry.play.cards, key=lambda card: (named_in(card.title, words), reader.fit(card, obstacle) if obstacle else 0)
    )


def slots_for(reader: CardReader, entry: Weighed, obstacle: Face | None) -> dict[str, str]:
    heard = entry.heard
    obstacle = heard.obstacle if heard else obstacle
    weak = reader.obstacle(obstacle).weak if obstacle else {}
    return {
        "card": name(main_card(reader, entry, obstacle)),
        "obstacle": called(obstacle),
        "quote": quote(heard, entry.play.cards) if heard else "",
        "want": " or ".join(WANTS[key] for key in sorted(weak, key=lambda key: -weak[key])[:2]) or WANTS["wits"],
    }


def fault_to_name(heard: Heard) -> Fault:
    """To call a sincere try irrelevant or ruinous is an insult, so it takes more than the reader's best guess."""
    if heard.fault == "off_subject" and named_in(called(heard.obstacle), heard.words):
        return "futile"
    return "futile" if heard.fault in ("off_subject", "backfires") and heard.works > _HOPELESS else heard.fault


def reaction(voice: Voice, entry: Weighed, slots: dict[str, str]) -> str:
    """One sentence on the words, or on the card where there were none to read."""
    if heard := entry.heard:
        return voice.say_in_character("sound" if heard.sound else fault_to_name(heard), **slots)
    return voice.say_in_character("good_card" if entry.fit > GOOD_FIT else "poor_card", **slots)


def advice(voice: Voice, entry: Weighed, slots: dict[str, str]) -> str:
    """For a play that would not have worked."""
    if entry.heard and entry.heard.fault in ("vague", "empty"):
        return voice.say("say_how", **slots)
    return voice.say("use_it_better" if entry.fit > GOOD_FIT else "try_instead", **slots)
