from django.conf import settings
from django.db import models
from django.utils import timezone


class Outcome(models.TextChoices):
    PENDING = "pending", "Under way, or interrupted"
    ANSWERED = "answered", "Answered"
    TIMEOUT = "timeout", "Timed out"
    UNREACHABLE = "unreachable", "Could not connect"
    RATE_LIMITED = "rate_limited", "Rate limited"
    NO_CREDIT = "no_credit", "No credit left"
    SERVER_ERROR = "server_error", "Server error"
    REJECTED = "rejected", "Request rejected"
    DIALECT = "dialect", "Put again in another dialect"
    REFUSAL = "refusal", "Refused to answer"
    CUT_OFF = "cut_off", "Cut off"
    NONSENSE = "nonsense", "Unusable answer"
    SERVER_SPENT = "server_spent", "Not sent: server's allowance"
    HOST_SPENT = "host_spent", "Not sent: host's allowance"
    TABLE_SPENT = "table_spent", "Not sent: table's allowance"
    RESTING = "resting", "Not sent: calls were paused"
    LATE = "late", "Not sent: too long in the queue"


SPENT = [Outcome.SERVER_SPENT, Outcome.HOST_SPENT, Outcome.TABLE_SPENT]
UNSENT = [*SPENT, Outcome.RESTING, Outcome.LATE]
FAILURES = [one for one in Outcome if one not in (Outcome.PENDING, Outcome.ANSWERED, Outcome.DIALECT, *UNSENT)]


class LlmCall(models.Model):
    """One request to the LLM, or why none was sent. Neither the prompt nor the answer is kept."""

    at = models.DateTimeField(default=timezone.now, db_index=True)
    model = models.TextField()
    question = models.CharField(max_length=16)
    game_id = models.UUIDField("table", null=True, db_index=True)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", verbose_name="host"
    )
    outcome = models.CharField(max_length=16, choices=Outcome, default=Outcome.PENDING)
    detail = models.TextField(blank=True)
    prompt_tokens = models.PositiveIntegerField(default=0)
    completion_tokens = models.PositiveIntegerField(default=0)
    milliseconds = models.PositiveIntegerField(null=True)
    retry_at = models.DateTimeField(null=True, help_text="The server asked for no request until then.")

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
