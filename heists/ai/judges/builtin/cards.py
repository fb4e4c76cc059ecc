"""What a card is, and how well a tool suits an obstacle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from heists.ai.judges.builtin.knowledge import APPROACHES, FAMILIES, KINDS, SIGNS
from heists.ai.judges.builtin.senses import Embeddings, Senses, Strengths, either, merged, overlap, strongest, whole
from heists.ai.judges.builtin.words import content, without
from heists.rules.engine import Face

_RANKS = (1.0, 0.85, 0.7)
"""What the first, second and third of a card's approaches or weaknesses are worth."""
_WILL_DO = 0.85
_RECOGNISED = 0.4
_BENEFIT_OF_THE_DOUBT = 0.35
_CARDS_REMEMBERED = 1024


@dataclass(frozen=True)
class Tool:
    approaches: Strengths
    evokes: Strengths
    company: Sequence[float]
    tagged: bool

    @property
    def miraculous(self) -> bool:
        return not self.tagged and strongest(self.evokes, SIGNS["miraculous"]) > _WILL_DO


@dataclass(frozen=True)
class Obstacle:
    weak: Strengths
    proof: frozenset[str]
    families: Mapping[int, float]
    remedies: Strengths
    tagged: bool
    recognised: bool

    def welcomes(self, company: Sequence[float]) -> float:
        return max((company[family] * weight for family, weight in self.families.items()), default=0.0)


def title_of(obstacle: Face) -> str:
    """A Building stands in for its own obstacle, which has a title of its own."""
    return obstacle.traits.get("obstacle", obstacle.title)


def _ranked(tags: Sequence[str]) -> dict[str, float]:
    return {tag: _RANKS[min(place, len(_RANKS) - 1)] for place, tag in enumerate(tags)}


def _sharpened(strength: float, best: float) -> float:
    """A guard dog is a dog, and only faintly a guard: runners-up fade quickly."""
    return strength * (strength / best) ** 2


class CardReader:
    """Reads cards by their tags, and by common sense where tags are missing or too broad."""

    def __init__(self, embeddings: Embeddings | None = None) -> None:
        self.embeddings = embeddings
        self.senses = Senses(embeddings)
        # A Face cannot be hashed, so the caches are keyed by what is read from it.
        self._tool = lru_cache(_CARDS_REMEMBERED)(self._read_tool)
        self._obstacle = lru_cache(_CARDS_REMEMBERED)(self._read_obstacle)
        self._kinship = lru_cache(4 * _CARDS_REMEMBERED)(self._read_kinship)

    def tool(self, face: Face) -> Tool:
        return self._tool(face.title, face.text, face.tags)

    def obstacle(self, face: Face) -> Obstacle:
        return self._obstacle(title_of(face), face.text, face.listed("weak"), face.listed("proof"))

    def fit(self, tool_face: Face, obstacle_face: Face) -> float:
        """From 0 to 1. Written tags count for most; guessed ones count for less than knowing the very thing."""
        tool, obstacle = self.tool(tool_face), self.obstacle(obstacle_face)
        by_approach = overlap(tool.approaches, obstacle.weak)
        by_remedy = overlap(tool.evokes, obstacle.remedies)
        by_company = obstacle.welcomes(tool.company)
        by_kinship = self._kinship(whole(tool_face.title, tool_face.text), title_of(obstacle_face), obstacle_face.text)
        if tool.tagged and obstacle.tagged:
            trust = 0.62 if self.embeddings else 0.72
            fit = either(trust * by_approach, 0.65 * by_remedy**2, 0.25 * by_company, 0.35 * by_kinship)
        else:
            trust = 0.5 if tool.tagged or obstacle.tagged else 0.3
            fit = either(trust * by_approach, 0.8 * by_remedy, 0.3 * by_company, 0.6 * by_kinship)
        # A card that the judge cannot read, or that could do anything, is not thereby a bad one. The telling decides.
        if not (obstacle.recognised and (tool.tagged or tool.evokes)) or tool.miraculous:
            fit = either(fit, _BENEFIT_OF_THE_DOUBT)
        return fit * (1 - 0.6 * _resistance(tool, obstacle))

    def approach(self, tool: Face, obstacle: Face | None = None) -> str | None:
        """The tool's best approach to the obstacle, or its main one when none of them suits."""
        approaches = self.tool(tool).approaches
        weak = self.obstacle(obstacle).weak if obstacle else {}
        return max(approaches, key=lambda key: approaches[key] * (weak.get(key, 0) + 0.01), default=None)

    def silliness(self, tool: Face) -> float:
        if (silly := tool.traits.get("silly", "")).isdecimal():
            return min(int(silly), 2) / 2
        return strongest(self.tool(tool).evokes, SIGNS["silly"])

    def _read_tool(self, title: str, text: str, tags: tuple[str, ...]) -> Tool:
        itself, company = self.senses.card(title, text), self.senses.company(whole(title, text))
        evokes = merged((1.0, itself), (_WILL_DO, {kind: strongest(itself, kin) for kind, kin in KINDS.items()}))
        if written := [tag for tag in tags if tag in APPROACHES]:
            return Tool(_ranked(written), evokes, company, tagged=True)
        guessed = {key: strongest(evokes, approach.things) for key, approach in APPROACHES.items()}
        best = max(guessed.values())
        approaches = {key: _sharpened(strength, best) for key, strength in guessed.items() if strength}
        return Tool(approaches, evokes, company, tagged=False)

    def _read_obstacle(self, title: str, text: str, weak: tuple[str, ...], proof: tuple[str, ...]) -> Obstacle:
        matches = self.senses.families(title, text)
        best = max(matches) or 1.0
        # An obstacle is surely something, so a best match that is only fair is made more of.
        weights = (_sharpened(match, best) / best**0.5 for match in matches)
        families = {family: weight for family, weight in enumerate(weights) if weight > 0.1}
        remedies = merged(*((weight, dict.fromkeys(FAMILIES[n].remedies, 1.0)) for n, weight in families.items()))
        guessed = merged(*((weight, _ranked(FAMILIES[n].weak)) for n, weight in families.items()))
        return Obstacle(
            _ranked(weak) or guessed,
            frozenset(proof),
            families,
            remedies,
            tagged=bool(weak),
            recognised=bool(weak) or max(matches) > _RECOGNISED,
        )

    def _read_kinship(self, tool: str, title: str, text: str) -> float:
        """Whether the two belong to one world. A card gains nothing by borrowing the obstacle's name."""
        echoes = content(title) & content(tool)
        return self.senses.kinship(without(tool, echoes) if echoes else tool, whole(title, text))


def _resistance(tool: Tool, obstacle: Obstacle) -> float:
    """How much of what the tool does the obstacle is proof against."""
    futile = sum(strength for key, strength in tool.approaches.items() if key in obstacle.proof)
    return futile / (sum(tool.approaches.values()) or 1)
