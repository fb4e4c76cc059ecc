"""The model proposes, and another judge answers whenever it does not."""

from collections.abc import Sequence
from random import Random
from string import ascii_uppercase

from heists.ai.judges import (
    Ambush,
    Attempt,
    Brief,
    Contest,
    Judge,
    Objection,
    Remark,
    Ruling,
    Speaker,
    Sprung,
    TwistOption,
    Verdict,
)
from heists.ai.llm import prompts
from heists.ai.llm.questions import Answer, Ask
from heists.rules.engine import Face


def _index(answer: Answer, name: str) -> int:
    return ascii_uppercase.index(str(answer[name]))


def _verdict(answer: Answer, number: int, order: list[int]) -> Verdict:
    """`order` holds the entries' indexes, as they were shown."""
    shown_as = (ascii_uppercase[order.index(entry)] for entry in range(len(order)))
    remarks = tuple(str(answer.get(f"remark_{number}_{letter}", "")) for letter in shown_as)
    winner = order[_index(answer, f"winner_{number}")]
    return Verdict(winner, str(answer[f"reason_{number}"]), "llm", remarks if any(remarks) else ())


class LlmJudge:
    def __init__(self, ask: Ask, fallback: Judge) -> None:
        self._ask = ask
        self._fallback = fallback

    def pick(self, contests: Sequence[Contest], speaker: Speaker) -> list[Verdict]:
        # Models favour certain positions, so an entry's place must be luck.
        rng = Random(speaker.seed)
        orders = [rng.sample(range(len(contest.entries)), len(contest.entries)) for contest in contests]
        answer = self._ask(prompts.pick(contests, orders, speaker))
        if answer is None:
            return self._fallback.pick(contests, speaker)
        return [_verdict(answer, number, order) for number, order in enumerate(orders, start=1)]

    def reconsider(self, objection: Objection, speaker: Speaker) -> Ruling:
        answer = self._ask(prompts.reconsider(objection, speaker))
        if answer is None:
            return self._fallback.reconsider(objection, speaker)
        return Ruling(bool(answer["upheld"]), str(answer["reason"]), "llm")

    def rule(self, attempt: Attempt, speaker: Speaker) -> Ruling:
        answer = self._ask(prompts.rule(attempt, speaker))
        if answer is None:
            return self._fallback.rule(attempt, speaker)
        return Ruling(bool(answer["works"]), str(answer["reason"]), "llm")

    def doubt(self, attempt: Attempt, speaker: Speaker) -> Remark:
        answer = self._ask(prompts.doubt(attempt, speaker))
        return self._fallback.doubt(attempt, speaker) if answer is None else Remark(str(answer["doubt"]), "llm")

    def twist(self, options: Sequence[TwistOption], speaker: Speaker) -> Verdict:
        answer = self._ask(prompts.twist(options, speaker))
        if answer is None:
            return self._fallback.twist(options, speaker)
        return Verdict(_index(answer, "choice"), str(answer["how"]), "llm")

    def spring(self, ambushes: Sequence[Ambush], speaker: Speaker) -> list[Sprung]:
        answer = self._ask(prompts.spring(ambushes, speaker))
        if answer is None:
            return self._fallback.spring(ambushes, speaker)
        return [
            Sprung(_index(answer, f"catch_{n}"), _index(answer, f"before_{n}"), str(answer[f"reason_{n}"]), "llm")
            for n in range(1, len(ambushes) + 1)
        ]

    def write(self, briefs: Sequence[Brief], speaker: Speaker) -> list[Remark]:
        answer = self._ask(prompts.write(briefs, speaker)) if briefs else None
        if answer is None:
            return self._fallback.write(briefs, speaker)
        return [Remark(str(text), "llm") for text in answer.values()]

    def fit(self, tools: Sequence[Face], obstacle: Face) -> float:
        return self._fallback.fit(tools, obstacle)

    def odds(self, attempt: Attempt) -> float:
        return self._fallback.odds(attempt)
