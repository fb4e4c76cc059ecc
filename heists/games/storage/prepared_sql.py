"""The statements of a move."""

from typing import cast
from uuid import UUID

from heists.core import statements
from heists.games.models import Game, LogEntry, Seat

# What play changes. SQLite rewrites the index of every column that an UPDATE names, so these name no others.
GAME_COLUMNS = (
    "status", "pause_reason", "paused_by", "put_away", "ended_at",
    "version", "log_number", "updated_at", "state", "step",
)  # fmt: skip
SEAT_COLUMNS = ("kind", "points", "won", "waiting", "asks", "waiting_since", "due_at", "wake_at", "missed")

_GAME = statements.Select(Game, "WHERE id = %s")
_SEATS = statements.Select(Seat, 'WHERE game_id = %s AND ("until" IS NULL OR "until" > 0) ORDER BY number')
_VERSION = f"SELECT version FROM {Game._meta.db_table} WHERE id = %s"
_BODY_FOR_KEY = f"SELECT body_digest FROM {LogEntry._meta.db_table} WHERE game_id = %s AND key_digest = %s"

update_games = statements.update(Game, GAME_COLUMNS)
update_seats = statements.update(Seat, SEAT_COLUMNS)
append_entries = statements.insert(LogEntry)


def read_game(game_id: UUID, *, lock: bool) -> Game | None:
    return next(iter(_GAME(game_id, lock=lock)), None)


def read_seats(game_id: UUID) -> list[Seat]:
    """The seats in order, with those that were given up since the cards were dealt."""
    return _SEATS(game_id)


def read_version(game_id: UUID) -> int | None:
    return cast(int | None, statements.one_value(_VERSION, game_id))


def body_for_key(game_id: UUID, key_digest: str) -> str | None:
    """The digest of the move that was made under this key, if one was."""
    return cast(str | None, statements.one_value(_BODY_FOR_KEY, game_id, key_digest))
