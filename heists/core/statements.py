"""SQL that is written once from a model's fields, for SQLite and PostgreSQL alike. It is for what every move runs.

The ORM would compile each statement again for every move, which costs more than running it. No `save` method or model
signal runs here.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.base import ModelState

M = TypeVar("M", bound=models.Model)
Parameter = UUID | str | int

# Every other value goes to either database as it is.
_ADAPTED = (models.DateTimeField, models.UUIDField, models.ForeignKey, models.JSONField)


class Write:
    """A statement whose parameters are the named fields of a model's instances."""

    def __init__(self, model: type[models.Model], names: Sequence[str], sql: str) -> None:
        fields = {field.attname: field for field in model._meta.concrete_fields}
        self._sql = sql
        self._names = names
        self._adapted = [(at, fields[name]) for at, name in enumerate(names) if isinstance(fields[name], _ADAPTED)]

    def __call__(self, instances: Iterable[models.Model]) -> None:
        rows = [[values[name] for name in self._names] for values in map(vars, instances)]
        if not rows:
            return
        db = connections[DEFAULT_DB_ALIAS]
        for at, field in self._adapted:
            for row in rows:
                if row[at] is not None:
                    row[at] = field.get_db_prep_value(row[at], db)
        with db.cursor() as cursor:
            if len(rows) == 1:  # Either driver's `executemany` costs more to set up than one row does to write.
                cursor.execute(self._sql, rows[0])
            else:
                cursor.executemany(self._sql, rows)


def update(model: type[models.Model], names: Sequence[str]) -> Write:
    assignments = ", ".join(f'"{name}" = %s' for name in names)
    return Write(model, [*names, "id"], f"UPDATE {model._meta.db_table} SET {assignments} WHERE id = %s")


def insert(model: type[models.Model], clauses: str = "") -> Write:
    """`clauses` is all that follows the values."""
    names = [field.attname for field in model._meta.concrete_fields if not field.primary_key]
    columns, places = ", ".join(f'"{name}"' for name in names), ", ".join(["%s"] * len(names))
    return Write(model, names, f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({places}) {clauses}")


class Select(Generic[M]):
    """A query for instances of a model. `clauses` is all that follows `FROM table`.

    Each of `annotations` is a field of a table that the clauses join, and becomes an attribute of that name.
    """

    def __init__(self, model: type[M], clauses: str, **annotations: "models.Field[Any, Any]") -> None:
        fields = {field.attname: field for field in model._meta.concrete_fields} | annotations
        self._model = model
        self._names = tuple(fields)
        self._fields = tuple(fields.values())
        columns = ", ".join(f'{field.model._meta.db_table}."{field.column}"' for field in self._fields)
        self._sql = f"SELECT {columns} FROM {model._meta.db_table} {clauses}"

    def __call__(self, *parameters: Parameter, lock: bool = False) -> list[M]:
        db = connections[DEFAULT_DB_ALIAS]
        # SQLite has no row locks, and needs none: a transaction that writes has the whole file.
        suffix = " FOR NO KEY UPDATE" if lock and db.features.has_select_for_update else ""
        rows = [list(row) for row in _fetch(db, self._sql + suffix, parameters)]
        for at, column, convert in _converters(self):
            for row in rows:
                if row[at] is not None:
                    row[at] = convert(row[at], column, db)
        return [self._instance(row) for row in rows]

    def _instance(self, row: list[object]) -> M:
        """Made as unpickling makes one, in a tenth of the time that `Model.from_db` takes."""
        instance = self._model.__new__(self._model)
        vars(instance).update(zip(self._names, row, strict=True))
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        return instance


def all_rows(sql: str, *parameters: Parameter) -> list[tuple[object, ...]]:
    return _fetch(connections[DEFAULT_DB_ALIAS], sql, parameters)


def one_value(sql: str, *parameters: Parameter) -> object:
    rows = all_rows(sql, *parameters)
    return rows[0][0] if rows else None


def _fetch(db: BaseDatabaseWrapper, sql: str, parameters: Iterable[Parameter]) -> list[tuple[object, ...]]:
    as_hex = not db.features.has_native_uuid_field
    with db.cursor() as cursor:
        cursor.execute(sql, [value.hex if as_hex and isinstance(value, UUID) else value for value in parameters])
        return list(cursor.fetchall())


@cache
def _converters(select: Select[Any]) -> list[tuple[int, Any, Any]]:
    """What the ORM would do to each column's values."""
    db = connections[DEFAULT_DB_ALIAS]
    columns: list[Any] = [field.cached_col for field in select._fields]
    return [
        (at, column, convert)
        for at, column in enumerate(columns)
        for convert in db.ops.get_db_converters(column) + column.get_db_converters(db)
    ]
