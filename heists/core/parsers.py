"""The API reads JSON only, and only what both databases can store."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, Any

import msgspec
from django.conf import settings
from rest_framework.parsers import BaseParser

from heists.core.errors import Problem, too_large

_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")


class StrictJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        return read_json(stream.read(settings.HEISTS_MAX_JSON_BYTES + 1))


def read_json(body: bytes) -> dict[str, Any]:
    if len(body) > settings.HEISTS_MAX_JSON_BYTES:
        raise too_large(settings.HEISTS_MAX_JSON_BYTES)
    try:
        data = _decode(body)
    except RecursionError:
        raise _too_deep() from None
    if not isinstance(data, dict):
        raise Problem(400, "bad_json", "The body must be a JSON object.")
    _check(data)
    return data


def _decode(body: bytes) -> object:
    try:
        return msgspec.json.decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        # msgspec refuses a lone surrogate without saying so. Python's decoder takes one, and its field can be named.
        with suppress(ValueError):
            _check(json.loads(body.decode()))
        raise Problem(400, "bad_json", f"The body is not valid JSON text ({error}).") from None


def _too_deep() -> Problem:
    return Problem(400, "bad_json", f"The body is nested more than {settings.HEISTS_MAX_JSON_DEPTH} levels deep.")


def _check(value: object, field: str = "non_field_errors", depth: int = 0) -> None:
    if isinstance(value, str):
        if _NOT_TEXT.search(value):
            message = "Text may not hold a NUL or a lone surrogate."
            raise Problem(400, "invalid", message, {field: [message]})
    elif isinstance(value, dict | list) and depth >= settings.HEISTS_MAX_JSON_DEPTH:
        raise _too_deep()
    elif isinstance(value, dict):
        for key, item in value.items():
            _check(key, field)
            _check(item, key, depth + 1)
    elif isinstance(value, list):
        for item in value:
            _check(item, field, depth + 1)
