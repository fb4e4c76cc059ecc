"""Every write to a deck holds its lock and leaves a line in its history."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.shortcuts import get_object_or_404
from django.utils import timezone

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.decks.cells import Cells, differences
from heists.decks.models import Card, Change, Deck


@contextmanager
def editing(deck: Deck) -> Iterator[Deck]:
    """A transaction in which nobody else changes the deck. It yields the deck as it now is."""
    with write_transaction():
        yield get_object_or_404(Deck.objects.select_for_update(), pk=deck.pk)


def record(deck: Deck, user: User | None, changes: Sequence[Change]) -> None:
    """Add to the history. `user` is None for an upgrade or a command."""
    if not changes:
        return
    deck.updated_at = timezone.now()
    deck.save(update_fields=["updated_at"])
    if deck.owner_id is not None:
        return  # Nobody else edits a player's own deck, and what they delete should be gone.
    for change in changes:
        change.deck, change.user, change.made_at = deck, user, deck.updated_at
    Change.objects.bulk_create(changes)


def card_edited(card: Card, before: Cells, after: Cells) -> Change:
    verb = "Changed" if before else "Added"
    return Change(card=card, summary=f"{verb} {_named(after)}", details=differences(before, after))


def cards_deleted(cards: Iterable[Cells]) -> list[Change]:
    """Each entry keeps the whole card, so that a curator can type it in again."""
    return [Change(summary=f"Deleted {_named(cells)}", details=differences(cells, {})) for cells in cards]


def _named(cells: Cells) -> str:
    return f"the {cells['kind'].title()} “{cells['title']}”"
