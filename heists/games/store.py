"""The statements of a move, written out once for SQLite and PostgreSQL.

The ORM would compile each of them again for every move, which costs more than running them.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar, cast
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper

from heists.games.models import Game, LogEntry, Seat

M = TypeVar("M", bound=models.Model)

# What play changes. SQLite rewrites the index of every column that an UPDATE names, so these name no others.
GAME_COLUMNS = ("status", "unattended", "version", "log_number", "updated_at", "state", "step")
SEAT_COLUMNS = ("kind", "points", "won", "waiting", "asks", "waiting_since", "due_at", "wake_at", "missed")

# Times and ids. Every other value goes to either database as it is.
_ADAPTED = (models.DateTimeField, models.UUIDField, models.ForeignKey)


class _Statement:
    """A statement whose parameters are the named fields of a model's instances."""

    def __init__(self, model: type[models.Model], names: Sequence[str], sql: str) -> None:
        fields = {field.attname: field for field in model._meta.concrete_fields}
        self._sql = sql
        self._columns = [(name, fields[name] if isinstance(fields[name], _ADAPTED) else None) for name in names]

    def run(self, rows: Iterable[models.Model]) -> None:
        db = connections[DEFAULT_DB_ALIAS]
        parameters = [
            [
                field.get_db_prep_value(vars(row)[name], db) if field else vars(row)[name]
                for name, field in self._columns
            ]
            for row in rows
        ]
        if parameters:
            with db.cursor() as cursor:
                cursor.executemany(self._sql, parameters)


def _update(model: type[models.Model], names: Sequence[str]) -> _Statement:
    assignments = ", ".join(f'"{name}" = %s' for name in names)
    return _Statement(model, [*names, "id"], f"UPDATE {model._meta.db_table} SET {assignments} WHERE id = %s")


def _insert(model: type[models.Model]) -> _Statement:
    names = [field.attname for field in model._meta.concrete_fields if not field.primary_key]
    columns, places = ", ".join(f'"{name}"' for name in names), ", ".join(["%s"] * len(names))
    return _Statement(model, names, f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({places})")


class _Select(Generic[M]):
    """A query for whole rows of a model, converted as the ORM would convert them."""

    def __init__(self, model: type[M], where: str) -> None:
        self._model = model
        self._names = [field.attname for field in model._meta.concrete_fields]
        columns = ", ".join(f'"{name}"' for name in self._names)
        self._sql = f"SELECT {columns} FROM {model._meta.db_table} WHERE {where}"

    def run(self, game_id: UUID, *, lock: bool = False) -> list[M]:
        db = connections[DEFAULT_DB_ALIAS]
        # SQLite has no row locks, and needs none: a transaction that writes has the whole file.
        suffix = " FOR NO KEY UPDATE" if lock and db.features.has_select_for_update else ""
        with db.cursor() as cursor:
            cursor.execute(self._sql + suffix, [_uuid(game_id, db)])
            rows = [list(row) for row in cursor.fetchall()]
        for index, column, convert in _converters(self._model, db.vendor):
            for row in rows:
                if row[index] is not None:
                    row[index] = convert(row[index], column, db)
        return [self._model.from_db(db.alias, self._names, row) for row in rows]


@cache
def _converters(model: type[models.Model], vendor: str) -> list[tuple[int, Any, Any]]:
    db = connections[DEFAULT_DB_ALIAS]
    columns: list[Any] = [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields]
    return [
        (index, column, convert)
        for index, column in enumerate(columns)
        for convert in db.ops.get_db_converters(column) + column.get_db_converters(db)
    ]


def _uuid(value: UUID, db: BaseDatabaseWrapper) -> UUID | str:
    return value if db.features.has_native_uuid_field else value.hex


_GAME = _Select(Game, "id = %s")
_SEATS = _Select(Seat, 'game_id = %s AND "until" IS NULL ORDER BY number')
_VERSION = f"SELECT version FROM {Game._meta.db_table} WHERE id = %s"
_BODY_FOR_KEY = f"SELECT body_digest FROM {LogEntry._meta.db_table} WHERE game_id = %s AND key_digest = %s"

update_games = _update(Game, GAME_COLUMNS).run
update_seats = _update(Seat, SEAT_COLUMNS).run
append_entries = _insert(LogEntry).run


def read_game(game_id: UUID, *, lock: bool) -> Game | None:
    return next(iter(_GAME.run(game_id, lock=lock)), None)


def read_seats(game_id: UUID) -> list[Seat]:
    """The seats as they are held now, in order."""
    return _SEATS.run(game_id)


def read_version(game_id: UUID) -> int | None:
    return cast(int | None, _one_value(_VERSION, game_id))


def body_for_key(game_id: UUID, key_digest: str) -> str | None:
    """The digest of the move that was made under this key, if one was."""
    return cast(str | None, _one_value(_BODY_FOR_KEY, game_id, key_digest))


def _one_value(sql: str, game_id: UUID, *parameters: str) -> object:
    db = connections[DEFAULT_DB_ALIAS]
    with db.cursor() as cursor:
        cursor.execute(sql, [_uuid(game_id, db), *parameters])
        row = cursor.fetchone()
    return row[0] if row else None
