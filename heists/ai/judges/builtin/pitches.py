"""What a pitch or a Plan makes happen, as the trained reader hears it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from heists.ai.judges.builtin.cards import title_of
from heists.ai.judges.builtin.speech import called
from heists.ai.judges.builtin.words import named_in
from heists.ai.judges.questions import Play
from heists.ai.reader import RUNS_HERE, Fault, shipped_reader
from heists.rules.engine import Face

_LEANING = 0.8
"""Added to the log-odds, since a party game should lean towards yes in a close call."""
_SOFTENING = 1.4
"""The reader is surer than it has a right to be."""
_PLAIN_FAULT = 0.8


@dataclass(frozen=True)
class Heard:
    """Some words against one obstacle. `works` is a chance, and `faults` shares out the reasons why it might not."""

    words: str
    obstacle: Face
    works: float
    faults: dict[Fault, float]
    foreign: bool
    amended: bool = False

    @property
    def sound(self) -> bool:
        return self.works > 0.5

    @property
    def fault(self) -> Fault:
        """Any failure can be called futile. Another name is given only when the reader is sure of it."""
        return next((fault for fault, share in self.faults.items() if share > _PLAIN_FAULT), "futile")

    @property
    def backfires(self) -> bool:
        return not self.sound and self.fault == "backfires"

    @property
    def idle(self) -> bool:
        """Whether the words make no attempt on the obstacle."""
        no_attempt = self.faults["empty"] + self.faults["off_subject"] + self.faults["vague"] / 2
        return (1 - self.works) * no_attempt > 0.5


def hear(cards: Sequence[Face], words: str, obstacle: Face, *, amended: bool = False) -> Heard:
    reading = shipped_reader().read([card.title for card in cards], words, f"{title_of(obstacle)}. {obstacle.text}")
    works = 1 / (1 + exp(-(reading.log_odds + _LEANING) / _SOFTENING))
    return Heard(words, obstacle, works, reading.faults, reading.foreign, amended)


def hear_play(play: Play, obstacle: Face) -> Heard | None:
    """An amendment counts only if it speaks to the obstacle. Then it can mend a Plan, or wreck one."""
    if not RUNS_HERE:
        return None
    heard = hear(play.cards, play.pitch, obstacle) if play.pitch.strip() else None
    for amendment in play.amendments:
        own = hear(play.cards, amendment, obstacle, amended=True)
        if heard is None:
            heard = own
        elif own.foreign or own.idle:
            continue
        elif own.backfires or (heard.foreign and own.sound):
            heard = own
        elif not heard.foreign:
            heard = max(heard, own, key=lambda one: (one.sound, named_in(called(obstacle), one.words), one.works))
    return heard
