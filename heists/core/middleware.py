import re
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

from heists.core.errors import HOW_TO_ADD_A_NAME, Problem
from heists.core.views import healthz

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


class HealthCheckMiddleware:
    """Answers `/healthz` before the host is checked, since a probe sends an IP address or a name of its own."""

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return healthz(request) if request.path == "/healthz" else self.get_response(request)


class SecureCookiesMiddleware:
    """Cookies are secure at each of our https addresses, and not at a plain one, where a browser would drop them."""

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if response.cookies:
            page = request.headers.get("Origin") or f"{request.scheme}://{request.get_host().lower()}"
            if page in settings.CSRF_TRUSTED_ORIGINS:
                for cookie in response.cookies.values():
                    cookie["secure"] = page.startswith("https://")
        return response


class RequestGuardMiddleware:
    """Refuses a wrong host or a NUL in the address, in words, before anything else looks at them."""

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        try:
            request.get_host()
        except DisallowedHost:
            detail = f"This server does not answer to that name. {HOW_TO_ADD_A_NAME}"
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
