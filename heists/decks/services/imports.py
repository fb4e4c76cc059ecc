"""An import in two steps: a plan, which stores nothing, and then all of that plan or none of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import IO

from django.db.models import F

from heists.accounts.models import User
from heists.core import cpu
from heists.core.db import write_transaction
from heists.decks.cells import cells_of, differences, identity, new_key, quoted
from heists.decks.errors import CurationError
from heists.decks.files.reader import Entry, read_bytes
from heists.decks.files.sheets import MAX_BYTES, Place, Remark
from heists.decks.models import Card, Change, Deck
from heists.decks.selectors import stored_cards
from heists.decks.services import history
from heists.decks.services.cards import check_edit, drop_cards, store_faces
from heists.decks.services.decks import save_deck
from heists.rules.engine import Face


@dataclass(frozen=True, slots=True)
class Edit:
    place: Place
    face: Face
    key: str
    card: Card | None
    """The stored card that it changes."""

    @property
    def before(self) -> dict[str, str]:
        return cells_of(self.card.face) if self.card else {}

    @property
    def renames(self) -> bool:
        return self.card is not None and self.card.identity != identity(self.face)

    @property
    def differences(self) -> list[tuple[str, str, str]]:
        return differences(self.before, cells_of(self.face))


@dataclass(frozen=True, slots=True)
class Plan:
    deck: Deck
    as_of: datetime
    """The deck's last change when the plan was made."""
    new: list[Edit]
    changed: list[Edit]
    unchanged: int
    removed: list[Card]
    faults: list[Remark]
    notes: list[Remark]

    @property
    def summary(self) -> str:
        removed = f", {len(self.removed)} removed" if self.removed else ""
        return f"{len(self.new)} new, {len(self.changed)} changed, {self.unchanged} unchanged{removed}"

    @property
    def changes_anything(self) -> bool:
        return bool(self.new or self.changed or self.removed)


def plan_import(*, deck: Deck, file: IO[bytes], kind: str = "", remove_others: bool = False) -> Plan:
    """What importing the file would do. `deck` need not be stored yet."""
    cards = stored_cards(deck)
    stored = {card.key: card.face for card in cards}
    reading = cpu.run(read_bytes, file.read(MAX_BYTES + 1), deck.ruleset, kind, stored, pool="files")
    matched = _match(reading.cards, cards)
    keys, edits = set(stored), []
    for name, entry in reading.cards.items():
        if (card := matched.get(name)) is None:
            # With the file's own key, the same file can rename the card later.
            keys.add(key := entry.key if entry.key and entry.key not in keys else new_key())
            edits.append(Edit(entry.place, entry.face, key, None))
        elif card.face != entry.face:
            edits.append(Edit(entry.place, entry.face, card.key, card))
    in_file = set(matched.values())
    others = [card for card in cards if card not in in_file]
    # A faulty row may be any card, so what the file lacks is not known until it is mended.
    removed = others if remove_others and not reading.faults else []
    faults = reading.faults or _twins(edits, [] if remove_others else others) or _harm(deck, edits, removed)
    return Plan(
        deck=deck,
        as_of=deck.updated_at,
        new=[edit for edit in edits if not edit.card],
        changed=[edit for edit in edits if edit.card],
        unchanged=len(reading.cards) - len(edits),
        removed=removed,
        faults=faults,
        notes=reading.notes,
    )


def _match(entries: Mapping[str, Entry], cards: Sequence[Card]) -> dict[str, Card]:
    """The stored card that each entry is, by the entry's identity: the one with its key, or else with its title.

    A row that was copied to start a new card has the key of the old one, so a row that has both comes first.
    """
    by_key, by_identity = {card.key: card for card in cards}, {card.identity: card for card in cards}
    keyed = [(name, by_key[entry.key]) for name, entry in entries.items() if entry.key in by_key]
    keyed.sort(key=lambda pair: pair[0] != pair[1].identity)
    matched: dict[str, Card] = {}
    taken: set[Card] = set()
    for name, card in [*keyed, *((name, by_identity[name]) for name in entries if name in by_identity)]:
        if name not in matched and card not in taken:
            matched[name] = card
            taken.add(card)
    return matched


def _twins(edits: Sequence[Edit], staying: Sequence[Card]) -> list[Remark]:
    held = {card.identity for card in staying}
    message = "The deck has another card called {}. Rename or delete one of them."
    return [
        Remark(edit.place, "title", message.format(quoted(edit.face.title)))
        for edit in edits
        if identity(edit.face) in held
    ]


def _harm(deck: Deck, edits: Sequence[Edit], removed: Sequence[Card]) -> list[Remark]:
    gone = {card.identity for card in (*removed, *(edit.card for edit in edits)) if card}
    try:
        check_edit(deck=deck, removed=gone, added=[edit.face for edit in edits])
    except CurationError as refusal:
        return [Remark(Place(), "", str(refusal))]
    return []


def apply_import(*, plan: Plan, file_name: str, user: User | None) -> None:
    if plan.faults:
        raise CurationError("Nothing was stored, because the file has faults. Mend them and try again.")
    with write_transaction():
        is_new = plan.deck.pk is None
        if is_new:
            save_deck(deck=plan.deck, user=user)
        with history.editing(plan.deck) as deck:
            if not is_new and deck.updated_at != plan.as_of:
                raise CurationError("Nothing was stored, because the deck has changed since the preview.")
            if plan.changes_anything:
                _store(deck, plan, file_name, user)


def _store(deck: Deck, plan: Plan, file_name: str, user: User | None) -> None:
    changes = drop_cards(deck=deck, cards=plan.removed)
    # An update finds its row by identity, so renamed cards get theirs first, by way of a spare one: two may swap.
    renamed = [Card(pk=e.card.pk, identity=identity(e.face)) for e in plan.changed if e.card and e.renames]
    deck.cards.filter(pk__in=[card.pk for card in renamed]).update(identity=F("key"))
    Card.objects.bulk_update(renamed, ["identity"], batch_size=200)
    edits = [*plan.new, *plan.changed]
    cards = store_faces(deck=deck, faces=(edit.face for edit in edits), keys=[edit.key for edit in edits])
    changes += [
        history.card_edited(card, edit.before, cells_of(edit.face))
        for card, edit in zip(cards, edits, strict=True)
        if edit.card
    ]
    # The new cards share one entry, or a large file would bury the rest of the history.
    added = [("added", "", ", ".join(edit.face.title for edit in plan.new))] if plan.new else []
    history.record(deck, user, [*changes, Change(summary=f"Imported {file_name}: {plan.summary}", details=added)])
