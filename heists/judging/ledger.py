"""What the LLM may cost, and whether it is worth calling. It is kept in the database, so every process agrees."""

from datetime import UTC, datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import User
from heists.ai.llm.questions import Reply
from heists.core.db import write_transaction
from heists.judging.models import FAILURES, Allowance, LlmCall, Outcome

FAILURES_BEFORE_REST = 5
REST = timedelta(minutes=1)
KEPT = timedelta(days=90)


def is_resting() -> bool:
    """After a run of failures nobody calls for a while. Then one more failure starts another rest."""
    latest = LlmCall.objects.exclude(outcome=Outcome.PENDING).order_by("-at")[:FAILURES_BEFORE_REST]
    failed = [call for call in latest if call.outcome in FAILURES]
    if len(failed) < FAILURES_BEFORE_REST:
        return False
    return timezone.now() < failed[0].at + timedelta(milliseconds=failed[0].milliseconds or 0) + REST


def open_call(*, game_id: UUID, user_id: int | None, question: str) -> LlmCall | None:
    """Count a request before it is made, or return None when any of its three allowances is spent."""
    has_account = User.objects.filter(pk=user_id or 0, is_guest=False).exists()
    caps = {
        "server": settings.HEISTS_LLM_DAILY_CALLS,
        f"user {user_id}": settings.HEISTS_LLM_USER_CALLS if has_account else settings.HEISTS_LLM_GUEST_CALLS,
        f"table {game_id}": settings.HEISTS_LLM_TABLE_CALLS,
    }
    day = datetime.now(UTC).date()
    with write_transaction():
        Allowance.objects.bulk_create([Allowance(day=day, spender=spender) for spender in caps], ignore_conflicts=True)
        with transaction.atomic():
            for spender, cap in caps.items():
                if not Allowance.objects.filter(day=day, spender=spender, used__lt=cap).update(used=F("used") + 1):
                    transaction.set_rollback(True)
                    return None
        return LlmCall.objects.create(
            model=settings.HEISTS_LLM_MODEL, question=question, game_id=game_id, user_id=user_id
        )


def close_call(*, call: LlmCall, reply: Reply, seconds: float) -> None:
    with write_transaction():
        LlmCall.objects.filter(pk=call.pk).update(
            outcome=reply.failure or Outcome.ANSWERED,
            detail=reply.detail,
            prompt_tokens=reply.prompt_tokens,
            completion_tokens=reply.completion_tokens,
            milliseconds=round(seconds * 1000),
        )


def forget_old_calls() -> None:
    before = timezone.now() - KEPT
    with write_transaction():
        LlmCall.objects.filter(at__lt=before).delete()
        Allowance.objects.filter(day__lt=before.date()).delete()
