"""Scoring a judge on labelled cases."""

from collections.abc import Iterable

from msgspec import Struct, field

from heists.ai.cast import STAND_IN
from heists.ai.judges import Judge, Ruling, Speaker, Verdict
from heists.judging.cases import Case, PickCase

# The stand-in has no taste and an even temper.
_SPEAKER = Speaker(STAND_IN, seed=0)


class Tally(Struct):
    right: int = 0
    total: int = 0


class Miss(Struct):
    id: str | int
    group: str
    expected: int | bool
    ruled: int | bool
    reason: str


class Report(Struct):
    """`judges` counts who gave the rulings, which shows how often an LLM fell back."""

    groups: dict[str, Tally] = {}
    kinds: dict[str, Tally] = {}
    overall: Tally = field(default_factory=Tally)
    judges: dict[str, int] = {}
    misses: list[Miss] = []


def evaluate(*, judge: Judge, cases: Iterable[Case]) -> Report:
    report = Report()
    for case in cases:
        answer: Verdict | Ruling
        if isinstance(case, PickCase):
            answer = verdict = judge.pick([case.contest()], _SPEAKER)[0]
            kind, expected, ruled = "pick", case.best, verdict.winner
        else:
            answer = ruling = judge.rule(case.attempt(), _SPEAKER)
            kind, expected, ruled = "vote", case.succeeds, ruling.works
        for tally in (
            report.groups.setdefault(case.group, Tally()),
            report.kinds.setdefault(kind, Tally()),
            report.overall,
        ):
            tally.right += ruled == expected
            tally.total += 1
        report.judges[answer.judge] = report.judges.get(answer.judge, 0) + 1
        if ruled != expected:
            report.misses.append(Miss(case.id, case.group, expected, ruled, answer.reason))
    return report
