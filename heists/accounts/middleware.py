from django.conf import settings
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse

from heists.accounts.credentials import session_key_in


class SessionMiddleware(middleware.SessionMiddleware):
    """Django's, except that it also reads the cookie's earlier name, and that a GET never clears the cookie.

    Signing in or changing a password replaces the session while the page is still fetching with the old one. An answer
    to one of those that came late would delete the new cookie.
    """

    def process_request(self, request: HttpRequest) -> None:
        request.session = self.SessionStore(session_key_in(request.COOKIES))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        name, session = settings.SESSION_COOKIE_NAME, request.session
        response = super().process_response(request, response)
        if request.method == "GET" and session.is_empty():
            response.cookies.pop(name, None)
        elif session.accessed and session.session_key and name not in request.COOKIES and name not in response.cookies:
            # It came under the earlier name. That cookie is left alone, since another app may take it at any time.
            response.set_cookie(
                name,
                session.session_key,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
