"""What the LLM may cost, and whether it is worth calling. It is kept in the database, so every process agrees."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Literal, NamedTuple, cast
from uuid import UUID

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from heists.accounts.models import User
from heists.ai.llm.questions import Reply
from heists.core.db import write_transaction
from heists.judging.models import FAILURES, SPENT, Allowance, LlmCall, Outcome

FAILURES_BEFORE_REST = 5
REST = timedelta(minutes=1)
KEPT = timedelta(days=90)

Trouble = Literal["failing", "server_spent", "host_spent", "table_spent"]


@dataclass(frozen=True)
class Spender:
    """A table and its host, or neither for what the server asks by itself."""

    game_id: UUID | None = None
    user_id: int | None = None


class Rest(NamedTuple):
    seconds: float
    reason: str
    asked_for: bool = False


class SpentError(Exception):
    def __init__(self, outcome: Outcome, setting: str) -> None:
        super().__init__(
            f"{setting} allows {getattr(settings, setting)} requests a day, and none is left until 00:00 UTC."
        )
        self.outcome = outcome


def rest() -> Rest | None:
    """Nobody calls for as long as the server asked, or for a while after it has run out of credit or kept failing."""
    now = timezone.now()
    latest = LlmCall.objects.filter(outcome__in=[Outcome.ANSWERED, *FAILURES]).order_by("-at", "-pk")
    calls = list(latest[:FAILURES_BEFORE_REST])
    if until := max((call.retry_at for call in calls if call.retry_at and call.retry_at > now), default=None):
        return Rest((until - now).total_seconds(), "The LLM's server asked for a pause.", asked_for=True)
    if calls and calls[0].outcome == Outcome.NO_CREDIT:
        reason = "The key has no credit left."
    elif sum(call.outcome in FAILURES for call in calls) == FAILURES_BEFORE_REST:
        reason = f"The last {FAILURES_BEFORE_REST} requests failed."
    else:
        return None
    left = calls[0].at + timedelta(milliseconds=calls[0].milliseconds or 0) + REST - now
    return Rest(left.total_seconds(), reason) if left > timedelta() else None


def check_any_table_may_call() -> None:
    """Raises SpentError if not even a new table would have an allowance."""
    used = Allowance.objects.filter(day=_today(), spender="server").values_list("used", flat=True).first()
    if (used or 0) >= settings.HEISTS_LLM_DAILY_CALLS:
        raise SpentError(Outcome.SERVER_SPENT, "HEISTS_LLM_DAILY_CALLS")
    if not settings.HEISTS_LLM_TABLE_CALLS:
        raise SpentError(Outcome.TABLE_SPENT, "HEISTS_LLM_TABLE_CALLS")
    if not (settings.HEISTS_LLM_USER_CALLS or settings.HEISTS_LLM_GUEST_CALLS):
        raise SpentError(Outcome.HOST_SPENT, "HEISTS_LLM_USER_CALLS")


def open_call(*, spender: Spender, question: str) -> LlmCall:
    """Count a request before it is made. Raises SpentError, and counts nothing, if any of its allowances is spent."""
    caps = {"server": (Outcome.SERVER_SPENT, "HEISTS_LLM_DAILY_CALLS")}
    if spender.game_id:
        has_account = User.objects.filter(pk=spender.user_id or 0, is_guest=False).exists()
        hosts_cap = "HEISTS_LLM_USER_CALLS" if has_account else "HEISTS_LLM_GUEST_CALLS"
        caps[f"user {spender.user_id}"] = (Outcome.HOST_SPENT, hosts_cap)
        caps[f"table {spender.game_id}"] = (Outcome.TABLE_SPENT, "HEISTS_LLM_TABLE_CALLS")
    day = _today()
    with write_transaction():
        Allowance.objects.bulk_create([Allowance(day=day, spender=name) for name in caps], ignore_conflicts=True)
        for name, (outcome, setting) in caps.items():
            left = Allowance.objects.filter(day=day, spender=name, used__lt=getattr(settings, setting))
            if not left.update(used=F("used") + 1):
                raise SpentError(outcome, setting)
        return _record(spender, question)


def close_call(*, call: LlmCall, reply: Reply, seconds: float) -> None:
    with write_transaction():
        LlmCall.objects.filter(pk=call.pk).update(
            outcome=reply.failure or Outcome.ANSWERED,
            detail=reply.detail,
            prompt_tokens=reply.prompt_tokens,
            completion_tokens=reply.completion_tokens,
            milliseconds=round(seconds * 1000),
            retry_at=timezone.now() + timedelta(seconds=reply.retry_after) if reply.retry_after else None,
        )


def note_unsent(*, spender: Spender, question: str, outcome: Outcome, detail: str = "") -> bool:
    """Record why a table got no call, and return whether that was news. A run of the same has one row."""
    with write_transaction():
        is_news = _latest_outcome(spender.game_id) != outcome
        if is_news:
            _record(spender, question, outcome, detail)
    return is_news


def trouble_at(game_id: UUID) -> Trouble | None:
    """Why the built-in judge last had to rule at this table, unless the LLM has answered since."""
    outcome = _latest_outcome(game_id)
    if outcome is None or outcome == Outcome.ANSWERED:
        return None
    return cast(Trouble, outcome) if outcome in SPENT else "failing"


def start_of_today() -> datetime:
    return datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)


def forget_old_calls() -> None:
    before = timezone.now() - KEPT
    with write_transaction():
        LlmCall.objects.filter(at__lt=before).delete()
        Allowance.objects.filter(day__lt=before.date()).delete()


def _today() -> date:
    return start_of_today().date()


def _latest_outcome(game_id: UUID | None) -> str | None:
    """Yesterday's allowances no longer count."""
    calls = LlmCall.objects.filter(game_id=game_id).exclude(outcome__in=[Outcome.PENDING, Outcome.DIALECT])
    latest = calls.order_by("-pk").values_list("outcome", "at").first()
    return None if latest is None or (latest[0] in SPENT and latest[1] < start_of_today()) else latest[0]


def _record(spender: Spender, question: str, outcome: Outcome = Outcome.PENDING, detail: str = "") -> LlmCall:
    return LlmCall.objects.create(
        model=settings.HEISTS_LLM_MODEL,
        question=question,
        game_id=spender.game_id,
        user_id=spender.user_id,
        outcome=outcome,
        detail=detail,
    )
