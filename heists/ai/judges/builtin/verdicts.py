"""What a Chief says of a contest: who won and why, and a line for each entry."""

from dataclasses import dataclass

from heists.ai.cast import Character
from heists.ai.judges.builtin.answers import GOOD_FIT, advice, main_card, reaction, slots_for
from heists.ai.judges.builtin.cards import CardReader
from heists.ai.judges.builtin.speech import TASTES, Voice, joined, name
from heists.ai.judges.builtin.weighing import Weighed, is_defence, obstacles_for, quits
from heists.ai.judges.questions import Contest, Play
from heists.rules.engine import Face

_A_NOSE = 0.06
_A_BETTER_CARD = 0.15


def taste_for(reader: CardReader, character: Character, play: Play) -> tuple[str, Face] | None:
    """What the character loves about these cards, and which of them has it. An untagged card's approach is guessed."""
    loved = ((tag, card) for tag in character.loves for card in play.cards)
    return next(((tag, card) for tag, card in loved if tag in (reader.approach(card), *card.tags)), None)


def _would_work(entry: Weighed) -> bool:
    return entry.heard.sound if entry.heard else entry.fit > GOOD_FIT


@dataclass
class Explanation:
    """Every cause that it gives is read from the merits that decided the contest."""

    reader: CardReader
    voice: Voice
    contest: Contest
    entries: list[Weighed]
    index: int

    @property
    def winner(self) -> Weighed:
        return self.entries[self.index]

    def reason(self) -> str:
        voice, winner, obstacle, slots = self.voice, self.winner, self._obstacle(self.index), self._slots(self.index)
        card = main_card(self.reader, winner, obstacle)
        if self.contest.stories:
            return joined([voice.say("best_story", **slots)])
        # The cards' own stories are told only of bare cards, since a pitch may have told another.
        if is_defence(winner.play):
            praise, story = voice.say("defence", **slots), card.traits.get("unbeaten")
        elif self.contest.worst:
            praise, story = voice.say("folly", **slots), card.traits.get("flop")
        else:
            praise = self._praise(card, obstacle, slots)
            story = obstacle.traits.get("beaten") if obstacle and _would_work(winner) else None
        return joined([praise, "" if winner.play.story else voice.quote([story])])

    def remark(self, index: int) -> str:
        return joined([self.voice.say("repeated") if self.entries[index].stale else "", self._remark(index)])

    def _remark(self, index: int) -> str:
        voice, entry, won = self.voice, self.entries[index], index == self.index
        slots = self._slots(index) | {"rival": self._slots(self.index)["card"]}
        if is_defence(entry.play):
            return joined([voice.say("held" if won else "breached", **slots)])
        if self.contest.worst:
            return joined([voice.say(self._folly(entry, won=won), **slots)])
        first = reaction(voice, entry, slots)
        if won:
            return joined([first, "" if _would_work(entry) else voice.say("still_the_best")])
        if not _would_work(entry):
            return joined([first, advice(voice, entry, slots)])
        return joined([first, voice.say(self._why_it_lost(entry), **slots)])

    def _obstacle(self, index: int) -> Face | None:
        """The one that the entry's cards suit least."""
        cards = self.entries[index].play.cards
        obstacles = obstacles_for(self.contest, index)
        return min(obstacles, key=lambda face: max(self.reader.fit(card, face) for card in cards), default=None)

    def _slots(self, index: int) -> dict[str, str]:
        taste = taste_for(self.reader, self.voice.character, self.winner.play)
        slots = slots_for(self.reader, self.entries[index], self._obstacle(index))
        return slots | ({"taste": TASTES[taste[0]], "loved": name(taste[1])} if taste else {})

    def _praise(self, card: Face, obstacle: Face | None, slots: dict[str, str]) -> str:
        winner = self.winner
        second = max((one for one in self.entries if one is not winner), key=lambda one: one.merit, default=winner)
        if is_defence(second.play):
            return self.voice.say("break_in", **slots)
        if not _would_work(winner):
            return self.voice.say("win_of_a_bad_lot", **slots)
        cause = self._why_it_lost(second) if second is not winner else ""
        why = {"lost_to_taste": ["win_by_taste"], "lost_by_a_nose": ["win_by_a_nose"]}.get(cause, [])
        if winner.heard and second.fit > winner.fit + _A_BETTER_CARD:
            why.append("win_by_pitch")
        elif obstacle and not winner.play.story:
            approach = self.reader.approach(card, obstacle)
            why += [f"win.{approach}"] if approach in self.reader.obstacle(obstacle).weak else []
        return self.voice.say(*why, "win", **slots) if why else self.voice.say_in_character("win", **slots)

    def _why_it_lost(self, entry: Weighed) -> str:
        """For an entry that would have worked."""
        winner, character = self.winner, self.voice.character
        if is_defence(winner.play):
            return "lost_to_the_defence"
        if winner.merit - entry.merit < _A_NOSE:
            theirs, own = (taste_for(self.reader, character, one.play) for one in (winner, entry))
            return "lost_to_taste" if theirs and not own else "lost_by_a_nose"
        if not winner.heard or (winner.fit > entry.fit + _A_BETTER_CARD):
            return "lost_to_a_card"
        return "lost_to_an_idea" if entry.play.story else "lost_for_silence"

    def _folly(self, entry: Weighed, *, won: bool) -> str:
        heard = entry.heard
        if won or heard is None:
            return ("worst_words" if heard else "worst_cards") if won else "outdone_cards"
        if quits(entry.play) or all(one.idle for one in entry.tellings):
            return "no_attempt"
        return "too_sensible" if heard.sound else "outdone_words"
