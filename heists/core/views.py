import sys

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import csrf_exempt, ensure_csrf_cookie
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from redis import RedisError
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists import __version__
from heists.core import disk, errors
from heists.core.errors import Problem
from heists.core.serializers import ServerSerializer


class ServerView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="server_retrieve", summary="Describe this server", responses=ServerSerializer)
    def get(self, request: Request) -> Response:
        return Response(
            {"version": __version__, "public_url": settings.HEISTS_PUBLIC_URL, "signup": settings.HEISTS_SIGNUP}
        )


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
        if disk.was_just_full():  # With Redis, this also asks whether it answers.
            return errors.storage_full().as_response()
        if connection.vendor == "sqlite":
            disk.try_writing()
    except (DatabaseError, RedisError, OSError) as error:
        return errors.unavailable(error).as_response()
    return JsonResponse({"status": "ok"})


@csrf_exempt
@require_safe
@ensure_csrf_cookie
@cache_control(no_cache=True)
def spa(request: HttpRequest) -> HttpResponse:
    try:
        return HttpResponse((settings.HEISTS_SPA_DIR / "index.html").read_bytes())
    except FileNotFoundError:
        message = "The web app is not built. In a clone, run scripts/setup. The API works without it."
        return HttpResponse(message, status=503, content_type="text/plain")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return Problem(400, "invalid", "The request is malformed, or over a limit.").as_response()


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return HttpResponse(errors.csrf_failed(reason).detail, "text/plain; charset=utf-8", status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return errors.not_found().as_response()


def server_error(request: HttpRequest) -> HttpResponse:
    # Storage can also fail outside DRF's views: in the admin, or while a session is saved.
    error = sys.exception()
    problem = errors.as_problem(error) if error else None
    return (problem or errors.our_fault()).as_response()
