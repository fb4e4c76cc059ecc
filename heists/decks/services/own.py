"""Players' own decks: private, passed on by a link, and offered to the curators as a copy."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.core.errors import Problem
from heists.core.text import printable
from heists.decks.cells import Cells, cells_of, check_cells, identity
from heists.decks.errors import CurationError
from heists.decks.models import Card, Change, Deck
from heists.decks.services import history
from heists.decks.services.cards import add_cards, faults_of_card, save_card
from heists.decks.services.decks import copy_of, free_name, save_deck
from heists.rules.engine import Face

MAX_OWN_DECKS = 30
MAX_WAITING_OFFERS = 3


@dataclass(frozen=True, slots=True)
class KeptCard:
    face: Face
    drawing: list[Any] | None = None
    """Its strokes, which the caller has checked."""


def make_deck(*, user: User, ruleset: str, name: str, description: str = "") -> Deck:
    deck = Deck(ruleset=ruleset, name=name, description=description, owner=user, status=Deck.Status.PRIVATE)
    with write_transaction():
        _check_room(user)
        save_deck(deck=deck, user=user)
    return deck


def keep_cards(*, user: User, ruleset: str, name: str, cards: Iterable[KeptCard], into: int | None = None) -> Deck:
    """Keep the cards of a table as a new deck of the user's own, or add them to the one with the id `into`.

    A name that is taken gets a number. A title that the deck has already keeps its card. Raises Problem.
    """
    with write_transaction():
        if into is None:
            deck = make_deck(user=user, ruleset=ruleset, name=free_name(printable(name), ruleset=ruleset, owner=user))
        elif (found := user.decks.filter(pk=into, ruleset=ruleset).first()) is not None:
            deck = found
        else:
            raise Problem(404, "not_found", "You have no such deck for this game.")
        kept: dict[str, KeptCard] = {}
        for card in cards:
            face, faults = check_cells(deck.rules, cells_of(card.face))
            if faults:
                raise Problem(400, "invalid", next(iter(faults.values())))
            kept.setdefault(identity(face), KeptCard(face, card.drawing))
        with _unless_full():
            added = add_cards(deck=deck, faces=(card.face for card in kept.values()), user=user)
        for new in added:
            new.drawing = kept[new.identity].drawing
        Card.objects.bulk_update([new for new in added if new.drawing], ["drawing"])
    return deck


def edit_deck(*, deck: Deck, name: str = "", description: str | None = None, shared: bool | None = None) -> Deck:
    """Sharing again after a stop makes a new link, so that the old one stays dead."""
    with history.editing(deck) as stored:
        stored.name = name or stored.name
        stored.description = stored.description if description is None else description
        save_deck(deck=stored, user=stored.owner)
        if shared is not None:
            stored.share_code = (stored.share_code or secrets.token_urlsafe(12)) if shared else ""
            stored.save(update_fields=["share_code"])
    return stored


def delete_deck(*, deck: Deck) -> None:
    with history.editing(deck) as stored:
        stored.delete()


def write_card(*, card: Card, cells: Cells) -> None:
    """Add or rewrite a card, with the checks of a curator's form. Raises Problem."""
    with history.editing(card.deck) as deck:
        face, faults = check_cells(deck.rules, cells)
        if faults := faults or faults_of_card(card=card, face=face):
            raise Problem(400, "invalid", next(iter(faults.values())), {name: [why] for name, why in faults.items()})
        with _unless_full():
            save_card(card=card, face=face, user=deck.owner)


@contextmanager
def _unless_full() -> Iterator[None]:
    try:
        yield
    except CurationError as refusal:
        raise Problem(409, "deck_full", str(refusal)) from None


def copy_shared(*, deck: Deck, user: User) -> Deck:
    with write_transaction():
        _check_room(user)
        return copy_of(deck, name=deck.name, owner=user)


def offer_deck(*, deck: Deck, user: User) -> None:
    """The curators get a draft of their own, so that neither side's later edits reach the other."""
    with history.editing(deck) as stored:
        waiting = Deck.objects.filter(offered_by=user, status=Deck.Status.DRAFT)
        if not stored.cards.exists():
            raise Problem(409, "deck_too_small", "Add some cards first.")
        if waiting.filter(offered_from=stored).exists():
            raise Problem(409, "already_offered", "The curators have this deck, and have not decided yet.")
        if waiting.count() >= MAX_WAITING_OFFERS:
            detail = f"The curators have {MAX_WAITING_OFFERS} decks of yours to look at. Wait until they have."
            raise Problem(409, "too_many_offers", detail)
        draft = copy_of(stored, name=stored.name, offered_by=user, offered_from=stored)
        history.record(draft, user, [Change(summary="Offered the deck to the curators")])


def _check_room(user: User) -> None:
    if user.is_guest:
        raise Problem(403, "account_required", "Make an account first, so that your decks are not lost.")
    User.objects.select_for_update().get(pk=user.pk)
    if user.decks.count() >= MAX_OWN_DECKS:
        raise Problem(409, "too_many_decks", f"You can keep at most {MAX_OWN_DECKS} decks. Delete one first.")
