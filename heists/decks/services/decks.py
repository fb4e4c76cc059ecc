"""A deck's life: made or cloned as a draft, then published, then retired."""

from accounts.models import User
from heists.core.db import write_transaction
from heists.decks.cells import differences
from heists.decks.errors import CurationError
from heists.decks.models import MAX_DECK_NAME, Change, Deck
from heists.decks.review import coverage
from heists.decks.selectors import stored_faces
from heists.decks.services import history
from heists.decks.services.cards import store_faces

_STATUS_SUMMARIES = {
    Deck.Status.DRAFT: "Made the deck a draft again",
    Deck.Status.PUBLISHED: "Published the deck",
    Deck.Status.RETIRED: "Retired the deck",
}


def save_deck(*, deck: Deck, user: User | None) -> None:
    """Store a new deck, or a stored one's name, description and mark."""
    if deck.pk is None:
        with write_transaction():
            deck.save()
            history.record(deck, user, [Change(summary="Made the deck")])
        return
    with history.editing(deck) as stored:
        if details := differences(_settings(stored), _settings(deck)):
            deck.save(update_fields=["name", "description", "family_friendly"])
            history.record(deck, user, [Change(summary="Changed the deck", details=details)])


def _settings(deck: Deck) -> dict[str, str]:
    mark = "yes" if deck.family_friendly else "no"
    return {"name": deck.name, "description": deck.description, "family-friendly": mark}


def set_status(*, deck: Deck, status: Deck.Status, user: User | None) -> None:
    with history.editing(deck) as stored:
        if status == Deck.Status.PUBLISHED:
            _check_playable(deck)
        deck.status = status
        if stored.status != status:
            deck.save(update_fields=["status"])
            history.record(deck, user, [Change(summary=_STATUS_SUMMARIES[status])])


def _check_playable(deck: Deck) -> None:
    """A small deck may be published where hosts can combine it with others."""
    faces = list(stored_faces(deck).values())
    if not faces:
        raise CurationError(f"“{deck.name}” has no cards, so it cannot be published.")
    if not deck.rules.combines_decks:
        modes = coverage(deck.rules, faces)
        if not any(mode.seats for mode in modes):
            raise CurationError(f"“{deck.name}” cannot be published yet. {modes[0].shortfall}")


def clone_deck(*, deck: Deck, user: User) -> Deck:
    """A draft with the same cards. Their counts start at zero, and upgrades leave it alone."""
    with history.editing(deck) as original:
        clone = Deck.objects.create(
            ruleset=original.ruleset,
            name=f"Copy of {original.name}"[:MAX_DECK_NAME],
            description=original.description,
            family_friendly=original.family_friendly,
        )
        store_faces(deck=clone, faces=stored_faces(original).values())
        history.record(clone, user, [Change(summary=f"Cloned the deck from “{original.name}”")])
    return clone
