"""What decks does when something happens in the apps below it."""

from django.dispatch import receiver

from heists.accounts.models import User
from heists.accounts.signals import exporting
from heists.core.signals import database_ready
from heists.decks.cells import cells_of
from heists.decks.models import Flag
from heists.decks.selectors import stored_cards
from heists.decks.services import load_shipped_decks


@receiver(database_ready)
def refresh_shipped_decks(**kwargs: object) -> None:
    load_shipped_decks()


@receiver(exporting)
def export_flags_and_decks(*, user: User, **kwargs: object) -> dict[str, object]:
    flags = Flag.objects.filter(user=user).order_by("id")
    decks = user.decks.order_by("id")
    return {
        "flags": [{"card": flag.title, "reason": flag.reason, "at": flag.flagged_at.isoformat()} for flag in flags],
        "decks": [
            {
                "ruleset": deck.ruleset,
                "name": deck.name,
                "description": deck.description,
                "cards": [cells_of(card.face) | {"drawing": card.drawing} for card in stored_cards(deck)],
            }
            for deck in decks
        ],
    }
