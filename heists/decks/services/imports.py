"""An import in two steps: a plan, which stores nothing, and then all of that plan or none of it."""

from dataclasses import dataclass
from datetime import datetime
from typing import IO

from accounts.models import User
from heists.core.db import write_transaction
from heists.decks.cells import cells_of, differences
from heists.decks.errors import CurationError
from heists.decks.files.reader import Place, Remark, read_deck
from heists.decks.models import Change, Deck
from heists.decks.selectors import stored_faces
from heists.decks.services import history
from heists.decks.services.cards import delete_cards, store_faces
from heists.decks.services.decks import save_deck
from heists.rules.engine import Face


@dataclass(frozen=True, slots=True)
class Edit:
    place: Place
    face: Face
    before: dict[str, str]
    """Empty for a new card."""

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
    removed: dict[str, Face]
    faults: list[Remark]
    notes: list[Remark]

    @property
    def summary(self) -> str:
        removed = f", {len(self.removed)} removed" if self.removed else ""
        return f"{len(self.new)} new, {len(self.changed)} changed, {self.unchanged} unchanged{removed}"

    @property
    def changes_anything(self) -> bool:
        return bool(self.new or self.changed or self.removed)


def plan_import(*, deck: Deck, file: IO[bytes], remove_others: bool = False) -> Plan:
    """What importing the file would do. `deck` need not be stored yet."""
    stored = stored_faces(deck) if deck.pk else {}
    reading = read_deck(file, deck.rules, stored)
    edits = [
        Edit(place, face, cells_of(stored[key]) if key in stored else {})
        for key, (place, face) in reading.cards.items()
        if stored.get(key) != face
    ]
    # A faulty row may be any card, so what the file lacks is not known until it is mended.
    removing = remove_others and not reading.faults
    return Plan(
        deck=deck,
        as_of=deck.updated_at,
        new=[edit for edit in edits if not edit.before],
        changed=[edit for edit in edits if edit.before],
        unchanged=len(reading.cards) - len(edits),
        removed={key: face for key, face in stored.items() if removing and key not in reading.cards},
        faults=reading.faults,
        notes=reading.notes,
    )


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
    delete_cards(deck=deck, cards=list(deck.cards.filter(identity__in=plan.removed)), user=user)
    store_faces(deck=deck, faces=(edit.face for edit in plan.new))
    cards = store_faces(deck=deck, faces=(edit.face for edit in plan.changed))
    changes = [
        history.card_edited(card, edit.before, cells_of(edit.face))
        for card, edit in zip(cards, plan.changed, strict=True)
    ]
    # The new cards share one entry, or a large file would bury the rest of the history.
    added = [("added", "", ", ".join(edit.face.title for edit in plan.new))] if plan.new else []
    history.record(deck, user, [*changes, Change(summary=f"Imported {file_name}: {plan.summary}", details=added)])
