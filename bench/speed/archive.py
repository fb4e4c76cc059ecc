"""Filling a stopped installation with games, as copies of the rows of two that were really played."""

import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import UUID

from bench.speed.generator import SEATS

UNFINISHED_ONE_IN = 10
GAMES_TO_A_GROUP = 20
"""The same five people play this many, so the accounts grow with the games."""
_FIRST_USER = 1_000_000


def fill(data_dir: Path, count: int, *, finished: str, unfinished: str) -> None:
    """The unfinished copies were left a month ago, with no clock, and still wait on their players."""
    with closing(sqlite3.connect(data_dir / "heists.sqlite3")) as db:
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-500000")
        db.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY, new_id, original)")
        db.executemany(
            "INSERT INTO copies VALUES (?, lower(hex(randomblob(16))), ?)",
            ((n, UUID(finished if n % UNFINISHED_ONE_IN else unfinished).hex) for n in range(count)),
        )
        people = count // GAMES_TO_A_GROUP * SEATS
        any_user = f"n < {people} AND t.id = (SELECT min(id) FROM accounts_user)"
        _copy(db, "accounts_user", any_user, id=f"{_FIRST_USER} + n", username="'stored-' || n")
        codes = {"invite_code": "printf('%08d', n)", "watch_code": "printf('%012d', n)"}
        _copy(db, "games_game", "t.id = original", id="new_id", **codes)
        of_game = "t.game_id = original"
        _copy(db, "games_deal", of_game, game_id="new_id")
        _copy(db, "games_logentry", of_game, id="NULL", game_id="new_id")
        sitter = f"{_FIRST_USER} + n / {GAMES_TO_A_GROUP} * {SEATS} + t.number"
        long_ago = "datetime(t.waiting_since, '-30 days')"
        _copy(db, "games_seat", of_game, id="NULL", game_id="new_id", user_id=sitter, waiting_since=long_ago)
        db.commit()


def _copy(db: sqlite3.Connection, table: str, where: str, **changed: str) -> None:
    """For each of `copies`, insert the table's rows that `where` picks again, with some columns changed."""
    columns = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table])]
    values = ", ".join(changed.get(name, f't."{name}"') for name in columns)
    db.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} t WHERE {where}")
