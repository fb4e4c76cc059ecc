"""AI seats' pitches and plans: a few are built from stock lines, and the reader chooses."""

from collections.abc import Sequence
from itertools import cycle, islice, product
from typing import NamedTuple

from heists.ai.judges.builtin.cards import CardReader, title_of
from heists.ai.judges.builtin.knowledge import APPROACHES, read_data
from heists.ai.judges.builtin.pitches import hear_play
from heists.ai.judges.builtin.restrictions import find_breach
from heists.ai.judges.builtin.speech import Voice, called, joined, name, names
from heists.ai.judges.builtin.words import named_in
from heists.ai.judges.questions import Brief, Level, Play
from heists.rules.engine import Face

CLINCHERS: dict[str, dict[str, list[str]]] = read_data("clinchers")


class _Skill(NamedTuple):
    drafts: int
    sure_above: tuple[float, float]
    """A seat sees how a card wins through if its fit is above a figure in this range. Otherwise it only hopes."""


_SKILLS: dict[Level, _Skill] = {
    "easy": _Skill(1, (0.4, 1.6)),
    "normal": _Skill(2, (0.25, 0.5)),
    "hard": _Skill(4, (0.0, 0.3)),
}
_STEPS_TOLD = 3


def write(reader: CardReader, voice: Voice, brief: Brief) -> str:
    if brief.style == "defence":
        return joined([voice.say("pitch.defence", card=called(brief.cards[0]))])
    told, spare = brief.cards[:_STEPS_TOLD], brief.cards[_STEPS_TOLD:]
    steps, aims = [], _targets(reader, told, brief.obstacles)
    for place, (card, targets) in enumerate(zip(told, aims, strict=True)):
        if targets in aims[:place]:
            steps.append(voice.say("pitch.also", card=name(card)))
            continue
        use = _use(reader, voice, brief, card, targets)
        steps.append(f"{_introduction(voice, brief, place, use)} {use}".strip())
    if spare:
        steps.append(voice.say("pitch.spare", card=names(spare)))
    if brief.score and brief.style in ("plan", "worst"):
        getaway = "pitch.bad_getaway" if brief.style == "worst" else "pitch.getaway"
        steps.append(voice.say(getaway, score=called(brief.score)))
    return joined(steps)


def _targets(reader: CardReader, cards: Sequence[Face], obstacles: Sequence[Face]) -> list[Sequence[Face]]:
    """A lone card faces every obstacle. Otherwise each takes the one that suits it, and none is left out."""
    if len(cards) == 1 or not obstacles:
        return [obstacles] * len(cards)

    def worth(aims: Sequence[Face]) -> tuple[int, float]:
        return sum(obstacle in aims for obstacle in obstacles), sum(map(reader.fit, cards, aims))

    return [[aim] for aim in max(product(obstacles, repeat=len(cards)), key=worth)]


def _introduction(voice: Voice, brief: Brief, place: int, use: str) -> str:
    """A card's line often leaves the card unnamed, so a plan introduces it."""
    card = brief.cards[place]
    if place == 0 and brief.style == "follow_up":
        earlier = {"earlier": names(brief.story[-1].cards[:2])} if brief.story else {}
        return voice.say("pitch.build_on" if earlier else "pitch.follow_up", card=name(card), **earlier)
    if brief.style == "pitch" or named_in(card.title, use):
        return ""
    return voice.say(f"pitch.{'next' if place else 'only' if len(brief.cards) == 1 else 'first'}", card=name(card))


def _use(reader: CardReader, voice: Voice, brief: Brief, card: Face, obstacles: Sequence[Face]) -> str:
    drafts = _drafts(reader, voice, brief, card, obstacles)
    sign = -1 if brief.style == "worst" else 1

    def worth(text: str) -> tuple[bool, float]:
        play = Play((card,), text)
        works = sum(heard.works for obstacle in obstacles if (heard := hear_play(play, obstacle)))
        return find_breach(reader, play, brief.building, obstacles) is None, sign * works

    return voice.note(max(drafts, key=worth))


def _drafts(reader: CardReader, voice: Voice, brief: Brief, card: Face, obstacles: Sequence[Face]) -> list[str]:
    """What is done with the card, then what comes of it at each obstacle. The likeliest approach comes first."""
    first, skill = obstacles[0] if obstacles else None, _SKILLS[brief.level]
    slots = {"card": name(card), "obstacle": called(first)}
    own = dict(zip((tag for tag in card.tags if tag in APPROACHES), ("line_1", "line_2"), strict=False))
    approaches = list(dict.fromkeys([reader.approach(card, first) or "wits", *own]))
    sure_above = voice.rng.uniform(*skill.sure_above)

    def outcome(obstacle: Face, approach: str) -> str:
        if brief.style == "worst" or reader.fit(card, obstacle) < sure_above:
            return voice.draft(
                [], "pitch.blunder" if brief.style == "worst" else "pitch.hope", obstacle=called(obstacle)
            )
        clinchers = CLINCHERS.get(title_of(obstacle), {}).get(approach, [])
        # A stock outcome seldom suits, so only the keenest rival falls back on one where better lines exist.
        otherwise = "pitch.hope" if clinchers and brief.level != "hard" else f"pitch.so.{approach}"
        return voice.draft(voice.share(clinchers), otherwise, obstacle=called(obstacle))

    hoping = brief.style != "worst" and all(reader.fit(card, obstacle) < sure_above for obstacle in obstacles)
    drafts = []
    for attempt, approach in enumerate(islice(cycle(approaches), 1 if hoping else skill.drafts)):
        # A card's own lines are the longest, and a plan of many cards has no room for them.
        has_room = attempt < len(approaches) and len(brief.cards) < _STEPS_TOLD
        printed = [card.traits.get(own.get(approach, "line_1"), "")] * has_room
        deed = voice.draft(printed, f"pitch.use.{approach}", "pitch.use", **slots)
        drafts.append(joined([deed, *(outcome(obstacle, approach) for obstacle in obstacles)]))
    return drafts
