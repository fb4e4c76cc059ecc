"""Whether a Plan does what its Building forbids."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from heists.ai.judges.builtin.knowledge import BANS, Ban, Phrases, find, says
from heists.ai.judges.builtin.pitches import own_words
from heists.ai.judges.builtin.reading import Reader, strongest
from heists.ai.judges.builtin.words import content, sentences, stems
from heists.ai.judges.questions import Play
from heists.rules.engine import Face

_FORBIDS = re.compile(
    r"\b(?:no|not|never|nothing|none|cannot|must|only|without|any|forbid\w*|ban(?:s|ned)?|prohibit\w*|keep|strictly)\b|n't"
)
_NAMED = re.compile(r"\bno (\w+)(?: allowed| permitted)?(?:[.,;!]|$)")
_NEGATIONS = frozenset(stems("no not never without nothing don't doesn't won't avoid instead rather zero nor"))
_REACH_OF_A_NEGATION = 3
_SURELY_IS = 0.8


@dataclass(frozen=True)
class Breach:
    card: Face | None
    """The card at fault, or None when it is the telling."""


def find_breach(reader: Reader, play: Play, building: Face | None, obstacles: Sequence[Face]) -> Breach | None:
    if building is None or building.traits.get("rule", "restriction") != "restriction":
        return None
    rule = _rule_of(building)
    forbidden = set(building.listed("forbids")) or {key for key, ban in BANS.items() if says(ban.cues, rule)}
    bans = [BANS[key] for key in forbidden if key in BANS]
    named = frozenset() if forbidden else content(" ".join(_NAMED.findall(rule)))
    for card in play.cards:
        if forbidden.intersection(card.tags) or named & content(card.title):
            return Breach(card)
        if not reader.tool(card).tagged and any(_is_banned(reader, card, ban, play.pitch) for ban in bans):
            return Breach(card)
    told = own_words(play.pitch, [*obstacles, *play.cards])
    return Breach(None) if any(_admits(ban.deeds, told) for ban in bans) else None


def _rule_of(building: Face) -> str:
    """The sentences that forbid something. The rest is scenery."""
    text = building.text.lower().replace("’", "'")
    return " ".join(sentence for sentence in sentences(text) if _FORBIDS.search(sentence)) or text


def _is_banned(reader: Reader, card: Face, ban: Ban, plan: str) -> bool:
    if says(ban.excuses, f"{card.title}. {card.text} {plan}"):
        return False
    return says(ban.things, card.title) or strongest(reader.tool(card).evokes, ban.things) > _SURELY_IS


def _admits(deeds: Phrases, plan: str) -> bool:
    told = stems(plan)
    return any(
        _NEGATIONS.isdisjoint(told[max(0, start - _REACH_OF_A_NEGATION) : start]) for _, start, _ in find(deeds, told)
    )
