"""Removing a person for good, and erasing what they left behind."""

from uuid import UUID

from django.db.models import Q

from heists.accounts.models import User
from heists.ai.cast import STAND_IN
from heists.core.errors import Problem, not_found
from heists.decks import services as decks
from heists.games import refusals
from heists.games.models import ChatMessage, LogEntry, Reaction, Seat
from heists.games.policies.names import told_apart
from heists.games.responses import FormerPlayer
from heists.games.services import ai_jobs, seating, table_cards
from heists.games.services.saving import Change, changing
from heists.games.storage.loading import Table
from heists.rules.engine import Eraser, Face, Words, WrittenCard, structs_in

ERASED = "A removed player"


def kick(*, game_id: UUID, user: User, number: int, version: int | None = None, erase: bool = False) -> Table:
    """Remove a person, or an AI seat from the lobby.

    A lobby closes up after a removal, so `version` lets a second tap be told from a wish to remove the next person too.
    """
    with changing(game_id) as table:
        host = table.host_seat(user.pk)
        table.require_unsealed()
        if not table.started and version not in (None, table.game.version):
            raise Problem(409, "stale_version", "The seats have changed. Look at the table again.")
        seat = table.numbered(number)
        if seat is host:
            raise refusals.invalid("seat", "You cannot remove yourself. Leave the table instead.")
        if seat.kind == "judge":
            raise refusals.invalid("seat", "A judge cannot be removed.")
        if seat.owned:
            table.departed.append((seat.user_id, "removed"))
            _bar(table, seat)
            seating.take_off_the_table(table, seat)
        elif not table.started:
            table.require("lobby")
            seating.vacate(table, seat)
        if erase and (person := _last_removed(table, seat) if seat.character else seat):
            _erase(table, person)
    return table


def former_players(*, game_id: UUID, user: User) -> list[FormerPlayer]:
    table = Table.read(game_id)
    table.host_seat(user.pk)
    return [FormerPlayer(seat.pk, seat.name, seat.removed, seat.erased) for seat in _former(table)]


def erase_former_player(*, game_id: UUID, user: User, person: int) -> Table:
    with changing(game_id) as table:
        table.host_seat(user.pk)
        seat = next((seat for seat in _former(table) if seat.pk == person), None)
        if seat is None:
            raise not_found()
        _erase(table, seat)
    return table


def _former(table: Table) -> list[Seat]:
    """The latest row of each person who had a seat here and has none now."""
    seated = {seat.user_id for seat in table.seats if seat.owned}
    rows = table.game.seats.filter(character="").order_by("pk")
    return list({row.user_id or -row.pk: row for row in rows if row.user_id not in seated}.values())


def _last_removed(table: Table, seat: Seat) -> Seat | None:
    removed = [row for row in table.earlier_holders if row.removed and row.number == seat.number]
    return max(removed, key=lambda row: row.pk, default=None)


def _bar(table: Change, seat: Seat) -> None:
    table.set(seat, removed=True)
    table.change_codes()
    for claimed in table.seats:
        if claimed.claimant_id == seat.user_id:
            table.set(claimed, claimant_id=None, claimant_name="")


def _erase(table: Change, person: Seat) -> None:
    if person.erased:
        return
    if not person.removed and person.user_id is not None:
        _bar(table, person)
    # Someone who came and went has several rows. The table's own copies are the ones that its views are built from.
    at_hand = {seat.pk: seat for seat in (*table.seats, *table.earlier_holders)}
    theirs = Q(pk=person.pk) if person.user_id is None else Q(user_id=person.user_id)
    rows = [at_hand.get(row.pk, row) for row in table.game.seats.filter(theirs)]
    for row in rows:
        name = told_apart(ERASED, table.names_but(row.number))
        table.set(row, erased=True, name=name, avatar=STAND_IN.icon, claimant_id=None, claimant_name="")
    ChatMessage.objects.filter(author__in=rows).delete()
    Reaction.objects.filter(author__in=rows).delete()
    authors = {row.pk for row in rows}
    on_cards = table_cards.erase_cards(table, authors)
    if table.started:
        _erase_words(table, authors, on_cards)
    for seat in ai_jobs.owed_seats(table):
        seat.wake_at = table.now  # A move that the AI is thinking over may quote them. This makes it stale.
    table.set(table.game, erasures=table.game.erasures + 1)


def _erase_words(table: Change, authors: set[int], on_cards: list[Words]) -> None:
    """The one thing that rewrites a log."""
    game, rules, play = table.game, table.game.rules, table.play
    records = [(row, rules.load_record(row.data, row.seat)) for row in (*game.log.all(), *table.new_entries)]
    stored = [play.state, *(record for _, record in records)]
    for card in {card for card in structs_in(stored) if isinstance(card, WrittenCard)}:
        title, text = card.writing.title, card.writing.text
        if title.author in authors:
            decks.drop_blank(ruleset=game.ruleset, face=Face(play.faces[card.id].kind, title.text, text.text))

    eraser = Eraser(lambda words: words.author in authors, [*stored, *on_cards])
    play.state = eraser.clean(play.state)
    game.state = rules.dump(play).decode()
    rewritten = []
    for row, record in records:
        if (cleaned := eraser.clean(record)) != record:
            row.data = rules.dump_record(cleaned)
            rewritten.append(row)
    LogEntry.objects.bulk_update([row for row in rewritten if row.pk], ["data"], batch_size=200)
