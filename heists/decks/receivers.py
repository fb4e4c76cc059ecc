"""What decks does when something happens in the apps below it."""

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import exporting
from heists.core.signals import database_ready
from heists.decks.models import Flag
from heists.decks.services import load_shipped_decks


@receiver(database_ready)
def refresh_shipped_decks(**kwargs: object) -> None:
    load_shipped_decks()


@receiver(exporting)
def export_flags(*, user: User, **kwargs: object) -> dict[str, object]:
    flags = Flag.objects.filter(user=user).select_related("card").order_by("id")
    return {
        "flags": [{"card": flag.card.title, "reason": flag.reason, "at": flag.flagged_at.isoformat()} for flag in flags]
    }
