"""Who may sit down, and where."""

from django.conf import settings

from heists.accounts.models import User
from heists.core.errors import Problem
from heists.games import refusals
from heists.games.storage import selectors
from heists.games.storage.loading import Table

MAX_SITTINGS = 1000
"""Each time that a seat is taken leaves a row, which the scoreboard and the list of former players read."""


def seat_for_newcomer(table: Table, user_id: int | None) -> int:
    """The seat that this person would get by joining. Raises the refusal that they would meet."""
    game = table.game
    check_admissible(table, user_id)
    if kept := table.owned_by(user_id):
        return kept.number
    if game.closed or game.trial:
        raise Problem(409, "table_closed", "The host has closed this table to newcomers.")
    if not table.started:
        check_free_seat_in_lobby(table)
        return len(table.seats)
    _check_sittings(table)
    if free := next((seat for seat in table.seats if seat.kind == "bot" and not seat.kept), None):
        return free.number
    if game.rules.has_room(table.play):
        return len(table.seats)
    raise Problem(409, "table_full", "This game is under way, and has no seat to take over.")


def check_admissible(table: Table, user_id: int | None) -> None:
    if selectors.was_removed(table.game, user_id):
        raise Problem(403, "removed", refusals.REMOVED)
    if table.game.over:
        raise Problem(409, "game_over", "This game is over.")


def check_free_seat_in_lobby(table: Table) -> None:
    most = table.game.max_seats
    if len(table.seats) >= most:
        raise Problem(409, "table_full", f"All {most} seats are taken. The host can make room by removing one.")
    _check_sittings(table)


def _check_sittings(table: Table) -> None:
    if table.game.seats.count() >= MAX_SITTINGS:
        detail = f"Seats here have been taken {MAX_SITTINGS:,} times, which is the limit. Open a new table."
        raise Problem(409, "table_full", detail)


def check_room_for_another_table(user: User) -> None:
    limit = settings.HEISTS_MAX_OPEN_TABLES
    if settings.HEISTS_RATE_LIMITS and selectors.my_seats(user.pk, status="open").count() >= limit:
        raise Problem(409, "too_many_tables", f"You sit at {limit} open tables already. Finish or leave one first.")


def claimable(table: Table, user_id: int | None) -> list[int]:
    game = table.game
    if game.over or selectors.was_removed(game, user_id) or table.seats[game.host].user_id == user_id:
        return []
    return [seat.number for seat in table.seats if seat.owned and seat.number != game.host and seat.user_id != user_id]
