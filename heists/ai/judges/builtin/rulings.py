"""The reason for a ruling on one plan, and the doubt raised before it."""

from heists.ai.judges.builtin.answers import advice, fault_to_name, reaction, slots_for
from heists.ai.judges.builtin.cards import CardReader
from heists.ai.judges.builtin.speech import Voice, joined, name
from heists.ai.judges.builtin.weighing import PASS_MARK, Assessed
from heists.ai.judges.questions import Attempt

_CLEAR = 0.2


def explain(reader: CardReader, voice: Voice, attempt: Attempt, plan: Assessed, *, works: bool) -> str:
    repeated = voice.say("repeated") if plan.stale and voice.speaks_first else ""
    return joined([repeated, _cause(reader, voice, attempt, plan, works=works)])


def _cause(reader: CardReader, voice: Voice, attempt: Attempt, plan: Assessed, *, works: bool) -> str:
    slots, heard = _slots(reader, attempt, plan), plan.heard
    sound = heard.sound if heard else works
    if works:
        helped = _help(attempt, plan)
        if heard is None:
            return joined([voice.say_in_character("works", *helped, **slots)])
        if not sound:
            return joined([voice.say("just_about", **slots), voice.say(*helped, **slots) if helped else ""])
        return joined([reaction(voice, plan, slots), voice.say_in_character("works", *helped, **slots)])
    if fault := _fault(plan):
        return joined([voice.say(fault, **slots), voice.say("but_for_that", **slots) if heard and sound else ""])
    if heard is None:
        nearly = ["good_start" if attempt.together else "narrowly_fails"] if plan.fit > PASS_MARK - _CLEAR else []
        return joined([voice.say(*nearly, **slots) if nearly else voice.say_in_character("fails", **slots)])
    if sound:
        short = voice.say("good_start" if attempt.together else "narrowly_fails", **slots)
        return joined([voice.say("nearly", **slots), short])
    ignored = voice.say("unanswered") if plan.play.amendments and not heard.amended else ""
    # Voters cannot hear each other, and would all give the same advice.
    return joined([reaction(voice, plan, slots), ignored or (advice(voice, plan, slots) if voice.speaks_first else "")])


def doubt(reader: CardReader, voice: Voice, attempt: Attempt, plan: Assessed) -> str:
    """It names what is missing. A voter who is likely to say yes does not scoff."""
    slots, heard = _slots(reader, attempt, plan), plan.heard
    if fault := _fault(plan):
        return joined([voice.say(f"ask_{fault}", **slots)])
    if plan.merit > PASS_MARK + _CLEAR:
        return joined([voice.say("quibble", **slots)])
    if heard is None:
        return joined([voice.say("ask_for_a_card", **slots)])
    return joined([voice.say(f"ask_{'vague' if heard.sound else fault_to_name(heard)}", **slots)])


def _help(attempt: Attempt, plan: Assessed) -> list[str]:
    reasons = {
        "answered": plan.heard and plan.heard.amended,
        "loot": all(card.kind == "loot" for card in plan.play.cards[-1:]),
        "worn_down": plan.wear > 0,
        "team_effort": attempt.together and attempt.history,
    }
    return [slot for slot, holds in reasons.items() if holds]


def _fault(plan: Assessed) -> str | None:
    """What would sink the plan however well it was told."""
    if plan.breach:
        return "breach" if plan.breach.card else "breach_in_the_telling"
    if plan.spent:
        return "spent"
    return "clutter" if plan.cluttered and plan.merit < PASS_MARK + _CLEAR else None


def _slots(reader: CardReader, attempt: Attempt, plan: Assessed) -> dict[str, str]:
    slots = slots_for(reader, plan, plan.hardest)
    culprit = plan.breach.card if plan.breach else plan.spent
    return slots | {
        "card": name(culprit) if culprit else slots["card"],
        "loot": name(plan.play.cards[-1]),
        "building": name(attempt.building) if attempt.building else "",
    }
