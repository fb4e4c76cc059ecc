"""What the rest of the server may ask about decks."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from django.db.models import Count, Q, QuerySet

from heists.accounts.models import User
from heists.core.errors import Problem
from heists.decks.cells import split_list
from heists.decks.models import Card, Deck
from heists.decks.playable import serves_a_table
from heists.rules.engine import Drawing, Face
from heists.rules.registry import RULESETS


def published_decks(*, ruleset: str | None = None) -> list[Deck]:
    """Those that a host can play: the shipped decks first, then the others by name."""
    published = Deck.objects.filter(Q(ruleset=ruleset) if ruleset else Q(), status=Deck.Status.PUBLISHED)
    counted: Iterable[Any] = published.annotate(card_count=Count("cards")).order_by("-shipped", "name", "id")
    return [deck for deck in counted if _can_be_dealt(deck, deck.card_count)]


def _can_be_dealt(deck: Deck, card_count: int) -> bool:
    """No edit can spoil a published deck, but a database may hold one that was spoiled before that was so."""
    return card_count > 0 and (deck.rules.combines_decks or serves_a_table(deck.rules, combined_faces([deck])))


def own_decks(user: User, *, ruleset: str | None = None) -> QuerySet[Deck]:
    decks = user.decks.filter(Q(ruleset=ruleset) if ruleset else Q())
    return decks.annotate(card_count=Count("cards")).order_by("-updated_at", "-id")


def decks_named(name: str, *, ruleset: str | None, owner: User | None = None) -> list[Deck]:
    """Among the curators' decks, or an `owner`'s."""
    decks = Deck.objects.filter(Q(ruleset=ruleset) if ruleset else Q(), owner=owner)
    # Compared here, because SQLite folds the case of ASCII letters only.
    return [deck for deck in decks.order_by("id") if deck.name.casefold().split() == name.casefold().split()]


def decks_for(*, ruleset: str, deck_ids: Sequence[int] | None, user: User | None) -> list[Deck]:
    """The decks that a host chose, in that order: published ones, their own and, for a curator, drafts.

    No choice means the shipped deck or, once that is retired, the oldest published one that can be played alone.
    """
    if not deck_ids:
        return [_default_deck(ruleset)]
    found = _open_to(user, ruleset).in_bulk(deck_ids)
    if missing := [deck_id for deck_id in deck_ids if deck_id not in found]:
        raise _bad_choice(f"{RULESETS[ruleset].name} has no published deck with the id {missing[0]}.")
    chosen = [found[deck_id] for deck_id in dict.fromkeys(deck_ids)]
    if len(chosen) > 1 and not RULESETS[ruleset].combines_decks:
        raise _bad_choice(f"{RULESETS[ruleset].name} is played with just one deck.")
    return chosen


def still_usable(*, ruleset: str, deck_ids: Sequence[int], user: User | None) -> list[int]:
    """An earlier choice, without the decks that are gone or empty, or that this host may not play."""
    usable = set(_open_to(user, ruleset).filter(pk__in=deck_ids, cards__isnull=False).values_list("pk", flat=True))
    return [deck_id for deck_id in deck_ids if deck_id in usable]


def _open_to(user: User | None, ruleset: str) -> QuerySet[Deck]:
    allowed = Q(status=Deck.Status.PUBLISHED)
    if user:
        allowed |= Q(owner=user)
        if user.has_perm("decks.change_deck"):
            allowed |= Q(status=Deck.Status.DRAFT)
    return Deck.objects.filter(allowed, ruleset=ruleset)


def _default_deck(ruleset: str) -> Deck:
    published = list(Deck.objects.filter(ruleset=ruleset, status=Deck.Status.PUBLISHED).order_by("-shipped", "id"))
    if not published:
        raise Problem(409, "deck_too_small", "This game has no published deck. Ask a curator to publish one.")
    if published[0].shipped:
        return published[0]
    return next((deck for deck in published if serves_a_table(deck.rules, combined_faces([deck]))), published[0])


def _bad_choice(detail: str) -> Problem:
    return Problem(400, "invalid", detail, {"decks": [detail]})


def faces_for(*, ruleset: str, deck_ids: Sequence[int] | None, user: User | None) -> list[Face]:
    """The cards for a new game, from the decks that `decks_for` allows."""
    return combined_faces(decks_for(ruleset=ruleset, deck_ids=deck_ids, user=user))


def combined_faces(decks: Iterable[Deck]) -> list[Face]:
    """A card that is in two decks is there once, as the earlier deck has it.

    A draft's cards are dealt first, and so are a player's own: mixed evenly, a dozen would seldom be met.
    """
    faces: dict[str, Face] = {}
    for deck in decks:
        early = deck.status in (Deck.Status.DRAFT, Deck.Status.PRIVATE)
        # Rows and not models: every new game reads some hundreds of them.
        rows = Card.objects.filter(deck=deck).order_by("id").values_list("id", *Card.FACE_FIELDS, "drawing")
        for source, identity, kind, title, text, tags, icon, traits, strokes in rows:
            drawing = msgspec.convert(strokes, Drawing) if strokes else ()
            faces.setdefault(identity, Face(kind, title, text, icon, split_list(tags), traits, source, early, drawing))
    return list(faces.values())


def stored_cards(deck: Deck) -> list[Card]:
    """In the order in which they were added."""
    return list(deck.cards.order_by("id")) if deck.pk else []


def stored_faces(deck: Deck) -> dict[str, Face]:
    """A deck's cards by identity."""
    return {card.identity: card.face for card in stored_cards(deck)}
