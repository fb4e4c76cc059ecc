"""The reason for a ruling on one plan, and the doubt raised before it."""

from heists.ai.judges.builtin.reading import Reader
from heists.ai.judges.builtin.speech import Voice, called, joined, name
from heists.ai.judges.builtin.weighing import PASS_MARK, Assessed
from heists.ai.judges.questions import Attempt
from heists.rules.engine import Face

_NARROW = 0.1
_WITHOUT_THE_CARD = 0.7
"""How often a later voter leaves the card unnamed, so that a count does not say its name five times."""
_IN_CHARACTER = 0.35


def explain(reader: Reader, voice: Voice, attempt: Attempt, plan: Assessed, *, works: bool) -> str:
    card = _card_to_name(reader, plan, blame=not works)
    slots = _slots(attempt, plan, card)
    if not works and (fault := _fault(plan)):
        return joined([voice.say(fault, "fails", **slots)])
    if not works and attempt.together:
        return joined([voice.say("good_start" if plan.fit > PASS_MARK else "not_enough", "fails", **slots)])
    if works:
        reasons = {
            "loot": card.kind == "loot",
            "worn_down": plan.wear > 0,
            "team_effort": attempt.together and attempt.history,
        }
        why = [slot for slot, holds in reasons.items() if holds]
        story = [plan.hardest.traits.get("beaten")]
    else:
        why = ["narrowly_fails"] if plan.merit > PASS_MARK - _NARROW else []
        story = [card.traits.get("flop"), plan.hardest.traits.get("unbeaten")]
        voice.rng.shuffle(story)
    outcome = "works" if works else "fails"
    if not voice.speaks_first and voice.rng.random() < _WITHOUT_THE_CARD:
        why.append(f"also_{outcome}")
    # Voters cannot hear each other, and would all tell the same story.
    ruling = voice.say_in_character(outcome, *why, **slots)
    return joined([ruling, voice.quote(story) if voice.speaks_first else ""])


def doubt(reader: Reader, voice: Voice, attempt: Attempt, plan: Assessed) -> str:
    slots = _slots(attempt, plan, _card_to_name(reader, plan, blame=True))
    return joined([voice.say(*_doubts(voice, plan), **slots)])


def _doubts(voice: Voice, plan: Assessed) -> list[str]:
    """The kinds of line that suit, best first. A voter who is likely to say yes does not scoff."""
    if plan.breach:
        return ["doubt_breach", "doubt"]
    if plan.spent:
        return ["doubt_spent", "doubt"]
    if not plan.pitch.tells:
        return ["doubt_untold", "doubt"]
    own = [f"question.{voice.character.key}"] if voice.rng.random() < _IN_CHARACTER else []
    if plan.merit > PASS_MARK + _NARROW:
        return [*own, "quibble"]
    if plan.merit > PASS_MARK:
        return [*own, "wary"]
    return ["doubt_alone", "doubt"] if len(plan.play.cards) == 1 and voice.speaks_first else ["doubt"]


def _fault(plan: Assessed) -> str | None:
    if plan.breach:
        return "breach" if plan.breach.card else "breach_in_the_telling"
    if plan.pitch.orders:
        return "ordered"
    if plan.spent:
        return "spent"
    return None if plan.pitch.coherent else "untold"


def _card_to_name(reader: Reader, plan: Assessed, *, blame: bool) -> Face:
    culprit = (plan.breach.card if plan.breach else plan.spent) if blame else None
    return culprit or max(plan.play.cards, key=lambda card: reader.fit(card, plan.hardest))


def _slots(attempt: Attempt, plan: Assessed, card: Face) -> dict[str, str]:
    building = name(attempt.building) if attempt.building else ""
    return {"card": name(card), "obstacle": called(plan.hardest), "building": building}
