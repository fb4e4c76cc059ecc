"""The API answers in JSON only. A response may hold Structs, or `msgspec.Raw` for JSON that is ready-made."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from django.utils.functional import Promise
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request


def _as_plain_text(value: object) -> str:
    if isinstance(value, str | Promise):
        return "".join(str(value))  # str() alone hands back a subclass, such as SafeString, as it is.
    raise NotImplementedError(f"{type(value).__name__} has no JSON form.")


_encoder = msgspec.json.Encoder(enc_hook=_as_plain_text)


class JSONRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self, data: object, accepted_media_type: str | None = None, renderer_context: Mapping[str, Any] | None = None
    ) -> bytes:
        return b"" if data is None else _encoder.encode(data)


class FirstRendererNegotiation(DefaultContentNegotiation):
    """Each route has one format, so the Accept header has nothing to choose."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
