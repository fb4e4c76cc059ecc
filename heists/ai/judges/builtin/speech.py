"""Saying things in character, and not saying them twice."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from textwrap import shorten

from heists.ai.judges.builtin.knowledge import read_data
from heists.ai.judges.questions import MAX_REMARK, Speaker
from heists.rules.engine import Face, listing

_VERDICTS = read_data("verdicts")
TASTES: dict[str, str] = _VERDICTS.pop("tastes")
WANTS: dict[str, str] = _VERDICTS.pop("wants")
LINES: dict[str, list[str]] = _VERDICTS | read_data("rulings") | read_data("answers")
LINES |= {f"pitch.{slot}": lines for slot, lines in read_data("pitches").items()}

_SLOT = re.compile(r"\{(\w+)\}")
_NEEDS_NO_ARTICLE = re.compile(r"(?:an?|the|your|my|our|one|two|three|some\w*|(?:\w+ )?\w+['’]s)\b", re.IGNORECASE)
_IS_A_CLAUSE = re.compile(r"^(?:\w+ (?:an?|the)|it|it's)\s|\sis\s|,|[.!?]$", re.IGNORECASE)


def name(face: Face) -> str:
    """A card's whole title, as a sentence can hold it. Single quotes, as speech is shown in double ones."""
    if _IS_A_CLAUSE.search(face.title):
        return f"‘{face.title}’"
    return face.title if _NEEDS_NO_ARTICLE.match(face.title) else f"the {face.title}"


def names(faces: Iterable[Face]) -> str:
    return listing(map(name, faces))


def called(face: Face | None) -> str:
    """How a sentence refers to an obstacle or a Score."""
    if face is None:
        return "the opposition"
    return face.traits.get("called") or name(Face(face.kind, face.traits.get("obstacle", face.title)))


def fill(line: str, **slots: str) -> str:
    """Lines come from decks too, so anything else in braces is left as it is."""
    text = _SLOT.sub(lambda slot: slots.get(slot[1], slot[0]), line)
    return text[:1].upper() + text[1:]


def joined(parts: Iterable[str]) -> str:
    """As many of the parts as fit in a remark. The first is always there."""
    first, *others = [part for part in parts if part]
    text = shorten(first, MAX_REMARK, placeholder="…")
    for part in others:
        if len(text) + len(part) < MAX_REMARK:
            text = f"{text} {part}"
    return text


class Voice:
    """One speaker, for the length of one answer."""

    def __init__(self, speaker: Speaker) -> None:
        self.character = speaker.character
        self.rng = Random(f"{speaker.seed}/{speaker.character.key}/voice")
        self._place, self._speakers = speaker.share
        self._heard = "\n".join(speaker.heard).lower()

    @property
    def speaks_first(self) -> bool:
        return self._place == 0

    def say(self, *slots: str, **values: str) -> str:
        return self.note(self.draft([], *slots, **values))

    def say_in_character(self, slot: str, *others: str, **values: str) -> str:
        """As `say`, but the character's own lines come before the common ones more often than not."""
        own = f"{slot}.{self.character.key}"
        return self.say(*others, *((own, slot) if self.rng.random() < 0.6 else (slot, own, slot)), **values)

    def draft(self, preferred: Sequence[str], *slots: str, **values: str) -> str:
        """An unheard line from `preferred` or the first slot that has one, or else one of those heard longest ago."""
        pools = [pool for slot in slots if (pool := self._lines(slot))] or [LINES[slots[-1]]]
        unheard = ([line for line in pool if line and self._last_heard(line) < 0] for pool in (preferred, *pools))
        stale = sorted(pools[-1], key=self._last_heard)[: 1 + len(pools[-1]) // 4]
        return fill(self.rng.choice(next(filter(None, unheard), stale)), **values)

    def quote(self, lines: Sequence[str | None]) -> str:
        """The first of a card's own lines that has not been heard, if there is one."""
        return self.note(next((fill(line) for line in lines if line and self._last_heard(line) < 0), ""))

    def share(self, lines: list[str]) -> list[str]:
        """The lines that nobody who speaks at the same time will use."""
        return lines[self._place :: self._speakers]

    def note(self, text: str) -> str:
        self._heard += f"\n{text.lower()}"
        return text

    def _lines(self, slot: str) -> list[str]:
        lines = LINES.get(slot, [])
        return lines if slot.endswith(f".{self.character.key}") else self.share(lines)

    def _last_heard(self, line: str) -> int:
        """A line is known by its longest fixed part, whichever cards it was said of."""
        return self._heard.rfind(max(_SLOT.split(line)[::2], key=len).lower())
