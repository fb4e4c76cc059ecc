import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from heists.accounts.models import User
from heists.games.models import Game


class Kind(models.TextChoices):
    YOUR_MOVE = "your_move"
    WARNING = "warning"
    PAUSED = "paused"
    GAME_OVER = "game_over"


class Channel(models.TextChoices):
    MAIL = "mail"
    PUSH = "push"


class Preferences(models.Model):
    """What a person wants to hear. Someone without a row has the defaults."""

    user = models.OneToOneField(User, on_delete=models.CASCADE, primary_key=True, related_name="notice_preferences")
    mail = models.BooleanField(default=True)
    your_move = models.BooleanField(default=True)
    warning = models.BooleanField(default=True)
    game_over = models.BooleanField(default=True)
    quiet_from = models.TimeField(null=True, blank=True)
    quiet_until = models.TimeField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"Notices for {self.user}"

    @classmethod
    def of(cls, user: User) -> "Preferences":
        return cls.objects.filter(user=user).first() or cls(user=user)

    def wants(self, kind: str) -> bool:
        # A table that has paused itself waits on them as much as a move does.
        return bool(getattr(self, Kind.YOUR_MOVE if kind == Kind.PAUSED else kind))


class PushSubscription(models.Model):
    """One browser's mailbox at its push service."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="push_subscriptions")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=32)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A browser of {self.user}"


class PushKey(models.Model):
    """The server's one VAPID key. Subscriptions are bound to it, so it is stored, and backed up, beside them."""

    pem = models.TextField()

    def __str__(self) -> str:
        return "The push key"


class Notice(models.Model):
    """One thing to tell one person through one channel.

    A settled notice stays for as long as its wait does, so that the sweep does not make it again.
    """

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="notices", db_index=False)
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=16, choices=Kind)
    channel = models.CharField(max_length=8, choices=Channel)
    since = models.DateTimeField(help_text="When the wait began, or the game ended or paused.")
    send_at = models.DateTimeField(null=True, help_text="When to look at it next. Empty once it is settled.")
    claim = models.UUIDField(null=True, help_text="The task that holds it, until `send_at`.")
    failures = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "game", "since", "kind", "channel"], name="one_notice_for_a_wait")
        ]
        indexes = [models.Index(fields=["send_at"], condition=Q(send_at__isnull=False), name="unsettled_notices")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} by {self.channel}"
