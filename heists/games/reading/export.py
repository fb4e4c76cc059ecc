"""A person's own part in each of their games, for their download."""

from collections.abc import Iterator

import msgspec

from heists.accounts.models import User
from heists.games.models import LogEntry, Seat
from heists.games.reading.game_view import summary_for
from heists.games.reading.history import History, message_view
from heists.games.reading.table_cards import written_by
from heists.games.storage.loading import Table
from heists.games.storage.selectors import with_tables
from heists.rules.engine import LEAVE, TAKE_SEAT


def games_of(user: User) -> object:
    seats = Seat.objects.filter(user=user).order_by("pk")
    return msgspec.to_builtins([_part_in(table, seat) for table, seat in with_tables(seats)])


def _part_in(table: Table, seat: Seat) -> dict[str, object]:
    game, history = table.game, History(table.game, seat.number)
    rows = list(history.entries())
    moves = history.tell(_own_rows(seat, rows))
    records = map(history.record, rows)
    wrote = game.rules.contributions(records, lambda words: words.author == seat.pk, history.faces) if rows else []
    summary = summary_for(table, seat)
    if not seat.owned:
        summary.seats, summary.waiting_on = [], []  # The table has gone on without them.
    return {
        "game": summary,
        "moves": [move for move in moves if move.data.credits().get(seat.number, seat.pk) == seat.pk],
        "contributions": wrote,
        "cards": written_by(table, seat),
        "chat": [message_view(message) for message in seat.messages.order_by("pk")],
    }


def _own_rows(seat: Seat, rows: list[LogEntry]) -> Iterator[LogEntry]:
    """Under a seat's number there are also the entries of its other holders, and of the AI that stood in."""
    before = Seat.objects.filter(game_id=seat.game_id, number=seat.number, pk__lt=seat.pk)
    since = max((until or 0 for until in before.values_list("until", flat=True)), default=0)
    here = True
    for row in rows:
        if row.seat == seat.number and row.number > since and (seat.until is None or row.number <= seat.until):
            here = here or row.action == TAKE_SEAT
            if here and row.audience is None and not row.timed_out:
                yield row
            here = here and row.action != LEAVE
