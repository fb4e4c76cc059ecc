"""AI seats' pitches and plans, built from the lines written on their cards."""

from collections.abc import Sequence
from itertools import product

from heists.ai.judges.builtin.knowledge import APPROACHES
from heists.ai.judges.builtin.reading import Reader
from heists.ai.judges.builtin.speech import Voice, called, joined, name, names
from heists.ai.judges.builtin.words import content
from heists.ai.judges.questions import Brief
from heists.rules.engine import Face

_STEPS_TOLD = 3


def write(reader: Reader, voice: Voice, brief: Brief) -> str:
    if brief.style == "defence":
        return joined([voice.say("pitch.defence", card=called(brief.cards[0]))])
    if brief.style == "pitch":
        aimed = zip(brief.cards, _targets(reader, brief.cards, brief.obstacles), strict=True)
        return joined([_use(reader, voice, card, target) for card, target in aimed])
    told, spare = brief.cards[:_STEPS_TOLD], brief.cards[_STEPS_TOLD:]
    targets = _targets(reader, told, brief.obstacles)
    steps = [_step(reader, voice, brief, place, target) for place, target in enumerate(targets)]
    if spare:
        steps.append(voice.say("pitch.spare", card=names(spare)))
    if brief.score and brief.style != "follow_up":
        steps.append(
            voice.say("pitch.bad_getaway" if brief.style == "worst" else "pitch.getaway", score=called(brief.score))
        )
    return joined(steps)


def _targets(reader: Reader, cards: Sequence[Face], obstacles: Sequence[Face]) -> Sequence[Face | None]:
    """An obstacle for each card: the ones that suit best, with none left out while another gets two cards."""
    if not obstacles:
        return [None] * len(cards)

    def worth(aims: Sequence[Face]) -> tuple[int, float]:
        return sum(obstacle in aims for obstacle in obstacles), sum(map(reader.fit, cards, aims))

    return max(product(obstacles, repeat=len(cards)), key=worth)


def _step(reader: Reader, voice: Voice, brief: Brief, place: int, target: Face | None) -> str:
    """A card's line often leaves the card unnamed, so a plan introduces it."""
    card = brief.cards[place]
    use = _use(reader, voice, card, target)
    if place == 0 and brief.style == "follow_up":
        joint = "follow_up"
    elif content(card.title) & content(use):
        return use
    else:
        joint = "next" if place else "only" if len(brief.cards) == 1 else "first"
    return f"{voice.say(f'pitch.{joint}', card=name(card))} {use}"


def _use(reader: Reader, voice: Voice, card: Face, obstacle: Face | None) -> str:
    """The card's line for the approach that suits, or else its other line, or else a stock one."""
    approach = reader.approach(card, obstacle)
    lines = [card.traits.get("line_1"), card.traits.get("line_2")]
    if approach in [tag for tag in card.tags if tag in APPROACHES][1:2]:
        lines.reverse()
    target = called(obstacle)
    return voice.quote(lines, obstacle=target) or voice.say(
        f"pitch.use.{approach}", "pitch.use", card=name(card), obstacle=target
    )
