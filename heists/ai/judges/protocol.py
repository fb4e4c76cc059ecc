"""What every judge can be asked."""

from collections.abc import Sequence
from typing import Protocol

from heists.ai.judges.questions import (
    Ambush,
    Attempt,
    Brief,
    Contest,
    Objection,
    Remark,
    Ruling,
    Speaker,
    Sprung,
    TwistOption,
    Verdict,
)
from heists.rules.engine import Face


class Judge(Protocol):
    """Each method that takes a speaker is one question, and so at most one call to an LLM.

    A sequence of questions gets a list of answers in the same order. A judge always answers, and always legally.
    """

    def pick(self, contests: Sequence[Contest], speaker: Speaker) -> list[Verdict]:
        """Choose the winner of each contest."""

    def reconsider(self, objection: Objection, speaker: Speaker) -> Ruling:
        """Say whether a new argument makes a losing entry as good as the winner."""

    def rule(self, attempt: Attempt, speaker: Speaker) -> Ruling:
        """Say whether a plan works."""

    def doubt(self, attempt: Attempt, speaker: Speaker) -> Remark:
        """Name a plan's weakest point before the vote, without saying how the vote will go."""

    def twist(self, options: Sequence[TwistOption], speaker: Speaker) -> Verdict:
        """Choose a modifier. The reason says how it changes the Catch."""

    def spring(self, ambushes: Sequence[Ambush], speaker: Speaker) -> list[Sprung]:
        """Choose each thief's surprise, and its moment."""

    def write(self, briefs: Sequence[Brief], speaker: Speaker) -> list[Remark]:
        """Write an AI seat's pitches or Plan. No text is empty."""

    def fit(self, tools: Sequence[Face], obstacle: Face) -> float:
        """How well the cards suit an obstacle, from 0 to 1. Cheap, for players who are choosing cards."""

    def odds(self, attempt: Attempt) -> float:
        """The chance that an even-tempered voter passes a plan, restriction and history included. Also cheap.

        An attempt with no text is taken as if it were told well.
        """
