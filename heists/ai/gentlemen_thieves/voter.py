"""The AI as a voter. A judge is told of Plans and never of standings, so the standings cannot sway a vote."""

from collections import Counter

from heists.ai.gentlemen_thieves.seat import ThievesSeat
from heists.ai.judges import Contest
from heists.rules.engine import Move
from heists.rules.gentlemen_thieves.table import ShownPlan


def doubt(seat: ThievesSeat) -> Move:
    remark = seat.judge.doubt(seat.open_attempt, seat.speaker)
    return seat.move("doubt", remark.judge, text=seat.with_notice(remark.text, unread=remark.unread))


def vote_on_plan(seat: ThievesSeat) -> Move:
    ruling = seat.judge.rule(seat.open_attempt, seat.speaker)
    reason = seat.with_notice(ruling.reason, unread=ruling.unread)
    return seat.move("vote", ruling.judge, vote=["yes" if ruling.works else "no"], reason=reason)


def vote_for_storyteller(seat: ThievesSeat) -> Move:
    """Pick the best story of each round, and vote for whoever told most of those. The later round breaks a tie."""
    stories, size = seat.table.stories, len(seat.table.street)
    rounds = [_shortlist(seat, stories[start : start + size]) for start in range(0, len(stories), size)]
    contests = [
        Contest(entries=tuple(map(seat.play, plans)), surprises=tuple(map(seat.obstacle, plans)), stories=True)
        for plans in rounds
    ]
    verdicts = seat.judge.pick(contests, seat.speaker)
    picks = [(plans[verdict.winner], verdict) for plans, verdict in zip(rounds, verdicts, strict=True)]
    wins = Counter(plan.seat for plan, _ in picks if _passed(plan))
    plan, verdict = max(reversed(picks), key=lambda pick: (wins[pick[0].seat], _passed(pick[0])))
    return seat.move("vote", verdict.judge, vote=[str(plan.seat)], reason=verdict.reason)


def _passed(plan: ShownPlan) -> bool:
    return plan.tally is not None and plan.tally.passed


def _shortlist(seat: ThievesSeat, plans: list[ShownPlan]) -> list[ShownPlan]:
    """The other players' Plans that worked, or all of theirs in a round when none did."""
    others = [plan for plan in plans if plan.seat != seat.turn.seat]
    seat.turn.rng.shuffle(others)
    return [plan for plan in others if _passed(plan)] or others
