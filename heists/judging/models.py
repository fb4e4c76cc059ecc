from django.conf import settings
from django.db import models
from django.utils import timezone


class Outcome(models.TextChoices):
    PENDING = "pending", "Under way, or interrupted"
    ANSWERED = "answered", "Answered"
    TIMEOUT = "timeout", "Timed out"
    UNREACHABLE = "unreachable", "Could not connect"
    RATE_LIMITED = "rate_limited", "Rate limited"
    SERVER_ERROR = "server_error", "Server error"
    REJECTED = "rejected", "Request rejected"
    REFUSAL = "refusal", "Refused to answer"
    CUT_OFF = "cut_off", "Cut off"
    NONSENSE = "nonsense", "Unusable answer"


FAILURES = [outcome for outcome in Outcome if outcome not in (Outcome.PENDING, Outcome.ANSWERED)]


class LlmCall(models.Model):
    """One request to the LLM. Neither the prompt nor the answer is kept."""

    at = models.DateTimeField(default=timezone.now, db_index=True)
    model = models.TextField()
    question = models.CharField(max_length=16)
    game_id = models.UUIDField("table")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", verbose_name="host"
    )
    outcome = models.CharField(max_length=16, choices=Outcome, default=Outcome.PENDING)
    detail = models.TextField(blank=True)
    prompt_tokens = models.PositiveIntegerField(default=0)
    completion_tokens = models.PositiveIntegerField(default=0)
    milliseconds = models.PositiveIntegerField(null=True)

    class Meta:
        verbose_name = "LLM call"

    def __str__(self) -> str:
        return f"{self.question} at {self.at:%Y-%m-%d %H:%M:%S}"


class Allowance(models.Model):
    """How many requests the server, a user or a table has made on one day."""

    day = models.DateField()
    spender = models.CharField(max_length=48)
    used = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "spender"], name="one_allowance_a_day")]

    def __str__(self) -> str:
        return f"{self.spender} on {self.day}"
