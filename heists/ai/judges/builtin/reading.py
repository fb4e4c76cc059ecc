"""What a card is, and how well a tool suits an obstacle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import Protocol

from heists.ai.judges.builtin.knowledge import APPROACHES, FAMILIES, SIGNS, VOCABULARY, Family, Phrases, find
from heists.ai.judges.builtin.words import Stems, is_pronounceable, stems
from heists.rules.engine import Face

Strengths = Mapping[str, float]
"""Phrases or approaches, each with a strength from 0 to 1."""

# What the first, second and third of a card's tags are worth.
_TOOL_RANKS = (1.0, 0.85, 0.7)
_WEAK_RANKS = (1.0, 0.85, 0.7)

# The similarities at which a match begins to count, and at which it is certain.
_TITLE_RANGE = (0.38, 0.85)
_PROSE_RANGE = (0.28, 0.7)
_KINSHIP_RANGE = (0.2, 0.6)

_MODIFIER = 0.7
_IN_PASSING = 0.55
_PREPOSITIONS = frozenset(stems("of with in on from for"))


class Embeddings(Protocol):
    def similarity(self, first: str, second: str) -> float: ...

    def knows(self, word: str) -> bool: ...

    def neighbours(self, text: str, floor: float) -> dict[str, float]: ...


@dataclass(frozen=True)
class Tool:
    approaches: Strengths
    evokes: Strengths
    tagged: bool


@dataclass(frozen=True)
class Obstacle:
    weak: Strengths
    proof: frozenset[str]
    remedies: Strengths
    tagged: bool


def strongest(evoked: Strengths, phrases: Phrases) -> float:
    return max((evoked[phrase] for phrase in phrases & evoked.keys()), default=0.0)


def overlap(first: Strengths, second: Strengths) -> float:
    """The strength of the best thing that the two have in common."""
    return max((first[key] * second[key] for key in first.keys() & second.keys()), default=0.0)


def either(*chances: float) -> float:
    """Independent reasons to believe a thing, added up so as never to pass 1."""
    return 1 - prod(1 - chance for chance in chances)


def _scaled(value: float, bounds: tuple[float, float]) -> float:
    low, high = bounds
    return min(1.0, max(0.0, (value - low) / (high - low)))


def _merged(*parts: tuple[float, Strengths]) -> dict[str, float]:
    merged: dict[str, float] = {}
    for weight, strengths in parts:
        for key, strength in strengths.items():
            merged[key] = max(merged.get(key, 0.0), weight * strength)
    return merged


def _ranked(tags: Sequence[str], ranks: Sequence[float]) -> dict[str, float]:
    return {tag: ranks[min(place, len(ranks) - 1)] for place, tag in enumerate(tags)}


def _sharpened(strength: float, best: float) -> float:
    """A guard dog is a dog, and only faintly a guard: runners-up fade quickly."""
    return strength * (strength / best) ** 2


def _is_head(title: Stems, end: int) -> bool:
    return end == len(title) or title[end] in _PREPOSITIONS


class Reader:
    """Reads cards by their tags and words, and by their meaning too when it has embeddings."""

    def __init__(self, embeddings: Embeddings | None = None) -> None:
        self.embeddings = embeddings
        # A Face cannot be hashed, so the caches are keyed by what is read from it.
        self._tool = lru_cache(maxsize=2048)(self._read_tool)
        self._obstacle = lru_cache(maxsize=2048)(self._read_obstacle)

    def tool(self, face: Face) -> Tool:
        return self._tool(face.title, face.text, face.tags)

    def obstacle(self, face: Face) -> Obstacle:
        return self._obstacle(title_of(face), face.text, face.listed("weak"), face.listed("proof"))

    def fit(self, tool_face: Face, obstacle_face: Face) -> float:
        """From 0 to 1. Written tags count for most; guessed ones count for less than knowing the very thing."""
        tool, obstacle = self.tool(tool_face), self.obstacle(obstacle_face)
        by_approach = overlap(tool.approaches, obstacle.weak)
        by_remedy = overlap(tool.evokes, obstacle.remedies)
        by_kinship = self.kinship(tool_face.title, title_of(obstacle_face))
        if tool.tagged and obstacle.tagged:
            fit = either(0.75 * by_approach, 0.6 * by_remedy**2, 0.25 * by_kinship)
        else:
            trust = 0.6 if tool.tagged or obstacle.tagged else 0.4
            fit = either(trust * by_approach, 0.8 * by_remedy, 0.45 * by_kinship)
        return fit * (1 - 0.6 * self.resistance(tool_face, obstacle_face))

    def resistance(self, tool: Face, obstacle: Face) -> float:
        """How much of what the tool does the obstacle is proof against."""
        approaches, proof = self.tool(tool).approaches, self.obstacle(obstacle).proof
        return sum(approaches[key] for key in proof & approaches.keys()) / (sum(approaches.values()) or 1)

    def approach(self, tool: Face, obstacle: Face | None = None) -> str | None:
        """The tool's best approach to the obstacle, or its main one when none of them suits."""
        approaches = self.tool(tool).approaches
        weak = self.obstacle(obstacle).weak if obstacle else {}
        return max(approaches, key=lambda key: approaches[key] * (weak.get(key, 0) + 0.01), default=None)

    def silliness(self, tool: Face) -> float:
        if (silly := tool.traits.get("silly", "")).isdecimal():
            return min(int(silly), 2) / 2
        return strongest(self.tool(tool).evokes, SIGNS["silly"])

    def kinship(self, first: str, second: str) -> float:
        return _scaled(self.embeddings.similarity(first, second), _KINSHIP_RANGE) if self.embeddings else 0.0

    def is_word(self, word: str) -> bool:
        return self.embeddings.knows(word) if self.embeddings else is_pronounceable(word)

    def prose(self, text: str) -> Strengths:
        """The phrases that a sentence or two holds, or comes near."""
        held = {phrase: 1.0 for phrase, _, _ in find(VOCABULARY, stems(text))}
        return _merged((1.0, held), (1.0, self._near(text, _PROSE_RANGE)))

    def _near(self, text: str, bounds: tuple[float, float]) -> Strengths:
        near = self.embeddings.neighbours(text, bounds[0]) if self.embeddings and text else {}
        return {phrase: _scaled(similarity, bounds) for phrase, similarity in near.items()}

    def _evokes(self, title: str, text: str) -> Strengths:
        """A card is mostly its title. Its text is often a joke about something else."""
        name = stems(title)
        named = {phrase: 1.0 if _is_head(name, end) else _MODIFIER for phrase, _, end in find(VOCABULARY, name)}
        in_text = {phrase: 1.0 for phrase, _, _ in find(VOCABULARY, stems(text))}
        evoked = _merged(
            (1.0, named),
            (1.0, self._near(title, _TITLE_RANGE)),
            (_IN_PASSING, in_text),
            (0.8, self._near(f"{title}. {text}" if text else "", _PROSE_RANGE)),
        )
        return {phrase: strength for phrase, strength in evoked.items() if strength > 0.1}

    def _read_tool(self, title: str, text: str, tags: tuple[str, ...]) -> Tool:
        evokes = self._evokes(title, text)
        if written := [tag for tag in tags if tag in APPROACHES]:
            return Tool(_ranked(written, _TOOL_RANKS), evokes, tagged=True)
        guessed = {key: strongest(evokes, approach.things) for key, approach in APPROACHES.items()}
        best = max(guessed.values())
        return Tool({key: _sharpened(value, best) for key, value in guessed.items() if value}, evokes, tagged=False)

    def _read_obstacle(self, title: str, text: str, weak: tuple[str, ...], proof: tuple[str, ...]) -> Obstacle:
        families = self._families(self._evokes(title, text))
        remedies = _merged(*((weight, dict.fromkeys(family.remedies, 1.0)) for family, weight in families))
        if weak:
            return Obstacle(_ranked(weak, _WEAK_RANKS), frozenset(proof), remedies, tagged=True)
        guessed = _merged(*((weight, _ranked(family.weak, _WEAK_RANKS)) for family, weight in families))
        return Obstacle(guessed, frozenset(proof), remedies, tagged=False)

    @staticmethod
    def _families(evokes: Strengths) -> list[tuple[Family, float]]:
        matches = [(family, match) for family in FAMILIES if (match := strongest(evokes, family.names))]
        best = max((match for _, match in matches), default=1.0)
        # An obstacle is surely something, so a best match that is only fair is given the benefit of the doubt.
        weights = [(family, _sharpened(match, best) / best**0.5) for family, match in matches]
        return [(family, weight) for family, weight in weights if weight > 0.1]


def title_of(obstacle: Face) -> str:
    """A Building stands in for its own obstacle, which has a title of its own."""
    return obstacle.traits.get("obstacle", obstacle.title)
