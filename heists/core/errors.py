"""Every refusal as an RFC 9457 problem, with a stable code and a sentence that a player can act on."""

import errno
import logging
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any

import msgspec
from django.conf import settings
from django.core import exceptions as django_exceptions
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpResponse
from redis import RedisError
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error

from heists.core import disk

logger = logging.getLogger(__name__)

CONTENT_TYPE = "application/problem+json"
HOW_TO_ADD_A_NAME = "Whoever runs it can set HEISTS_PUBLIC_URL to that, or add it to HEISTS_OTHER_URLS."

# DRF's own sentences for these say what went wrong, and not what to do about it.
_ADVICE = {
    "not_authenticated": "Sign in first.",
    "unsupported_media_type": "Send the body as JSON, with the header Content-Type: application/json.",
}


class Problem(Exception):  # noqa: N818 (RFC 9457's own word)
    """Raise it from a service, a view or a socket to refuse the caller."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        errors: Mapping[str, list[str]] | None = None,
        *,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.errors = dict(errors or {})
        self.headers = dict(headers or {})

    def as_dict(self) -> dict[str, object]:
        return {
            "type": "about:blank",
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
            "errors": self.errors,
        }

    def as_response(self) -> HttpResponse:
        """For use outside DRF's views."""
        body = msgspec.json.encode(self.as_dict())
        return HttpResponse(body, status=self.status, content_type=CONTENT_TYPE, headers=self.headers)


def not_found() -> Problem:
    return Problem(404, "not_found", "There is nothing here, or nothing that you may see.")


def too_large(limit: int) -> Problem:
    return Problem(413, "too_large", f"The request is larger than the limit of {limit // 1024} KiB.")


def headers_too_large() -> Problem:
    detail = f"The address and headers are over the limit of {settings.HEISTS_MAX_HEADER_BYTES // 1024} KiB."
    return Problem(431, "too_large", detail)


def csrf_failed(reason: str) -> Problem:
    # Behind a tunnel that rewrites Host, the page's origin is one that we never heard of, and no reload helps.
    if "Origin checking failed" in reason or "does not match any trusted origins" in reason:
        advice = f"This server does not know the page's address. {HOW_TO_ADD_A_NAME}"
    else:
        advice = "Reload the page and try again."
    return Problem(403, "csrf_failed", f"{advice} {reason}")


def our_fault() -> Problem:
    return Problem(500, "server_error", "Something went wrong on the server. Try again.")


def busy() -> Problem:
    return Problem(
        503, "busy", "Too many requests like this are waiting. Try again shortly.", headers={"Retry-After": "5"}
    )


def unavailable(error: BaseException) -> Problem:
    """The 503 for storage that cannot be reached or written."""
    logger.error("Storage failed: %s", error)
    if disk.is_full(error):
        return storage_full()
    detail = "The server cannot use its storage just now. Try again shortly."
    return Problem(503, "unavailable", detail, headers={"Retry-After": "2"})


def storage_full() -> Problem:
    detail = "The server's disk is full, so this was not saved. Ask whoever runs it to make room, then try again."
    return Problem(503, "storage_full", detail, headers={"Retry-After": "2"})


def as_problem(error: BaseException) -> Problem | None:
    """What to tell the caller, or None if the error is a bug of ours."""
    match error:
        case Problem():
            return error
        case Http404() | exceptions.NotFound():
            return not_found()
        case django_exceptions.PermissionDenied():
            return Problem(403, "permission_denied", "You may not do that.")
        case exceptions.ValidationError() | django_exceptions.ValidationError():
            return _invalid(as_serializer_error(error))
        case django_exceptions.TooManyFieldsSent():
            return Problem(400, "invalid", "The request has too many parameters.")
        case exceptions.APIException():
            code = getattr(error.detail, "code", None) or error.default_code
            headers = {"WWW-Authenticate": getattr(error, "auth_header", ""), "Retry-After": getattr(error, "wait", "")}
            detail = _ADVICE.get(code, str(error.detail))
            return Problem(error.status_code, code, detail, headers={k: str(v) for k, v in headers.items() if v})
        case OperationalError() | InterfaceError() | RedisError() | OSError(errno=errno.ENOSPC):
            return unavailable(error)
    return None


def _invalid(details: object) -> Problem:
    errors: dict[str, list[str]] = {}
    for field, message in _flatten(details, ()):
        errors.setdefault(field, []).append(message)
    field, messages = next(iter(errors.items()), ("non_field_errors", ["The request is not valid."]))
    return Problem(400, "invalid", messages[0] if field == "non_field_errors" else f"{field}: {messages[0]}", errors)


def _flatten(details: object, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """DRF nests its messages as deep as the body. Clients get one level, keyed by dotted names."""
    if isinstance(details, dict):
        for key, value in details.items():
            yield from _flatten(value, (*path, str(key)))
    elif isinstance(details, list):
        for index, value in enumerate(details):
            yield from _flatten(value, path if isinstance(value, str) else (*path, str(index)))
    else:
        yield ".".join(path), str(details)


def exception_handler(error: Exception, context: Mapping[str, Any]) -> Response | None:
    problem = as_problem(error)
    if problem is None:
        return None
    return Response(problem.as_dict(), status=problem.status, headers=problem.headers, content_type=CONTENT_TYPE)
