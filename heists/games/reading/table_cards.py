"""The cards that a table wrote, as one person may know them."""

from heists.core.errors import not_found
from heists.games.models import Seat, TableCard
from heists.games.responses import TableCardView
from heists.games.storage.loading import Table
from heists.games.storage.table_cards import face_of, rows_of
from heists.rules.engine import Card, CardId


def standing(table: Table) -> list[TableCard]:
    """In a lobby, a card is set aside while its author has no seat, or the table would not deal its kind."""
    game = table.game
    rows = [row for row in rows_of(game) if not row.removed]
    if table.started:
        return rows
    kinds = game.rules.writable_kinds(game.mode, game.options)
    return [row for row in rows if row.kind in kinds and table.owned_by(row.author.user_id)]


def key_of(row: TableCard) -> str:
    return f"no-{row.pk}"


def is_by(row: TableCard, seat: Seat) -> bool:
    """Someone who leaves and comes back has several `Seat` rows."""
    return row.author.user_id == seat.user_id


def cards_for(table: Table, seat: Seat, *, spoil: bool = False) -> list[TableCardView]:
    """Their own and those that were revealed. The host learns of the others, and reads them only by asking to."""
    listed = []
    for row in standing(table):
        yours = is_by(row, seat)
        known = yours or row.revealed
        if known or seat.number == table.game.host:
            card = face_of(row).shown(row.card) if known or spoil else None
            author = table.owned_by(row.author.user_id) or row.author
            listed.append(TableCardView(key_of(row), row.kind, author.name, yours, row.revealed, card))
    return listed


def own_card(table: Table, user_id: int, card: CardId) -> Card:
    seat = table.seat_of(user_id)
    row = next((row for row in standing(table) if row.card == card and is_by(row, seat)), None)
    if row is None:
        raise not_found()
    return face_of(row).shown(card)


def written_by(table: Table, seat: Seat) -> list[object]:
    """For their export."""
    return [face_of(row).shown(row.card) for row in rows_of(table.game) if row.author_id == seat.pk and not row.removed]
