"""Writing cards at a table, drawing on them, removing them, and keeping them."""

import secrets
from collections.abc import Collection
from uuid import UUID

import msgspec

from heists.accounts.models import User
from heists.core.errors import Problem, not_found
from heists.core.text import printable
from heists.decks import services as decks
from heists.decks.cells import check_cells
from heists.decks.models import Deck
from heists.games import refusals
from heists.games.models import OPEN, OVER, Seat, TableCard
from heists.games.reading.history import History
from heists.games.reading.table_cards import is_by, key_of, standing
from heists.games.services import ai_jobs
from heists.games.services.saving import Change, changing
from heists.games.storage.loading import Table
from heists.games.storage.table_cards import ICON, face_of, rows_of, with_table_cards
from heists.rules.engine import Card, CardId, Drawing, Face, Words, WrittenCard, listing, structs_in
from heists.rules.engine.drawings import MAX_POINTS

MAX_CARDS_EACH = 20
MAX_CARDS = 100


def write_card(*, game_id: UUID, user: User, kind: str, title: str, text: str = "") -> Card:
    with changing(game_id) as table:
        seat = _writer(table, user)
        face = _checked(table, kind, title, text)
        _check_room(table, seat)
        card = _new_id(table.play.faces if table.started else ())
        row = TableCard(game=table.game, author=seat, card=card, kind=face.kind, title=face.title, text=face.text)
        row.save()
        if table.started:
            table.record(table.game.rules.add_card(table.play, card, face_of(row)))
        _revise(table)
    return face_of(row).shown(card)


def draw_on_card(*, game_id: UUID, user: User, card: CardId, strokes: Drawing) -> Card:
    """Replace the drawing on a card that they wrote, or on their latest writing of a blank."""
    with changing(game_id) as table:
        seat = _writer(table, user)
        if (points := sum(len(stroke.points) for stroke in strokes)) > MAX_POINTS:
            raise refusals.invalid("strokes", f"This drawing has {points:,} points; the limit is {MAX_POINTS:,}.")
        row = next((row for row in standing(table) if row.card == card and not row.blank), None)
        row = row or _written_blank(table, seat, card)
        if not is_by(row, seat):
            raise Problem(403, "author_only", "Only the person who wrote a card can draw on it.")
        drawing = msgspec.json.encode(strokes).decode() if strokes else ""
        if drawing != row.drawing:
            row.drawing = drawing
            row.save()
            _revise(table)
    return face_of(row).shown(card)


def remove_card(*, game_id: UUID, user: User, card: str) -> Table:
    """The host may remove any, and its author one that has not been revealed. A blank loses only its drawing."""
    with changing(game_id) as table:
        seat = table.seat_of(user.pk)
        rows = [row for row in standing(table) if card in (row.card, key_of(row))]
        if not rows:
            raise not_found()
        if seat.number != table.game.host and not all(is_by(row, seat) and not row.revealed for row in rows):
            raise refusals.host_only("Only the host can remove that card.")
        _remove(table, rows)
    return table


def keep_as_deck(*, game_id: UUID, user: User, name: str = "", into: int | None = None) -> Deck:
    table = Table.read(game_id)
    table.host_seat(user.pk)
    if table.game.status not in OVER:
        raise refusals.not_now("The cards can be kept once the game is over.")
    cards = [
        decks.KeptCard(Face(row.kind, row.title, row.text, ICON), msgspec.json.decode(row.drawing or "null"))
        for row in standing(table)
    ]
    if not cards:
        raise refusals.not_now("Nobody wrote a card at this table.")
    name = " ".join(printable(name).split()) or table.game.name or "Our own cards"
    return decks.keep_cards(user=user, ruleset=table.game.ruleset, name=name, cards=cards, into=into)


def settle_before_the_deal(table: Change) -> None:
    """Drop the cards that were set aside, and sign the rest with the seats that their authors have now."""
    if table.game.cards_revision:
        rows = standing(table)
        table.game.cards.exclude(pk__in=[row.pk for row in rows]).delete()
        for row in rows:
            row.author = table.seat_of(row.author.user_id or 0)
        TableCard.objects.bulk_update(rows, ["author"])


def carry_over(old: Table, table: Change) -> None:
    """Cards that the last game never revealed follow their authors to the rematch, under new ids."""
    carried = [
        TableCard(game=table.game, author=seat, card=_new_id(()), **{name: getattr(row, name) for name in _WRITTEN})
        for row in standing(old)
        if not row.revealed and table.game.table_cards and (seat := table.owned_by(row.author.user_id))
    ]
    if carried:
        TableCard.objects.bulk_create(carried)
        _revise(table)


_WRITTEN = ("kind", "title", "text", "drawing")


def follow_seat(table: Change, old: Seat, new: Seat) -> None:
    """The same person is back on another browser."""
    if table.game.cards_revision:
        table.game.cards.filter(author=old, blank=False).update(author=new)
        _revise(table)


def erase_cards(table: Change, authors: set[int]) -> list[Words]:
    """Returns what was written on them, since the AI may have quoted it."""
    rows = [row for row in rows_of(table.game) if row.author_id in authors]
    words = [Words(text, author=row.author_id) for row in rows for text in (row.title, row.text)]
    for row in rows:
        decks.drop_blank(ruleset=table.game.ruleset, face=Face(row.kind, row.title, row.text))
    if rows:
        _remove(table, [row for row in rows if not row.removed])
        table.game.cards.filter(author__in=authors).update(title="", text="")
    return words


def _writer(table: Table, user: User) -> Seat:
    seat = table.seat_of(user.pk)
    table.require(*OPEN)
    if not table.game.table_cards:
        raise Problem(403, "table_cards_off", "The host has turned off writing and drawing on cards at this table.")
    return seat


def _checked(table: Table, kind: str, title: str, text: str) -> Face:
    """With the checks of any deck's card, so that it can be kept in one."""
    game = table.game
    kinds = game.rules.writable_kinds(game.mode, game.options)
    if kind not in kinds:
        offered = f"This table takes {listing(kinds)} cards." if kinds else "This game takes no written cards."
        raise refusals.invalid("kind", offered)
    face, faults = check_cells(game.rules, {"kind": kind, "title": " ".join(title.split()), "text": text})
    if faults:
        raise refusals.invalid(*next(iter(faults.items())))
    return face


def _check_room(table: Table, seat: Seat) -> None:
    """A card that is removed in play still counts, since the game keeps its place."""
    written = table.game.cards.filter(blank=False)
    if written.filter(author__user=seat.user_id).count() >= MAX_CARDS_EACH:
        raise Problem(409, "too_many_cards", f"You have written {MAX_CARDS_EACH} cards here, which is the limit.")
    if written.count() >= MAX_CARDS:
        raise Problem(409, "too_many_cards", f"This table has written {MAX_CARDS} cards, which is the limit.")


def _new_id(taken: Collection[CardId]) -> CardId:
    """It looks like any other card's."""
    while (card := secrets.token_hex(4)) in taken:
        pass
    return card


def _written_blank(table: Table, seat: Seat, card: CardId) -> TableCard:
    """From the log, because AI seats can have beaten and wiped a blank before its drawing arrives."""
    history = History(table.game, seat.number)
    records = [history.record(entry) for entry in history.entries().filter(data__contains=card)]
    writings = [part.writing for part in structs_in(records) if isinstance(part, WrittenCard) and part.id == card]
    if not writings:
        raise not_found()
    writing = next((one for one in reversed(writings) if one.title.author == seat.pk), None)
    if writing is None:
        raise Problem(403, "author_only", "Only the person who wrote a card can draw on it.")
    key = {"game": table.game, "author": seat, "card": card, "title": writing.title.text}
    kind = table.play.faces[card].kind
    row = TableCard.objects.filter(**key).first()
    if row and row.removed:
        raise refusals.not_now("The host removed your drawing from that card.")
    return row or TableCard(**key, kind=kind, text=writing.text.text, blank=True, revealed=True)


def _remove(table: Change, rows: list[TableCard]) -> None:
    stored = TableCard.objects.filter(pk__in=[row.pk for row in rows])
    if not table.started:
        stored.delete()
    else:
        # The words stay, unseen, so that erasing their author can still find where the AI quoted them.
        stored.update(removed=True, drawing="")
        for row in rows:
            if not (row.blank or table.game.over):
                table.record(table.game.rules.remove_card(table.play, row.card))
        for seat in ai_jobs.owed_seats(table):
            seat.wake_at = table.now  # A move that the AI is thinking over may name the card. This makes it stale.
    _revise(table)


def _revise(table: Change) -> None:
    table.set(table.game, cards_revision=table.game.cards_revision + 1)
    if table.started:
        table.play.faces = with_table_cards(table.game, table.play.faces)
