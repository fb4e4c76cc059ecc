"""The decks that come with Heists: loaded on the first start, and refreshed by an upgrade.

An upgrade merges three versions of each card, cell by cell: as it was last shipped, as it is shipped now, and as it
is stored. Where a curator changed a cell or deleted a card, the curator wins.
"""

import hashlib
import io
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db import transaction
from django.db.models import F

from heists.core.db import write_transaction
from heists.decks.cells import Cells, cells_of, check_cells, differences
from heists.decks.files.reader import read_deck
from heists.decks.models import Card, Change, Deck, Shipment
from heists.decks.playable import harm_of
from heists.decks.selectors import stored_faces
from heists.decks.services import history
from heists.decks.services.cards import drop_cards, store_faces
from heists.rules.engine import Face, Ruleset
from heists.rules.registry import RULESETS

SHIPPED = Path(__file__).parent.parent / "shipped"


def load_shipped_decks() -> None:
    """It runs on every start, and costs one query when no file has changed."""
    loaded = dict(Shipment.objects.values_list("deck__ruleset", "digest"))
    for key, ruleset in RULESETS.items():
        data = (SHIPPED / f"{key}.csv").read_bytes()
        digest = hashlib.sha256(data).hexdigest()
        if loaded.get(key) != digest:
            _load(ruleset, data, digest)


def shipped_faces(ruleset: Ruleset[Any]) -> list[Face]:
    """The cards as they ship, whatever a curator has since done to them."""
    with (SHIPPED / f"{ruleset.key}.csv").open("rb") as file:
        return read_deck(file, ruleset).faces


def example_cards(ruleset: Ruleset[Any]) -> list[Face]:
    """A few shipped cards, for a template: one of each kind, and more until every column has been shown."""
    examples, shown = [], set[tuple[str, str]]()
    for face in shipped_faces(ruleset):
        columns = {(face.kind, column) for column in cells_of(face)}
        if columns - shown:
            examples.append(face)
            shown |= columns
    return examples


def _load(ruleset: Ruleset[Any], data: bytes, digest: str) -> None:
    reading = read_deck(io.BytesIO(data), ruleset)
    if reading.faults:
        raise ImproperlyConfigured(f"The shipped deck for {ruleset.name} is damaged: {reading.faults[0]}")
    faces = {key: entry.face for key, entry in reading.cards.items()}
    defaults = {
        "name": ruleset.name,
        "description": "The cards that come with Heists.",
        "status": Deck.Status.PUBLISHED,
        "family_friendly": True,
    }
    with write_transaction():
        deck, _ = Deck.objects.select_for_update().get_or_create(ruleset=ruleset.key, shipped=True, defaults=defaults)
        shipment, first = Shipment.objects.get_or_create(deck=deck)
        if shipment.digest == digest:
            return  # Another process was first.
        with transaction.atomic():
            before = list(stored_faces(deck).values())
            changes = _merge(deck, shipment.cards, faces)
            # Where the upgrade and a curator's edits make no playable deck together, the curator's stands whole.
            harm = "" if first else harm_of(ruleset, before, list(stored_faces(deck).values()), is_shipped=False)
            transaction.set_rollback(bool(harm))
        if harm:
            changes = [Change(summary=f"Left the deck as it was, since an upgrade would have spoiled it. {harm}")]
        else:
            shipment.cards = {key: cells_of(face) for key, face in faces.items()}
        history.record(deck, None, [Change(summary=f"Loaded {len(faces)} shipped cards")] if first else changes)
        shipment.digest = digest
        shipment.save()


def _merge(deck: Deck, old: dict[str, Cells], new: dict[str, Face]) -> list[Change]:
    cards = list(deck.cards.all())
    ours = {card.shipped_as: card for card in cards if card.shipped_as in old}
    withdrawn = [card for key, card in ours.items() if key not in new and cells_of(card.face) == old[key]]
    changes = drop_cards(deck=deck, cards=withdrawn)

    taken = {card.identity for card in cards}
    added = store_faces(deck=deck, faces=(face for key, face in new.items() if key not in old and key not in taken))
    deck.cards.filter(pk__in=[card.pk for card in added]).update(shipped_as=F("identity"))
    changes += [history.card_edited(card, {}, cells_of(card.face)) for card in added]

    for key, card in ours.items():
        if key in new and (change := _refresh(deck, card, old[key], cells_of(new[key]))):
            changes.append(change)
    return changes


def _refresh(deck: Deck, card: Card, old: Cells, new: Cells) -> Change | None:
    before = cells_of(card.face)
    curated = {column: cell for column, _, cell in differences(old, before)}
    face, faults = check_cells(deck.rules, {**new, **curated})
    # Where the two sets of changes make no valid card together, the curator's stands whole.
    if faults or face == card.face:
        return None
    card.face = face
    card.save(update_fields=Card.FACE_FIELDS)
    return history.card_edited(card, before, cells_of(face))
