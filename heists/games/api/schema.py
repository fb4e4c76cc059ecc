"""Structs in the OpenAPI schema, which drf-spectacular cannot read by itself.

`operation` refers to them by name, and the hook `add_structs` then fills in msgspec's JSON Schema for each.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, Literal, TypeVar, get_args

import msgspec
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from msgspec import Struct

from heists.core.idempotency import IDEMPOTENCY_KEY
from heists.games.api import examples
from heists.games.responses import GamesMessage, GameView, TableMessage
from heists.rules.engine import Ruleset
from heists.rules.registry import RULESETS

F = TypeVar("F", bound=Callable[..., Any])
Schema = dict[str, Any]

_REF = "#/components/schemas/{name}"

_bodies: list[type[Struct]] = []
_answers: list[type[Struct]] = [GameView, GamesMessage, *get_args(TableMessage)]


def operation(
    operation_id: str,
    summary: str,
    *,
    tag: str,
    answer: type[Struct] | None = GameView,
    status: int = 200,
    repeat_status: int | None = None,
    many: bool = False,
    body: type[Struct] | None = None,
    query: type[Struct] | None = None,
    keyed: bool = False,
) -> Callable[[F], F]:
    """Describe a route. The method's docstring is its description. A `keyed` one takes an Idempotency-Key."""
    responses: dict[int, Any] = {204: None}
    if answer is not None:
        _answers.append(answer)
        responses = {status: OpenApiResponse(_page_of(answer) if many else _ref(answer.__name__), summary)}
        if repeat_status:
            responses[repeat_status] = OpenApiResponse(_ref(answer.__name__), "It was done before.")
    if body is not None:
        _bodies.append(body)
    return extend_schema(
        operation_id=operation_id,
        summary=summary,
        tags=[tag],
        request={"application/json": _ref(body.__name__)} if body else None,
        responses=responses,
        parameters=[*[IDEMPOTENCY_KEY] * keyed, *(_query_parameters(query) if query else ())],
    )


def add_structs(result: Schema, **kwargs: object) -> Schema:
    """A postprocessing hook."""
    views = {key: _view_type(ruleset) for key, ruleset in RULESETS.items()}
    events = {f"{_class_name(ruleset)}Event": get_args(ruleset.event_type) for ruleset in RULESETS.values()}
    sent = _sent([*_answers, *views.values(), *(event for union in events.values() for event in union)])
    sent["GameView"] = _one_of({key: view.__name__ for key, view in views.items()}, by="ruleset")
    sent["GameView"]["description"] = GameView.__doc__
    sent["TableMessage"] = _tagged_union(get_args(TableMessage))
    sent |= {name: _tagged_union(union) for name, union in events.items()}
    sent["GameEvent"] = {"anyOf": [_ref(name) for name in events]}
    sent["LogEntryView"]["properties"]["data"] = _ref("GameEvent")
    taken = msgspec.json.schema_components(_bodies, ref_template=_REF)[1]

    schemas = result["components"].setdefault("schemas", {})
    if twins := (schemas.keys() & (sent.keys() | taken.keys())) | {name for name in sent if "__" in name}:
        raise ValueError(f"Two shapes have one name in the schema: {', '.join(sorted(twins))}")
    schemas |= sent | taken
    for name, example in examples.BY_SCHEMA.items():
        schemas[name]["examples"] = [example]
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    for operation_schema in (one for path in result["paths"].values() for one in path.values()):
        _mark_required_body(operation_schema, taken)
    return result


def add_problems(result: Schema, **kwargs: object) -> Schema:
    """A postprocessing hook: any route may answer with a problem."""
    result["components"]["schemas"]["Problem"]["examples"] = [examples.PROBLEM]
    content = {"application/problem+json": {"schema": _ref("Problem")}}
    result["components"]["responses"] = {
        "Refused": {"description": "The request was refused, and changed nothing.", "content": content},
        "Unavailable": {"description": "The server cannot use its storage. Try again.", "content": content},
    }
    for operation_schema in (one for path in result["paths"].values() for one in path.values()):
        operation_schema["responses"].setdefault("4XX", {"$ref": "#/components/responses/Refused"})
        operation_schema["responses"].setdefault("503", {"$ref": "#/components/responses/Unavailable"})
    return result


def _ref(name: str) -> Schema:
    return {"$ref": _REF.format(name=name)}


def _page_of(item: type[Struct]) -> Schema:
    results = {"type": "array", "items": _ref(item.__name__)}
    following = {"type": ["string", "null"], "format": "uri"}
    return {"type": "object", "required": ["results", "next"], "properties": {"results": results, "next": following}}


def _query_parameters(query: type[Struct]) -> Iterator[OpenApiParameter]:
    for name, schema in msgspec.json.schema_components([query])[1][query.__name__]["properties"].items():
        yield OpenApiParameter(name, schema, description=schema.pop("description", ""))


def _mark_required_body(operation_schema: Schema, bodies: dict[str, Schema]) -> None:
    body = operation_schema.get("requestBody", {})
    name = body.get("content", {}).get("application/json", {}).get("schema", {}).get("$ref", "").rpartition("/")[2]
    if bodies.get(name, {}).get("required"):
        body["required"] = True


def _class_name(ruleset: Ruleset[Any]) -> str:
    return ruleset.key.title().replace("_", "")


@cache
def _view_type(ruleset: Ruleset[Any]) -> type[Struct]:
    """GameView, with this game's own `table`."""
    literal: Any = Literal
    fields: list[Any] = [("ruleset", literal[ruleset.key]), ("table", ruleset.table_type | None)]
    about = {"__doc__": f"A game of {ruleset.name}. `table` is null until it starts."}
    return msgspec.defstruct(f"{_class_name(ruleset)}View", fields, bases=(GameView,), kw_only=True, namespace=about)


def _sent(shapes: Sequence[type[Struct]]) -> dict[str, Schema]:
    """Schemas for what the server sends. A field with a default is still always there, unless it can be UNSET."""
    schemas: dict[str, Schema] = msgspec.json.schema_components(shapes, ref_template=_REF)[1]
    for struct in _structs_within(msgspec.inspect.multi_type_info(shapes), set()):
        schema = schemas.get(struct.cls.__name__, {})
        if "properties" in schema and not struct.cls.__struct_config__.omit_defaults:
            fields = msgspec.structs.fields(struct.cls)
            absent = {field.encode_name for field in fields if msgspec.UnsetType in get_args(field.type)}
            schema["required"] = [name for name in schema["properties"] if name not in absent]
            for field in schema["properties"].values():
                field.pop("default", None)
    return schemas


def _structs_within(info: object, seen: set[int]) -> Iterator[Any]:
    if id(info) in seen:
        return
    seen.add(id(info))
    if isinstance(info, msgspec.inspect.StructType):
        yield info
    parts = msgspec.structs.astuple(info) if isinstance(info, Struct) else info if isinstance(info, tuple) else ()
    for part in parts:
        if isinstance(part, Struct | tuple) and part:
            yield from _structs_within(part, seen)


def _tagged_union(shapes: Sequence[type[Struct]]) -> Schema:
    return _one_of({str(shape.__struct_config__.tag): shape.__name__ for shape in shapes}, by="type")


def _one_of(names: dict[str, str], *, by: str) -> Schema:
    mapping = {tag: _REF.format(name=name) for tag, name in names.items()}
    return {"oneOf": [_ref(name) for name in names.values()], "discriminator": {"propertyName": by, "mapping": mapping}}
