"""What a text brings to mind: by its words always, and by its meaning too where there are embeddings."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Protocol

from heists.ai.judges.builtin.knowledge import FAMILIES, VOCABULARY, Phrases, find
from heists.ai.judges.builtin.words import Stems, stems, words

Strengths = Mapping[str, float]
"""Phrases or approaches, each with a strength from 0 to 1."""

# The similarities at which a match begins to count, and at which it is certain.
_TITLE_RANGE = (0.38, 0.85)
_PROSE_RANGE = (0.28, 0.7)
_KINSHIP_RANGE = (0.15, 0.5)
_FAMILY_RANGE = (0.2, 0.6)
_STANDOUT_RANGE = (0.5, 3.0)
"""In standard deviations above the text's likeness to every family's remedies."""

# What a phrase is worth when it is not the whole point of a card's title.
_MODIFIER = 0.7
_BY_ASSOCIATION = 0.8
_IN_PASSING = 0.55
_FAINT = 0.1

_PREPOSITIONS = frozenset(stems("of with in on from for"))
_NAMES = tuple(family.names for family in FAMILIES)
_REMEDIES = tuple(family.remedies for family in FAMILIES)


class Embeddings(Protocol):
    def similarity(self, first: str, second: str) -> float: ...

    def neighbours(self, text: str, floor: float) -> dict[str, float]: ...

    def likeness(self, text: str, groups: tuple[Phrases, ...]) -> list[float]: ...


def strongest(evoked: Strengths, phrases: Phrases) -> float:
    return max((evoked[phrase] for phrase in evoked.keys() & phrases), default=0.0)


def overlap(first: Strengths, second: Strengths) -> float:
    """The strength of the best thing that the two have in common."""
    return max((first[key] * second[key] for key in first.keys() & second.keys()), default=0.0)


def either(*chances: float) -> float:
    """Independent reasons to believe a thing, added up so as never to pass 1."""
    return 1 - prod(1 - chance for chance in chances)


def merged(*parts: tuple[float, Strengths]) -> dict[str, float]:
    """Each key at its greatest weighted strength."""
    result: dict[str, float] = {}
    for weight, strengths in parts:
        for key, strength in strengths.items():
            if weight * strength > result.get(key, _FAINT):
                result[key] = weight * strength
    return result


def _scaled(value: float, bounds: tuple[float, float]) -> float:
    low, high = bounds
    return min(1.0, max(0.0, (value - low) / (high - low)))


def _held(text: str) -> Strengths:
    return {phrase: 1.0 for phrase, _, _ in find(VOCABULARY, stems(text))}


def _is_head(title: Stems, end: int) -> bool:
    return end == len(title) or title[end] in _PREPOSITIONS


class Senses:
    def __init__(self, embeddings: Embeddings | None) -> None:
        self.embeddings = embeddings

    def card(self, title: str, text: str) -> Strengths:
        """A card is mostly its title, and a title mostly its last word. The text is often a joke on something else."""
        name = stems(title)
        named = {phrase: 1.0 if _is_head(name, end) else _MODIFIER for phrase, _, end in find(VOCABULARY, name)}
        last_word = "".join(words(title)[1:][-1:])
        return merged(
            (1.0, named),
            (1.0, self._near(title, _TITLE_RANGE)),
            (_BY_ASSOCIATION, self._near(last_word, _TITLE_RANGE)),
            (_BY_ASSOCIATION, self._near(whole(title, text), _PROSE_RANGE)),
            (_IN_PASSING, _held(text)),
        )

    def families(self, title: str, text: str) -> Sequence[float]:
        """How far an obstacle is of each family. Its drift as a whole tells a snake pit from a pit."""
        evoked = self.card(title, text)
        named = [strongest(evoked, names) for names in _NAMES]
        if not self.embeddings:
            return named
        drift = self.embeddings.likeness(whole(title, text), _NAMES)
        return [(name + _scaled(likeness, _FAMILY_RANGE)) / 2 for name, likeness in zip(named, drift, strict=True)]

    def company(self, text: str) -> Sequence[float]:
        """How much a text is like each family's remedies as a group, even when it is none of them."""
        if not self.embeddings:
            return [0.0] * len(FAMILIES)
        scores = self.embeddings.likeness(text, _REMEDIES)
        mean = sum(scores) / len(scores)
        spread = (sum((score - mean) ** 2 for score in scores) / len(scores)) ** 0.5
        return [_scaled((score - mean) / spread, _STANDOUT_RANGE) for score in scores]

    def kinship(self, first: str, second: str) -> float:
        return _scaled(self.embeddings.similarity(first, second), _KINSHIP_RANGE) if self.embeddings else 0.0

    def _near(self, text: str, bounds: tuple[float, float]) -> Strengths:
        near = self.embeddings.neighbours(text, bounds[0]) if self.embeddings and text else {}
        return {phrase: _scaled(similarity, bounds) for phrase, similarity in near.items()}


def whole(title: str, text: str) -> str:
    return f"{title}. {text}" if text else title
