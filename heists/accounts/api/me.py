"""`me/*`: the caller's own account."""

from uuid import UUID

from django.contrib.auth import update_session_auth_hash
from django.db.models import QuerySet
from django.middleware.csrf import get_token
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_view
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts.api import serializers
from heists.accounts.api.auth import EXAMPLE_USER
from heists.accounts.api.common import body, caller_of, signed_in
from heists.accounts.api.schema import refusals, sent
from heists.accounts.models import Token
from heists.accounts.services import addresses, passwords, profiles, sessions, tokens
from heists.core.errors import not_found
from heists.core.lanes import Lane

SECRET = {"Cache-Control": "no-store"}
WRONG_PASSWORD = "`wrong_password`, or a bad field."
GUESTS_CANNOT = "`account_required`: the caller is a guest."


class MeView(APIView):
    throttle_scope = "account"

    @extend_schema(
        operation_id="me_retrieve",
        summary="Who am I",
        responses=serializers.UserSerializer,
        examples=[OpenApiExample("An account", EXAMPLE_USER)],
    )
    def get(self, request: Request) -> Response:
        if not caller_of(request).token_id:
            get_token(request._request)  # Renews the CSRF cookie, which a session can outlive.
        return Response(serializers.UserSerializer(signed_in(request)).data)

    @extend_schema(
        operation_id="me_update",
        summary="Change my name, avatar or time zone",
        request=serializers.ProfileSerializer,
        responses=serializers.UserSerializer,
        examples=[sent("A new look", name="The Magpie", avatar="raven")],
    )
    def patch(self, request: Request) -> Response:
        user = signed_in(request)
        profiles.update(user=user, **body(request, serializers.ProfileSerializer))
        return Response(serializers.UserSerializer(user).data)


class PasswordView(APIView):
    lane = Lane.PASSWORDS
    throttle_scope = "account"

    @extend_schema(
        operation_id="me_change_password",
        summary="Change my password",
        description="Every other sign-in ends. Named tokens go on working.",
        request=serializers.ChangePasswordSerializer,
        responses={204: None, **refusals({400: f"`weak_password`, {WRONG_PASSWORD}", 409: GUESTS_CANNOT})},
        examples=[sent("A change", password="seven silver spoons", new_password="eight golden forks")],
    )
    def post(self, request: Request) -> Response:
        caller = caller_of(request)
        passwords.change(caller=caller, **body(request, serializers.ChangePasswordSerializer))
        if not caller.token_id:
            update_session_auth_hash(request._request, caller.user)
        return Response(status=204)


class EmailView(APIView):
    lane = Lane.PASSWORDS
    throttle_scope = "account"

    @extend_schema(
        operation_id="me_change_email",
        summary="Change or remove my address",
        description="A new address is sent a link, and gets no other mail until it is confirmed.",
        request=serializers.ChangeEmailSerializer,
        responses={200: serializers.UserSerializer, **refusals({400: WRONG_PASSWORD, 409: GUESTS_CANNOT})},
        examples=[sent("A change", email="magpie@example.com", password="seven silver spoons")],
    )
    def put(self, request: Request) -> Response:
        user = signed_in(request)
        addresses.change(user=user, **body(request, serializers.ChangeEmailSerializer))
        return Response(serializers.UserSerializer(user).data)


class ResendConfirmationView(APIView):
    throttle_scope = "account"

    @extend_schema(
        operation_id="me_resend_confirmation",
        summary="Mail my confirmation link again",
        request=None,
        responses={204: None, **refusals({409: "`nothing_to_confirm`."})},
    )
    def post(self, request: Request) -> Response:
        addresses.ask_again(user=signed_in(request))
        return Response(status=204)


class SeatLinkView(APIView):
    throttle_scope = "account"

    @extend_schema(
        operation_id="me_create_seat_link",
        summary="Make a guest's private link to their seats",
        description="It replaces any earlier link, and ends when the guest becomes an account.",
        request=None,
        responses={201: serializers.SeatLinkSerializer, **refusals({409: "`not_a_guest`."})},
    )
    def post(self, request: Request) -> Response:
        return Response({"url": tokens.create_seat_link(user=signed_in(request))}, status=201, headers=SECRET)


class ExportView(APIView):
    lane = Lane.SLOW

    @extend_schema(
        operation_id="me_export",
        summary="Download my data",
        responses={200: OpenApiTypes.OBJECT, **refusals({429: "`rate_limited`."})},
    )
    def get(self, request: Request) -> Response:
        headers = {**SECRET, "Content-Disposition": 'attachment; filename="heists.json"'}
        return Response(profiles.export(user=signed_in(request)), headers=headers)


class DeleteView(APIView):
    lane = Lane.PASSWORDS
    throttle_scope = "account"

    @extend_schema(
        operation_id="me_delete",
        summary="Delete my account",
        description="This cannot be undone. Other people's games stay whole, without the name.",
        request=serializers.DeleteAccountSerializer,
        responses={204: None, **refusals({400: WRONG_PASSWORD})},
        examples=[sent("An account", password="seven silver spoons")],
    )
    def post(self, request: Request) -> Response:
        caller = caller_of(request)
        password = body(request, serializers.DeleteAccountSerializer).get("password", "")
        if not caller.user.is_guest:
            passwords.require_password(user=caller.user, password=password)
        profiles.delete(user=caller.user)
        if not caller.token_id:
            sessions.end(request=request._request)
        return Response(status=204)


def bearer_tokens(request: Request) -> QuerySet[Token]:
    return signed_in(request).tokens.exclude(kind=Token.Kind.SEAT_LINK).order_by("-created_at")


@extend_schema_view(get=extend_schema(operation_id="me_tokens_list", summary="List my tokens"))
class TokensView(ListAPIView[Token]):
    serializer_class = serializers.TokenSerializer
    queryset = Token.objects.none()
    throttle_scope = "account"

    def get_queryset(self) -> QuerySet[Token]:
        return bearer_tokens(self.request)

    @extend_schema(
        operation_id="me_tokens_create",
        summary="Make a named token",
        request=serializers.CreateTokenSerializer,
        responses={201: serializers.NewTokenSerializer, **refusals({409: "`too_many_tokens`."})},
        examples=[sent("A dashboard", name="Kitchen display", read_only=True)],
    )
    def post(self, request: Request) -> Response:
        data = body(request, serializers.CreateTokenSerializer)
        token, secret = tokens.create_api_token(user=signed_in(request), **data)
        return Response({**serializers.TokenSerializer(token).data, "token": secret}, status=201, headers=SECRET)


class TokenView(APIView):
    throttle_scope = "account"

    @extend_schema(
        operation_id="me_tokens_revoke",
        summary="Revoke a token",
        description="Its sockets are closed with code 4401.",
        responses={204: None, **refusals({404: "The caller has no such token."})},
    )
    def delete(self, request: Request, token_id: UUID) -> Response:
        token = bearer_tokens(request).filter(pk=token_id)
        if not token.exists():
            raise not_found()
        tokens.revoke(tokens=token)
        return Response(status=204)
