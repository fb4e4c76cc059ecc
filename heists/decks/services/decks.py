"""A deck's life: made or cloned as a draft, then published, then retired."""

from itertools import count

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.decks.cells import differences
from heists.decks.errors import CurationError
from heists.decks.models import MAX_DECK_NAME, Card, Change, Deck
from heists.decks.playable import why_not_publishable
from heists.decks.selectors import decks_named, stored_cards, stored_faces
from heists.decks.services import history

_STATUS_SUMMARIES = {
    Deck.Status.DRAFT: "Made the deck a draft again",
    Deck.Status.PUBLISHED: "Published the deck",
    Deck.Status.RETIRED: "Retired the deck",
}


def check_name(deck: Deck, name: str) -> None:
    """Hosts tell a game's decks apart by name. A deck keeps the name that it has, even if another has it too."""
    twins = decks_named(name, ruleset=deck.ruleset, owner=deck.owner)
    if twins and deck not in twins:
        raise CurationError(f"{deck.rules.name} already has a deck called “{twins[0]}”. Choose another name.")


def free_name(name: str, *, ruleset: str, owner: User | None) -> str:
    """The name, with a number after it if it is taken."""
    endings = ("" if number == 1 else f" {number}" for number in count(1))
    names = (name[: MAX_DECK_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(free for free in names if not decks_named(free, ruleset=ruleset, owner=owner))


def save_deck(*, deck: Deck, user: User | None) -> None:
    """Store a new deck, or a stored one's name, description and mark."""
    if deck.pk is None:
        with write_transaction():
            check_name(deck, deck.name)
            deck.save()
            history.record(deck, user, [Change(summary="Made the deck")])
        return
    with history.editing(deck) as stored:
        if details := differences(_settings(stored), _settings(deck)):
            check_name(deck, deck.name)
            deck.save(update_fields=["name", "description", "family_friendly"])
            history.record(deck, user, [Change(summary="Changed the deck", details=details)])


def _settings(deck: Deck) -> dict[str, str]:
    mark = "yes" if deck.family_friendly else "no"
    return {"name": deck.name, "description": deck.description, "family-friendly": mark}


def set_status(*, deck: Deck, status: Deck.Status, user: User | None) -> None:
    with history.editing(deck) as stored:
        faces = list(stored_faces(deck).values())
        if status == Deck.Status.PUBLISHED and (reason := why_not_publishable(deck.rules, faces, alone=deck.shipped)):
            raise CurationError(f"“{deck}” cannot be published yet. {reason}")
        deck.status = status
        if stored.status != status:
            deck.save(update_fields=["status"])
            history.record(deck, user, [Change(summary=_STATUS_SUMMARIES[status])])


def clone_deck(*, deck: Deck, user: User) -> Deck:
    """A draft with the same cards. Their counts start at zero, and upgrades leave it alone."""
    with history.editing(deck) as original:
        clone = copy_of(original, name=f"Copy of {original.name}", family_friendly=original.family_friendly)
        history.record(clone, user, [Change(summary=f"Cloned the deck from “{original.name}”")])
    return clone


def copy_of(original: Deck, *, name: str, owner: User | None = None, **fields: object) -> Deck:
    """A new draft, or a deck of `owner`'s own. Call it in a transaction."""
    copy = Deck.objects.create(
        ruleset=original.ruleset,
        name=free_name(name, ruleset=original.ruleset, owner=owner),
        description=original.description,
        owner=owner,
        status=Deck.Status.PRIVATE if owner else Deck.Status.DRAFT,
        **fields,
    )
    kept = (*Card.FACE_FIELDS, "key", "drawing")
    Card.objects.bulk_create(
        Card(deck=copy, **{field: getattr(card, field) for field in kept}) for card in stored_cards(original)
    )
    return copy
