"""The statements of a move, and of the votes that may come in while one is made."""

from collections.abc import Iterable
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

_update_games = statements.update(Game, GAME_COLUMNS)
_update_seats = statements.update(Seat, SEAT_COLUMNS)
_append_entries = statements.insert(LogEntry)
update_crowds = statements.update(Game, ["crowd", "crowd_waiting"])
update_crowd_wins = statements.update(Seat, ["crowd_wins"])
cast_votes = statements.insert(
    AudienceVote, "ON CONFLICT (game_id, step, contest, voter_id) DO UPDATE SET entry = excluded.entry"
)


def lock_game(game_id: UUID) -> Game | None:
    (rows,) = statements.run(_GAME.locking(game_id))
    return next(iter(_GAME.instances(rows)), None)


def lock_table(game_id: UUID) -> tuple[Game, list[Seat]] | None:
    return _table(*statements.run(_GAME.locking(game_id), _SEATS.of(game_id)))


def lock_free_tables(game_ids: Iterable[UUID]) -> list[tuple[Game, list[Seat]]]:
    """Those that nobody else has locked. It waits for none, so it can hold many with no fear of a deadlock."""
    reads = (read for one in game_ids for read in (_GAME.locking(one, skip_locked=True), _SEATS.of(one)))
    found = statements.run(*reads)
    return list(filter(None, map(_table, found[::2], found[1::2])))


def read_table(game_id: UUID) -> tuple[Game, list[Seat]] | None:
    """The game and its seats at one version. If it changes between the two reads, they are made again."""
    while True:
        games, seats, after = statements.run(_GAME.of(game_id), _SEATS.of(game_id), statements.query(_VERSION, game_id))
        table = _table(games, seats)
        if table is None or after == [(table[0].version,)]:
            return table


def _table(games: list[statements.Row], seats: list[statements.Row]) -> tuple[Game, list[Seat]] | None:
    return (_GAME.instances(games)[0], _SEATS.instances(seats)) if games else None


def write_tables(games: Iterable[Game], seats: Iterable[Seat], entries: Iterable[LogEntry]) -> None:
    statements.run(*_update_games.of(games), *_update_seats.of(seats), *_append_entries.of(entries))


def read_watched_game(code: str) -> Game | None:
    return next(iter(_WATCHED(code)), None)


def read_seats(game_id: UUID) -> list[Seat]:
    """The seats in order, with those that were given up since the cards were dealt."""
    return _SEATS(game_id)


def bodies_for_keys(keys: Iterable[tuple[UUID, str]]) -> list[str | None]:
    """For each game and key digest, the digest of the move that was made under it, if one was."""
    found = statements.run(*(statements.query(_BODY_FOR_KEY, *key) for key in keys))
    return [rows[0][0] if rows else None for rows in found]


def count_other_voters(vote: AudienceVote) -> int:
    return cast(int, statements.one_value(_OTHER_VOTERS, vote.game_id, vote.step, vote.contest, vote.voter_id))


def count_backers(game: Game) -> dict[str, int]:
    """This step's votes, by entry. Someone who voted and then sat down is no longer of the audience."""
    return dict(cast(list[tuple[str, int]], statements.all_rows(_BACKERS, game.id, game.step, game.id)))
