from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponseRedirect
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.generics import ListAPIView
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from heists.accounts import links
from heists.accounts.api.common import body, signed_in
from heists.accounts.api.schema import refusals, sent
from heists.notifications import mail, push, serializers, services
from heists.notifications.models import Preferences, PushSubscription

BAD_CODE = refusals({400: "`invalid_link`: the code is wrong, or its account is gone."})


class SettingsView(APIView):
    throttle_scope = "account"

    @extend_schema(
        operation_id="me_notices_retrieve", summary="My notice settings", responses=serializers.NoticeSettingsSerializer
    )
    def get(self, request: Request) -> Response:
        return Response(serializers.NoticeSettingsSerializer(Preferences.of(signed_in(request))).data)

    @extend_schema(
        operation_id="me_notices_update",
        summary="Change my notice settings",
        request=serializers.NoticeSettingsSerializer,
        responses=serializers.NoticeSettingsSerializer,
        examples=[sent("Quiet nights", quiet_from="22:00", quiet_until="08:00")],
    )
    def patch(self, request: Request) -> Response:
        changes = serializers.NoticeSettingsSerializer(data=request.data, partial=True)
        changes.is_valid(raise_exception=True)
        preferences = services.update_preferences(user=signed_in(request), **changes.validated_data)
        return Response(serializers.NoticeSettingsSerializer(preferences).data)


class PushKeyView(APIView):
    @extend_schema(
        operation_id="notices_push_key", summary="This server's Web Push key", responses=serializers.PushKeySerializer
    )
    def get(self, request: Request) -> Response:
        return Response({"key": push.public_key()})


@extend_schema_view(
    get=extend_schema(operation_id="me_push_subscriptions_list", summary="The browsers that I get push in")
)
class SubscriptionsView(ListAPIView[PushSubscription]):
    serializer_class = serializers.PushSubscriptionSerializer
    queryset = PushSubscription.objects.none()
    throttle_scope = "account"

    def get_queryset(self) -> QuerySet[PushSubscription]:
        return signed_in(self.request).push_subscriptions.order_by("-created_at")

    @extend_schema(
        operation_id="me_push_subscriptions_create",
        summary="Get push in a browser",
        request=serializers.SubscribeSerializer,
        responses={
            201: serializers.PushSubscriptionSerializer,
            **refusals({400: "`unknown_push_service`, or a bad key."}),
        },
    )
    def post(self, request: Request) -> Response:
        subscription = services.subscribe(user=signed_in(request), **body(request, serializers.SubscribeSerializer))
        return Response(serializers.PushSubscriptionSerializer(subscription).data, status=201)


class SubscriptionView(APIView):
    throttle_scope = "account"

    @extend_schema(
        operation_id="me_push_subscriptions_delete",
        summary="Stop push in a browser",
        responses={204: None, **refusals({404: "The caller has no such subscription."})},
    )
    def delete(self, request: Request, subscription_id: UUID) -> Response:
        services.unsubscribe(user=signed_in(request), subscription_id=subscription_id)
        return Response(status=204)


class UnsubscribeView(APIView):
    """The address in a notice's List-Unsubscribe header."""

    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="notices_unsubscribe_page",
        summary="Go to the page that stops mail",
        description="It changes nothing, since mail scanners open every link.",
        responses={302: None, **BAD_CODE},
    )
    def get(self, request: Request, code: str) -> HttpResponseRedirect:
        mail.user_to_unsubscribe(code)
        return HttpResponseRedirect(links.page("unsubscribe", code=code))

    @extend_schema(
        operation_id="notices_unsubscribe",
        summary="Stop mail, in one click",
        description="As in RFC 8058. It needs no sign-in, and the body is ignored.",
        request=None,
        responses={204: None, **BAD_CODE},
    )
    def post(self, request: Request, code: str) -> Response:
        services.update_preferences(user=mail.user_to_unsubscribe(code), mail=False)
        return Response(status=204)
