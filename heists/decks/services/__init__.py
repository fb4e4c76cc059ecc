"""Everything that writes decks. The rest of the server needs only what is named here."""

from heists.decks.services.own import KeptCard, keep_cards
from heists.decks.services.play import drop_blank, flag_card, queue_blank, record_uses, release_uses
from heists.decks.services.shipped import load_shipped_decks

__all__ = [
    "KeptCard",
    "drop_blank",
    "flag_card",
    "keep_cards",
    "load_shipped_decks",
    "queue_blank",
    "record_uses",
    "release_uses",
]
