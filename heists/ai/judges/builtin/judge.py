"""The built-in answers to a judge's questions: merit first, then taste and dice."""

from collections.abc import Sequence
from random import Random
from statistics import NormalDist, median

from msgspec.structs import replace

from heists.ai.judges.builtin import answers, rulings, verdicts, writing
from heists.ai.judges.builtin.cards import CardReader
from heists.ai.judges.builtin.catches import expected_approach
from heists.ai.judges.builtin.speech import TASTES, Voice, called, joined, name
from heists.ai.judges.builtin.weighing import PASS_MARK, Weighed, assess, combined, is_defence, weigh
from heists.ai.judges.builtin.words import is_retelling
from heists.ai.judges.questions import (
    Ambush,
    Attempt,
    Brief,
    Contest,
    Objection,
    Play,
    Remark,
    Ruling,
    Speaker,
    Sprung,
    TwistOption,
    Verdict,
)
from heists.rules.engine import Face

# All are on the scale of merit, where a card's fit runs from 0 to 1.
_TASTE = 0.07
_TEMPER = 0.07
_DICE = 0.09
_OBJECTION_BAR = (0.55, 0.75)
"""The least and the most that an Objection has to reach. Between them, it has to match the winner."""


class BuiltinJudge:
    """Rules on merit; taste and seeded dice settle close calls. With no `dice`, it gives its likeliest ruling."""

    def __init__(self, reader: CardReader | None = None, *, dice: bool = True) -> None:
        self._reader = reader or CardReader()
        self._dice = _DICE if dice else 0.0

    def pick(self, contests: Sequence[Contest], speaker: Speaker) -> list[Verdict]:
        voice = Voice(speaker)
        return [self._pick(contest, speaker, voice) for contest in contests]

    def reconsider(self, objection: Objection, speaker: Speaker) -> Ruling:
        contest, voice = objection.contest, Voice(speaker)
        entries, lost = list(contest.entries), contest.entries[objection.entry]
        entries[objection.entry] = Play(lost.cards, objection.argument)
        weighed = weigh(self._reader, replace(contest, entries=tuple(entries)))
        argued, winner = weighed[objection.entry], weighed[objection.winner]
        slots, heard = answers.slots_for(self._reader, argued, None), argued.heard
        if heard is None:
            return Ruling(False, joined([voice.say("overruled_unheard", **slots)]), "builtin", argued.unread)
        if any(is_retelling(objection.argument, play.story) for play in contest.entries):
            return Ruling(False, joined([voice.say("overruled_stale", **slots)]), "builtin")
        if not (heard.sound or contest.worst or is_defence(lost)):
            return Ruling(False, joined([voice.say("overruled"), answers.reaction(voice, argued, slots)]), "builtin")
        works = self._appeal(argued, speaker)[0] > median([winner.merit, *_OBJECTION_BAR])
        return Ruling(works, joined([voice.say("sustained" if works else "overruled_narrowly", **slots)]), "builtin")

    def rule(self, attempt: Attempt, speaker: Speaker) -> Ruling:
        plan = assess(self._reader, attempt)
        appeal, _ = self._appeal(plan, speaker)
        works = appeal + _TEMPER * speaker.character.temper > PASS_MARK
        reason = rulings.explain(self._reader, Voice(speaker), attempt, plan, works=works)
        return Ruling(works, reason, "builtin", plan.unread)

    def doubt(self, attempt: Attempt, speaker: Speaker) -> Remark:
        plan = assess(self._reader, attempt)
        return Remark(rulings.doubt(self._reader, Voice(speaker), attempt, plan), "builtin", plan.unread)

    def twist(self, options: Sequence[TwistOption], speaker: Speaker) -> Verdict:
        """The best modifier is the one that the Catch most needed to guard against."""
        entries = [weigh(self._reader, Contest(entries=(Play((o.card,)),), obstacles=(o.catch,)))[0] for o in options]
        index = self._favourite(entries, speaker)
        catch, card, voice = options[index].catch, options[index].card, Voice(speaker)
        if card.kind == "catch":
            news = voice.say("second_catch", "twist", card=called(card), obstacle=called(catch))
        else:
            news = voice.say("twist", card=name(card), obstacle=called(catch))
        approach = expected_approach(card)
        effect = voice.say(f"ready.{approach}", "ready", taste=TASTES[approach]) if approach else ""
        return Verdict(index, joined([news, effect]), "builtin")

    def spring(self, ambushes: Sequence[Ambush], speaker: Speaker) -> list[Sprung]:
        voice = Voice(speaker)
        return [self._spring(ambush, voice) for ambush in ambushes]

    def write(self, briefs: Sequence[Brief], speaker: Speaker) -> list[Remark]:
        voice = Voice(speaker)
        return [Remark(writing.write(self._reader, voice, brief), "builtin") for brief in briefs]

    def fit(self, tools: Sequence[Face], obstacle: Face) -> float:
        return combined([self._reader.fit(tool, obstacle) for tool in tools])

    def odds(self, attempt: Attempt) -> float:
        return NormalDist(PASS_MARK, _DICE).cdf(assess(self._reader, attempt).merit)

    def _pick(self, contest: Contest, speaker: Speaker, voice: Voice) -> Verdict:
        entries = weigh(self._reader, contest)
        index = self._favourite(entries, speaker)
        why = verdicts.Explanation(self._reader, voice, contest, entries, index)
        reason, remarks = why.reason(), () if contest.stories else tuple(map(why.remark, range(len(entries))))
        unread = tuple(place for place, entry in enumerate(entries) if entry.unread)
        return Verdict(index, reason, "builtin", remarks, unread)

    def _favourite(self, entries: Sequence[Weighed], speaker: Speaker) -> int:
        # Identical entries roll the same dice, so the order in which they are tried is shuffled too.
        order = Random(speaker.seed).sample(range(len(entries)), len(entries))
        return max(order, key=lambda index: self._appeal(entries[index], speaker))

    def _appeal(self, entry: Weighed, speaker: Speaker) -> tuple[float, float]:
        """Merit with taste and dice, then a tie-break. The dice follow from the cards, never from their place."""
        titles = sorted(card.title for card in entry.play.cards)
        roll = Random(f"{speaker.seed}/{speaker.character.key}/{titles}").gauss()
        loved = verdicts.taste_for(self._reader, speaker.character, entry.play) is not None
        return entry.merit + _TASTE * loved + self._dice * roll, roll

    def _spring(self, ambush: Ambush, voice: Voice) -> Sprung:
        """The Catch that the plan is least ready for, once the story is under way."""
        cards, catches = ambush.play.cards, ambush.catches
        catch = min(range(len(catches)), key=lambda index: self.fit(cards, catches[index]))
        before = voice.rng.randrange(min(1, len(cards) - 1), len(cards))
        reason = voice.say("spring", card=name(cards[before]), obstacle=called(catches[catch]))
        return Sprung(catch, before, joined([reason]), "builtin")
