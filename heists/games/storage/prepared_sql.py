"""The statements of a move, and of the votes that may come in while one is made."""

from typing import cast
from uuid import UUID

from heists.core import statements
from heists.games.models import AudienceVote, Game, LogEntry, Seat

# What play changes. SQLite rewrites the index of every column that an UPDATE names, so these name no others.
GAME_COLUMNS = (
    "status", "pause_reason", "paused_by", "put_away", "ended_at",
    "version", "log_number", "updated_at", "state", "step",
)  # fmt: skip
SEAT_COLUMNS = ("kind", "points", "won", "waiting", "asks", "waiting_since", "due_at", "wake_at", "missed")

_GAME = statements.Select(Game, "WHERE id = %s")
_WATCHED = statements.Select(Game, "WHERE watch_code = %s AND NOT sealed")
_SEATS = statements.Select(Seat, 'WHERE game_id = %s AND ("until" IS NULL OR "until" > 0) ORDER BY number')
_VERSION = f"SELECT version FROM {Game._meta.db_table} WHERE id = %s"
_BODY_FOR_KEY = f"SELECT body_digest FROM {LogEntry._meta.db_table} WHERE game_id = %s AND key_digest = %s"
_VOTES = f"{AudienceVote._meta.db_table} WHERE game_id = %s AND step = %s"
_OTHER_VOTERS = f"SELECT COUNT(*) FROM {_VOTES} AND contest = %s AND voter_id <> %s"
_BACKERS = f"""
    SELECT entry, COUNT(*) FROM {_VOTES} AND voter_id NOT IN (
        SELECT user_id FROM {Seat._meta.db_table}
        WHERE game_id = %s AND "until" IS NULL AND user_id IS NOT NULL AND NOT removed
    ) GROUP BY entry
"""

update_games = statements.update(Game, GAME_COLUMNS)
update_seats = statements.update(Seat, SEAT_COLUMNS)
append_entries = statements.insert(LogEntry)
update_crowds = statements.update(Game, ["crowd", "crowd_waiting"])
update_crowd_wins = statements.update(Seat, ["crowd_wins"])
cast_votes = statements.insert(
    AudienceVote, "ON CONFLICT (game_id, step, contest, voter_id) DO UPDATE SET entry = excluded.entry"
)


def read_game(game_id: UUID, *, lock: bool) -> Game | None:
    return next(iter(_GAME(game_id, lock=lock)), None)


def read_watched_game(code: str) -> Game | None:
    return next(iter(_WATCHED(code)), None)


def read_seats(game_id: UUID) -> list[Seat]:
    """The seats in order, with those that were given up since the cards were dealt."""
    return _SEATS(game_id)


def read_version(game_id: UUID) -> int | None:
    return cast(int | None, statements.one_value(_VERSION, game_id))


def body_for_key(game_id: UUID, key_digest: str) -> str | None:
    """The digest of the move that was made under this key, if one was."""
    return cast(str | None, statements.one_value(_BODY_FOR_KEY, game_id, key_digest))


def count_other_voters(vote: AudienceVote) -> int:
    return cast(int, statements.one_value(_OTHER_VOTERS, vote.game_id, vote.step, vote.contest, vote.voter_id))


def count_backers(game: Game) -> dict[str, int]:
    """This step's votes, by entry. Someone who voted and then sat down is no longer of the audience."""
    return dict(cast(list[tuple[str, int]], statements.all_rows(_BACKERS, game.id, game.step, game.id)))
