"""The API reads JSON only, and only what both databases can store."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from django.conf import settings
from rest_framework.parsers import BaseParser

from heists.core.errors import Problem, too_large


class StrictJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        body = stream.read(settings.HEISTS_MAX_JSON_BYTES + 1)
        if len(body) > settings.HEISTS_MAX_JSON_BYTES:
            raise too_large(settings.HEISTS_MAX_JSON_BYTES)
        try:
            # msgspec itself refuses lone surrogates, NaN and bytes that are not UTF-8.
            data = msgspec.json.decode(body)
        except RecursionError:
            raise _too_deep() from None
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Problem(400, "bad_json", f"The body is not valid JSON text ({error}).") from None
        if not isinstance(data, dict):
            raise Problem(400, "bad_json", "The body must be a JSON object.")
        _check(data, ())
        return data


def _too_deep() -> Problem:
    return Problem(400, "bad_json", f"The body is nested more than {settings.HEISTS_MAX_JSON_DEPTH} levels deep.")


def _check(value: object, path: tuple[str | int, ...]) -> None:
    if isinstance(value, str):
        if "\0" in value:
            message = "Text may not hold a NUL character."
            raise Problem(400, "invalid", message, {".".join(map(str, path)) or "non_field_errors": [message]})
    elif isinstance(value, dict | list):
        if len(path) >= settings.HEISTS_MAX_JSON_DEPTH:
            raise _too_deep()
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            _check(key, path)
            _check(item, (*path, key))
