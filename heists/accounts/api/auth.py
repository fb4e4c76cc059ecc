"""`auth/*`: the ways in and out."""

from django.conf import settings
from django.contrib.auth import get_user
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts.api import serializers
from heists.accounts.api.common import body, caller_of
from heists.accounts.api.schema import refusals, sent
from heists.accounts.avatars import AVATARS
from heists.accounts.credentials import bearer_secret, caller_for_token
from heists.accounts.models import Token, User
from heists.accounts.services import addresses, guesses, passwords, profiles, sessions, signup, tokens
from heists.core import throttles
from heists.core.lanes import Lane

EXAMPLE_USER = {
    "id": 7, "username": "magpie", "name": "Magpie", "avatar": "raven", "email": "magpie@example.com",
    "email_confirmed": False, "time_zone": "Europe/Paris", "is_guest": False, "is_staff": False,
}  # fmt: skip
SIGNED_IN = OpenApiExample("Signed in", {"token": "heists_Zm9yIGV4YW1wbGU", "user": EXAMPLE_USER}, response_only=True)
BY_INVITATION = "`invite_required`: the server is by invitation, and `invite` opens no table."
DEAD_LINK = "`invalid_link`: it has expired, or was used or replaced."


class OpenView(APIView):
    """Needs no sign-in. It needs no CSRF token either: another site's form cannot send JSON."""

    authentication_classes = ()
    permission_classes = (AllowAny,)
    throttle_scope = "sign_in"


def sign_in(request: Request, user: User, *, session: bool, status: int = 200) -> Response:
    guesses.note_right(user=user, address=throttles.address(request))
    if not user.is_guest and (guest := _guest_calling(request)):
        profiles.bring_along(guest=guest, user=user)
    token = None
    if session:
        sessions.start(request=request._request, user=user)
    else:
        token = tokens.issue_sign_in_token(user=user)
    data = serializers.SignedInSerializer({"token": token, "user": user}).data
    return Response(data, status=status, headers={"Cache-Control": "no-store"})


def _guest_calling(request: Request) -> User | None:
    """Not by authenticating, since a stale token or cookie must not keep anyone from signing in."""
    if secret := bearer_secret(request.META.get("HTTP_AUTHORIZATION", "")):
        caller = caller_for_token(secret)
        user: object = caller.user if caller and not caller.read_only else None
    else:
        user = get_user(request._request)
    return user if isinstance(user, User) and user.is_guest else None


class OptionsView(OpenView):
    @extend_schema(
        operation_id="auth_options",
        summary="What this server offers to accounts",
        responses=serializers.AccountOptionsSerializer,
    )
    def get(self, request: Request) -> Response:
        return Response({"sends_mail": settings.HEISTS_SENDS_MAIL, "avatars": AVATARS})


class GuestView(OpenView):
    throttle_scope = "sign_up"

    @extend_schema(
        operation_id="auth_guest",
        summary="Play as a guest",
        request=serializers.GuestSerializer,
        responses={201: serializers.SignedInSerializer, **refusals({400: "A bad name.", 403: BY_INVITATION})},
        examples=[sent("A guest", name="Magpie")],
    )
    def post(self, request: Request) -> Response:
        data = body(request, serializers.GuestSerializer)
        session = data.pop("session", False)
        user = signup.create_guest(address=throttles.address(request), **data)
        return sign_in(request, user, session=session, status=201)


class RegisterView(APIView):
    lane = Lane.PASSWORDS
    permission_classes = (AllowAny,)
    throttle_scope = "sign_up"

    @extend_schema(
        operation_id="auth_register",
        summary="Create an account",
        description="Called as a guest, it turns that guest into the account, with all their games.",
        request=serializers.RegisterSerializer,
        responses={
            201: serializers.SignedInSerializer,
            **refusals(
                {
                    400: "`username_taken`, `weak_password`, or a bad field.",
                    401: "`invalid_token`: a token was sent, and it is not valid.",
                    403: BY_INVITATION,
                    409: "`not_a_guest`: another request made this guest an account first.",
                }
            ),
        },
        examples=[sent("An account", username="magpie", password="seven silver spoons"), SIGNED_IN],
    )
    def post(self, request: Request) -> Response:
        data = body(request, serializers.RegisterSerializer)
        session = data.pop("session", False)
        guest = request.user if isinstance(request.user, User) and request.user.is_guest else None
        user = signup.register(guest=guest, address=throttles.address(request), **data)
        return sign_in(request, user, session=session, status=201)


class LoginView(OpenView):
    lane = Lane.PASSWORDS

    @extend_schema(
        operation_id="auth_login",
        summary="Sign in",
        description="Called as a guest, it moves their solo games, dailies, career and scrapbook to the account.",
        request=serializers.LoginSerializer,
        responses={200: serializers.SignedInSerializer, **refusals({401: "`invalid_credentials`."})},
        examples=[sent("By name", username="magpie", password="seven silver spoons"), SIGNED_IN],
    )
    def post(self, request: Request) -> Response:
        data = body(request, serializers.LoginSerializer)
        session = data.pop("session", False)
        return sign_in(request, signup.check_sign_in(address=throttles.address(request), **data), session=session)


class RestoreView(OpenView):
    @extend_schema(
        operation_id="auth_restore",
        summary="Sign in as a guest, from their private link",
        request=serializers.RestoreSerializer,
        responses={200: serializers.SignedInSerializer, **refusals({400: DEAD_LINK})},
        examples=[sent("From a link", code="heists_c2VhdCBsaW5r")],
    )
    def post(self, request: Request) -> Response:
        data = body(request, serializers.RestoreSerializer)
        return sign_in(request, tokens.guest_for_seat_link(code=data["code"]), session=data.get("session", False))


class LogoutView(APIView):
    @extend_schema(
        operation_id="auth_logout",
        summary="Sign out",
        description="Ends the token or session that calls it, and closes its sockets with code 4401.",
        request=None,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        if token_id := caller_of(request).token_id:
            tokens.revoke(tokens=Token.objects.filter(pk=token_id))
        else:
            sessions.end(request=request._request)
        return Response(status=204)


class ForgotPasswordView(OpenView):
    @extend_schema(
        operation_id="auth_forgot_password",
        summary="Ask for a password reset link",
        description="It is mailed only to a confirmed address. The answer is the same whether or not there is one.",
        request=serializers.ForgotPasswordSerializer,
        responses={204: None},
        examples=[sent("By address", username="magpie@example.com")],
    )
    def post(self, request: Request) -> Response:
        passwords.request_reset(**body(request, serializers.ForgotPasswordSerializer))
        return Response(status=204)


class ResetPasswordView(OpenView):
    lane = Lane.PASSWORDS

    @extend_schema(
        operation_id="auth_reset_password",
        summary="Set a new password from a reset link, and sign in",
        description="Every other session and token of the account ends.",
        request=serializers.ResetPasswordSerializer,
        responses={200: serializers.SignedInSerializer, **refusals({400: f"`weak_password`, or {DEAD_LINK}"})},
        examples=[sent("From a link", code="7.cz1a2b-0f3e", new_password="eight golden forks"), SIGNED_IN],
    )
    def post(self, request: Request) -> Response:
        data = body(request, serializers.ResetPasswordSerializer)
        session = data.pop("session", False)
        return sign_in(request, passwords.reset(**data), session=session)


class ConfirmEmailView(OpenView):
    @extend_schema(
        operation_id="auth_confirm_email",
        summary="Confirm an address from its link",
        request=serializers.ConfirmEmailSerializer,
        responses={204: None, **refusals({400: DEAD_LINK, 409: "`email_taken`: another account confirmed it first."})},
        examples=[sent("From a link", code="7.cz1a2b-9d41")],
    )
    def post(self, request: Request) -> Response:
        addresses.confirm(**body(request, serializers.ConfirmEmailSerializer))
        return Response(status=204)
