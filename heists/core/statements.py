"""SQL that is written once from a model's fields, for SQLite and PostgreSQL alike. It is for what every move runs.

The ORM would compile each statement again for every move, and its cursors and converters cost more than the query.
These go straight to the driver, on Django's connection. No `save` method or model signal runs here.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from operator import attrgetter, itemgetter
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.base import ModelState

M = TypeVar("M", bound=models.Model)
Parameter = UUID | str | int
Row = Sequence[Any]
Conversions = Mapping[str, Callable[[Any], object]]
"""By a field's internal type. Every other value passes as it is."""

_SQLITE = connections[DEFAULT_DB_ALIAS].vendor == "sqlite"


def _utc_text(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(" ").removesuffix("+00:00")


_WRITING: Conversions = {"JSONField": lambda value: msgspec.json.encode(value).decode()}
_READING: Conversions = {"JSONField": msgspec.json.decode}
if _SQLITE:
    _WRITING = {**_WRITING, "UUIDField": attrgetter("hex"), "DateTimeField": _utc_text}
    _READING = {
        **_READING,
        "UUIDField": lambda text: msgspec.convert(text, UUID),
        "DateTimeField": lambda moment: moment.replace(tzinfo=UTC),
    }


class Statement(NamedTuple):
    sql: str
    parameters: Row


def run(*statements: Statement) -> list[list[Row]]:
    """The rows of each. They run in order, and reach PostgreSQL in one round trip."""
    if not statements:
        return []
    db = connections[DEFAULT_DB_ALIAS]
    db.close_if_health_check_failed()
    if db.connection is None:
        db.ensure_connection()
    db.validate_no_broken_transaction()
    if db.queries_logged:
        db.queries_log.extend({"sql": sql, "time": "0"} for sql, _ in statements)
    with db.wrap_database_errors:
        if _SQLITE:
            return [db.connection.execute(_with_marks(sql), values).fetchall() for sql, values in statements]
        script = ";".join(sql for sql, _ in statements)
        cursor = db.connection.execute(script, [value for _, values in statements for value in values])
        return [result.fetchall() if result.rownumber is not None else [] for result in cursor.results()]


@cache
def _with_marks(sql: str) -> str:
    return sql.replace("%s", "?")


def query(sql: str, *parameters: Parameter) -> Statement:
    return Statement(sql, [value.hex if _SQLITE and isinstance(value, UUID) else value for value in parameters])


def all_rows(sql: str, *parameters: Parameter) -> list[Row]:
    return run(query(sql, *parameters))[0]


def one_value(sql: str, *parameters: Parameter) -> object:
    rows = all_rows(sql, *parameters)
    return rows[0][0] if rows else None


def _converter(fields: "Iterable[models.Field[Any, Any]]", conversions: Conversions) -> Callable[[Row], Row]:
    kinds = (getattr(field, "target_field", field).get_internal_type() for field in fields)
    steps = [(at, conversions[kind]) for at, kind in enumerate(kinds) if kind in conversions]

    def convert(values: Row) -> Row:
        row = list(values)
        for at, step in steps:
            if row[at] is not None:
                row[at] = step(row[at])
        return row

    return convert


class Write:
    """A statement whose parameters are the named fields of a model's instance."""

    def __init__(self, model: type[models.Model], names: Sequence[str], sql: str) -> None:
        fields = {field.attname: field for field in model._meta.concrete_fields}
        self._sql = sql
        self._values = itemgetter(*names)
        self._convert = _converter((fields[name] for name in names), _WRITING)

    def __call__(self, instances: Iterable[models.Model]) -> None:
        run(*self.of(instances))

    def of(self, instances: Iterable[models.Model]) -> list[Statement]:
        return [Statement(self._sql, self._convert(self._values(vars(instance)))) for instance in instances]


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
        self._convert = _converter(fields.values(), _READING)
        columns = ", ".join(f'{field.model._meta.db_table}."{field.column}"' for field in fields.values())
        self._sql = f"SELECT {columns} FROM {model._meta.db_table} {clauses}"

    def __call__(self, *parameters: Parameter) -> list[M]:
        return self.instances(all_rows(self._sql, *parameters))

    def of(self, *parameters: Parameter) -> Statement:
        return query(self._sql, *parameters)

    def locking(self, *parameters: Parameter, skip_locked: bool = False) -> Statement:
        if _SQLITE:  # It has no row locks, and needs none: a transaction that writes has the whole file.
            return self.of(*parameters)
        return query(f"{self._sql} FOR NO KEY UPDATE{' SKIP LOCKED' if skip_locked else ''}", *parameters)

    def instances(self, rows: Iterable[Row]) -> list[M]:
        return [self._instance(row) for row in rows]

    def _instance(self, row: Row) -> M:
        """Made as unpickling makes one, in a tenth of the time that `Model.from_db` takes."""
        instance = self._model.__new__(self._model)
        instance.__dict__ = dict(zip(self._names, self._convert(row), strict=True))
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        return instance
