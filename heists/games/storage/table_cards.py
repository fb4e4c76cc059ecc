"""The cards that a table wrote, laid over its frozen deck.

They are read afresh with the game, and never cached: they change in play, and so do their authors' names. A table that
has none pays nothing.
"""

from collections import defaultdict
from typing import Any

import msgspec

from heists.games.models import Game, TableCard
from heists.games.storage.frozen_decks import faces_of
from heists.rules.engine import CardId, Drawing, Face, Faces, Outcome, sketch_key

ICON = "quill-ink"


def rows_of(game: Game) -> list[TableCard]:
    """Oldest first, those that were removed too."""
    return list(game.cards.select_related("author").order_by("pk")) if game.cards_revision else []


def drawing_of(row: TableCard) -> Drawing:
    drawing: Drawing = msgspec.json.decode(row.drawing or "[]", type=Drawing)
    return drawing


def face_of(row: TableCard) -> Face:
    if row.removed:
        return Face(row.kind, f"Removed {row.kind.title()}", icon=ICON, from_table=True, written_by=_credit(row))
    return Face(row.kind, row.title, row.text, ICON, drawing=drawing_of(row), from_table=True, written_by=_credit(row))


def _credit(row: TableCard) -> str:
    return row.author.name if row.revealed else ""


def faces_in_play(game: Game) -> Faces:
    return with_table_cards(game, faces_of(game.id))


def with_table_cards(game: Game, faces: Faces) -> Faces:
    """`faces` may have an earlier reading of them."""
    rows = rows_of(game)
    if not rows:
        return faces
    sketches: dict[CardId, dict[str, Drawing]] = defaultdict(dict)
    for row in rows:
        if row.blank:
            sketches[row.card][sketch_key(row.author_id, row.title)] = drawing_of(row)
    blanks = {card: msgspec.structs.replace(faces[card], sketches=drawn) for card, drawn in sketches.items()}
    return {**faces, **blanks, **{row.card: face_of(row) for row in rows if not row.blank}}


def note_reveals(game: Game, outcome: Outcome[Any]) -> None:
    """A card's author is named from the move that shows it to everyone."""
    play = outcome.game
    secret = {card for card, face in play.faces.items() if face.from_table and not face.written_by}
    if secret and (seen := secret & game.rules.seen_by_all(outcome)):
        game.cards.filter(card__in=seen).update(revealed=True)
        play.faces = with_table_cards(game, play.faces)
