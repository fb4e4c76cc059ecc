import base64
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from heists.core.serializers import StrictSerializer
from heists.notifications.models import PushSubscription


# JSON Schema's own `time` format has seconds and an offset.
@extend_schema_field({"type": "string", "pattern": "^([01][0-9]|2[0-3]):[0-5][0-9]$"})
class ClockTimeField(serializers.TimeField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(format="%H:%M", input_formats=["%H:%M"], allow_null=True, **kwargs)


class NoticeSettingsSerializer(StrictSerializer):
    mail = serializers.BooleanField(help_text="Send mail, once the address is confirmed.")
    your_move = serializers.BooleanField()
    warning = serializers.BooleanField(help_text="Warn when 80% of a move's time has gone.")
    game_over = serializers.BooleanField()
    quiet_from = ClockTimeField(help_text="In the user's `time_zone`. Null, with `quiet_until`, for no quiet hours.")
    quiet_until = ClockTimeField()


def _decoded(text: str) -> bytes:
    return base64.b64decode(text.rstrip("=") + "=" * (-len(text.rstrip("=")) % 4), altchars="-_", validate=True)


def _encoded(key: bytes) -> str:
    return base64.urlsafe_b64encode(key).decode().rstrip("=")


class PushKeysSerializer(StrictSerializer):
    p256dh = serializers.CharField(max_length=100)
    auth = serializers.CharField(max_length=32)

    def validate_p256dh(self, text: str) -> str:
        try:
            point = _decoded(text)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            point = b""
        if len(point) != 65:
            raise serializers.ValidationError("Must be an uncompressed P-256 public key, in base64url.")
        return _encoded(point)

    def validate_auth(self, text: str) -> str:
        try:
            secret = _decoded(text)
        except ValueError:
            secret = b""
        if len(secret) != 16:
            raise serializers.ValidationError("Must be 16 bytes, in base64url.")
        return _encoded(secret)


class SubscribeSerializer(StrictSerializer):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint = serializers.CharField(max_length=2000)
    keys = PushKeysSerializer()


class PushSubscriptionSerializer(serializers.Serializer[PushSubscription]):
    id = serializers.UUIDField()
    endpoint = serializers.CharField()
    created_at = serializers.DateTimeField()


class PushKeySerializer(serializers.Serializer[Any]):
    key = serializers.CharField(help_text="The `applicationServerKey` to subscribe with, in base64url.")
