"""Reading a request's body or query as a Struct, or refusing it field by field."""

from collections.abc import Callable
from typing import Any, TypeVar
from uuid import UUID

import msgspec
from msgspec import Struct
from rest_framework.request import Request

from heists.accounts.api.common import signed_in
from heists.core.errors import Problem
from heists.core.idempotency import once
from heists.games.storage.loading import Table

S = TypeVar("S", bound=Struct)


def body_of(request: Request, shape: type[S], *, at: UUID | None) -> S:
    """`at` is the route's game. Someone with no seat there gets their 404, whatever they sent."""
    try:
        return _read(dict(request.data), shape, strict=True)
    except Problem:
        if at is not None:
            Table.read(at).seat_of(signed_in(request).pk)
        raise


def table_once(request: Request, change: Callable[[], Table], *, body: object = None) -> Table:
    """Sent again under its Idempotency-Key, the request gets the same table as it stands now."""
    return once(request, change, again=lambda pk: Table.read(UUID(pk)), body=body, id_of=lambda table: table.game.id)


def query_of(request: Request, shape: type[S]) -> S:
    known = {name: value for name, value in request.query_params.items() if value and name in shape.__struct_fields__}
    return _read(known, shape, strict=False)


def _read(data: dict[str, Any], shape: type[S], *, strict: bool) -> S:
    try:
        return msgspec.convert(data, shape, strict=strict)
    except msgspec.ValidationError:
        errors = _faults(data, shape, strict=strict)
        field, (message,) = next(iter(errors.items()))
        raise Problem(400, "invalid", f"{field}: {message}", errors) from None


def _faults(data: dict[str, Any], shape: type[Struct], *, strict: bool) -> dict[str, list[str]]:
    """msgspec stops at the first fault, so each field is tried alone to name them all."""
    errors = {name: ["There is no such field."] for name in data if name not in shape.__struct_fields__}
    for field in msgspec.structs.fields(shape):
        if field.name in data:
            try:
                msgspec.convert(data[field.name], field.type, strict=strict)
            except msgspec.ValidationError as error:
                errors[field.name] = [f"{error}."]
        elif field.required:
            errors[field.name] = ["This field is required."]
    return errors
