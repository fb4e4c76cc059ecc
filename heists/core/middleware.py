import re
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

from heists.core.errors import Problem

GetResponse = Callable[[HttpRequest], HttpResponseBase]

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HASHED_ASSET = re.compile(r"/assets/.+-[\w-]{8}\.\w+")


class ContentSecurityPolicyMiddleware:
    """Nothing inline, and nothing from another origin."""

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        return response


class RequestGuardMiddleware:
    """Refuses a wrong host or a NUL in the address, in words, before anything else looks at them."""

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        try:
            request.get_host()
        except DisallowedHost:
            detail = "This server does not answer to that name. Whoever runs it can set HEISTS_PUBLIC_URL."
            return Problem(400, "unknown_host", detail).as_response()
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return Problem(400, "invalid", "The address may not hold a NUL character.").as_response()
        return self.get_response(request)


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """The apps' static files, and the SPA's bundle from the site's root."""

    def __init__(self, get_response: GetResponse) -> None:
        super().__init__(get_response)
        if settings.HEISTS_SPA_DIR.is_dir():
            self.add_files(settings.HEISTS_SPA_DIR)

    def immutable_file_test(self, path: str, url: str) -> bool:
        return bool(_HASHED_ASSET.fullmatch(url))
