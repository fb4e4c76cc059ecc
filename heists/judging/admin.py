from typing import Any

from django.conf import settings
from django.contrib import admin
from django.db.models import Avg, Count, Q, Sum
from django.db.models.functions import TruncDate
from django.http import HttpRequest, HttpResponse

from heists.judging import ledger
from heists.judging.models import FAILURES, SPENT, UNSENT, LlmCall

DAYS_SHOWN = 7


@admin.register(LlmCall)
class LlmCallAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("at", "question", "outcome", "detail", "milliseconds", "prompt_tokens", "completion_tokens", "user")
    list_filter = ("outcome", "question", "model")
    list_select_related = ("user",)
    ordering = ("-at",)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        sent = LlmCall.objects.exclude(outcome__in=UNSENT)
        days = sent.values(day=TruncDate("at")).annotate(
            calls=Count("pk"),
            failures=Count("pk", filter=Q(outcome__in=FAILURES)),
            tokens_in=Sum("prompt_tokens"),
            tokens_out=Sum("completion_tokens"),
            latency=Avg("milliseconds"),
        )
        stopped = LlmCall.objects.filter(outcome__in=SPENT, at__gte=ledger.start_of_today())
        summary = {
            "title": "LLM calls",
            "days": days.order_by("-day")[:DAYS_SHOWN],
            "daily_cap": settings.HEISTS_LLM_DAILY_CALLS,
            "rest": ledger.rest(),
            "spent": stopped.values("user__name", "detail").annotate(tables=Count("game_id", distinct=True)),
        }
        return super().changelist_view(request, summary | (extra_context or {}))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: LlmCall | None = None) -> bool:
        return False
