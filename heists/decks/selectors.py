"""What the rest of the server may ask about decks."""

from collections.abc import Iterable, Sequence

from django.contrib.auth.models import PermissionsMixin
from django.db.models import Count, QuerySet

from heists.core.errors import Problem
from heists.decks.cells import split_list
from heists.decks.models import Card, Deck
from heists.rules.engine import Face
from heists.rules.registry import RULESETS


def published_decks() -> QuerySet[Deck]:
    """The shipped decks first, then the others by name."""
    published = Deck.objects.filter(status=Deck.Status.PUBLISHED)
    return published.annotate(card_count=Count("cards")).order_by("-shipped", "name", "id")


def decks_named(name: str, *, ruleset: str | None) -> list[Deck]:
    decks = Deck.objects.filter(ruleset=ruleset) if ruleset else Deck.objects.all()
    # Compared here, because SQLite folds the case of ASCII letters only.
    return [deck for deck in decks.order_by("id") if deck.name.casefold() == name.casefold()]


def decks_for(*, ruleset: str, deck_ids: Sequence[int] | None, user: PermissionsMixin | None) -> list[Deck]:
    """The decks that a host chose, in that order. A curator may also choose drafts.

    No choice means the shipped deck or, once that is retired, the oldest published one.
    """
    decks = Deck.objects.filter(ruleset=ruleset)
    if not deck_ids:
        default = decks.filter(status=Deck.Status.PUBLISHED).order_by("-shipped", "id").first()
        if default is None:
            raise Problem(409, "deck_too_small", "This game has no published deck. Ask a curator to publish one.")
        return [default]
    found = decks.exclude(status=Deck.Status.RETIRED).in_bulk(deck_ids)
    chosen = []
    for deck_id in dict.fromkeys(deck_ids):
        deck = found.get(deck_id)
        if deck is None or (deck.status == Deck.Status.DRAFT and not (user and user.has_perm("decks.change_deck"))):
            raise _bad_choice(f"{RULESETS[ruleset].name} has no published deck with the id {deck_id}.")
        chosen.append(deck)
    if len(chosen) > 1 and not RULESETS[ruleset].combines_decks:
        raise _bad_choice(f"{RULESETS[ruleset].name} is played with just one deck.")
    return chosen


def _bad_choice(detail: str) -> Problem:
    return Problem(400, "invalid", detail, {"decks": [detail]})


def faces_for(*, ruleset: str, deck_ids: Sequence[int] | None, user: PermissionsMixin | None) -> list[Face]:
    """The cards for a new game, from the decks that `decks_for` allows."""
    return combined_faces(decks_for(ruleset=ruleset, deck_ids=deck_ids, user=user))


def combined_faces(decks: Iterable[Deck]) -> list[Face]:
    """A card that is in two decks is there once, as the earlier deck has it."""
    faces: dict[str, Face] = {}
    for deck in decks:
        # Rows and not models: every new game reads some hundreds of them.
        rows = Card.objects.filter(deck=deck).order_by("id").values_list("id", *Card.FACE_FIELDS)
        for source, identity, kind, title, text, tags, icon, traits in rows:
            faces.setdefault(identity, Face(kind, title, text, icon, split_list(tags), traits, source))
    return list(faces.values())


def stored_faces(deck: Deck) -> dict[str, Face]:
    """A deck's cards by identity, in the order in which they were added."""
    return {card.identity: card.face for card in deck.cards.order_by("id")}
