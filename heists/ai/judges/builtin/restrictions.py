"""Whether a Plan does what its Building forbids."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from heists.ai.judges.builtin.cards import CardReader, title_of
from heists.ai.judges.builtin.knowledge import BANS, Ban, Phrases, find, says
from heists.ai.judges.builtin.senses import strongest
from heists.ai.judges.builtin.words import content, stems, without
from heists.ai.judges.questions import Play
from heists.rules.engine import Face
from heists.rules.engine.columns import APPROACHES, SIDE_EFFECTS

_FORBIDS = re.compile(
    r"\b(?:no|not|never|nothing|none|cannot|must|only|without|any|forbid\w*|ban(?:s|ned)?|prohibit\w*|keep|strictly)\b|n't"
)
_CLAUSE_END = re.compile(r"[.;:!?—]| (?:because|or else|or the|or you|or it|so) ")
_NAMED = re.compile(r"\bno (\w+)(?: allowed| permitted)?(?:[.,;!]|$)")
_NEGATIONS = frozenset(stems("no not never without nothing don't doesn't won't avoid instead rather zero nor"))
_REACH_OF_A_NEGATION = 3
_TAGS = frozenset((*APPROACHES, *SIDE_EFFECTS))
_SURELY_IS = 0.85


@dataclass(frozen=True)
class Breach:
    card: Face | None
    """The card at fault, or None when it is the telling."""


def find_breach(reader: CardReader, play: Play, building: Face | None, obstacles: Sequence[Face]) -> Breach | None:
    if building is None or building.traits.get("rule", "restriction") != "restriction":
        return None
    rule = building.text.lower().replace("’", "'")
    forbidden = frozenset(building.listed("forbids")) or _read_rule(rule)
    bans = [BANS[key] for key in forbidden if key in BANS]
    named = frozenset() if forbidden else content(" ".join(_NAMED.findall(rule)))
    for card in play.cards:
        if forbidden.intersection(card.tags) or named & content(card.title):
            return Breach(card)
        # A tagged card lists its side effects, but no tag says that it is, say, made of metal.
        guessed = [BANS[key] for key in forbidden - _TAGS if key in BANS] if reader.tool(card).tagged else bans
        if any(_is_banned(reader, card, ban, play.story) for ban in guessed):
            return Breach(card)
    # Naming the Wall of Flame is not lighting a fire.
    names = " ".join(f"{title_of(face)} {face.traits.get('called', '')}" for face in (*obstacles, *play.cards))
    told = without(play.story, content(names))
    return Breach(None) if any(_admits(ban.deeds, told) for ban in bans) else None


@lru_cache(maxsize=256)
def _read_rule(text: str) -> frozenset[str]:
    """What a rule in plain words forbids. The clauses that forbid are read first, as the rest is mostly scenery."""
    forbidding = ". ".join(clause for clause in _CLAUSE_END.split(text) if _FORBIDS.search(clause))
    readings = (frozenset(key for key, ban in BANS.items() if says(ban.cues, part)) for part in (forbidding, text))
    return next(filter(None, readings), frozenset())


def _is_banned(reader: CardReader, card: Face, ban: Ban, plan: str) -> bool:
    if says(ban.excuses, f"{card.title}. {card.text} {plan}"):
        return False
    return says(ban.things, card.title) or strongest(reader.tool(card).evokes, ban.things) > _SURELY_IS


def _admits(deeds: Phrases, plan: str) -> bool:
    told = stems(plan)
    return any(
        _NEGATIONS.isdisjoint(told[max(0, start - _REACH_OF_A_NEGATION) : start]) for _, start, _ in find(deeds, told)
    )
