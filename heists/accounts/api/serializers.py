from typing import Any

from rest_framework import serializers

from heists.accounts.avatars import AVATARS
from heists.accounts.models import Token, User, known_time_zones, validate_time_zone
from heists.accounts.names import MAX_NAME_LENGTH, MAX_USERNAME_LENGTH, clean_name, clean_username
from heists.core.serializers import StrictSerializer


class NameField(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"max_length": MAX_NAME_LENGTH, **kwargs})

    def to_internal_value(self, data: str) -> str:
        return clean_name(super().to_internal_value(data))


def password_field(help_text: str | None = None, *, required: bool = True) -> serializers.CharField:
    return serializers.CharField(max_length=256, trim_whitespace=False, required=required, help_text=help_text)


def code_field() -> serializers.CharField:
    return serializers.CharField(max_length=200, help_text="What follows the `#` in the link.")


NEW_PASSWORD = "At least 8 characters, and not a common password."


class UserSerializer(serializers.Serializer[User]):
    id = serializers.IntegerField()
    username = serializers.CharField(allow_null=True, help_text="Null for a guest.")
    name = serializers.CharField(help_text="Shown at tables.")
    avatar = serializers.CharField(help_text="The name of a game-icons.net icon.")
    email = serializers.CharField(help_text="Empty if there is none.")
    email_confirmed = serializers.BooleanField()
    time_zone = serializers.CharField()
    is_guest = serializers.BooleanField()
    is_staff = serializers.BooleanField()


class SignedInSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(allow_null=True, help_text="The Bearer token, shown once. Null with `session`.")
    user = UserSerializer()


class AccountOptionsSerializer(serializers.Serializer[Any]):
    sends_mail = serializers.BooleanField(help_text="If not, reset links come from the server's admin.")
    avatars = serializers.ListField(child=serializers.CharField())


class SignInSerializer(StrictSerializer):
    session = serializers.BooleanField(required=False, help_text="Set a session cookie instead of returning a token.")


class NewcomerSerializer(SignInSerializer):
    invite = serializers.CharField(
        required=False, allow_blank=True, max_length=64, help_text="A table's invite code, for an invite-only server."
    )
    time_zone = serializers.CharField(required=False, help_text="Such as `Europe/Paris`. An unknown one means UTC.")

    def validate_time_zone(self, name: str) -> str:
        # Browsers fill this in unasked, and an odd one must not keep its owner from playing.
        return name if name in known_time_zones() else "UTC"


class GuestSerializer(NewcomerSerializer):
    name = NameField()


class RegisterSerializer(NewcomerSerializer):
    username = serializers.CharField(max_length=MAX_USERNAME_LENGTH)
    password = password_field(NEW_PASSWORD)
    email = serializers.EmailField(required=False, allow_blank=True, max_length=254)
    name = NameField(required=False, help_text="Shown at tables. A guest keeps theirs; otherwise it is the username.")

    def validate_username(self, username: str) -> str:
        return clean_username(username)


class LoginSerializer(SignInSerializer):
    username = serializers.CharField(max_length=254, help_text="Or the email address, in any letter case.")
    password = password_field()


class RestoreSerializer(SignInSerializer):
    code = code_field()


class ForgotPasswordSerializer(StrictSerializer):
    username = serializers.CharField(max_length=254, help_text="Or the email address.")


class ResetPasswordSerializer(SignInSerializer):
    code = code_field()
    new_password = password_field(NEW_PASSWORD)


class ConfirmEmailSerializer(StrictSerializer):
    code = code_field()


class ProfileSerializer(StrictSerializer):
    name = NameField(required=False)
    avatar = serializers.CharField(required=False, help_text="One of the `avatars` in `auth/options`.")
    time_zone = serializers.CharField(
        required=False, validators=[validate_time_zone], help_text="Such as `Asia/Tokyo`."
    )

    def validate_avatar(self, avatar: str) -> str:
        if avatar not in AVATARS:
            raise serializers.ValidationError("That is not one of the avatars on offer.")
        return avatar


class ChangePasswordSerializer(StrictSerializer):
    password = password_field("The present one.")
    new_password = password_field(NEW_PASSWORD)


class ChangeEmailSerializer(StrictSerializer):
    email = serializers.EmailField(allow_blank=True, max_length=254, help_text="Empty to remove it.")
    password = password_field()


class DeleteAccountSerializer(StrictSerializer):
    password = password_field("Guests leave it out.", required=False)


class SeatLinkSerializer(serializers.Serializer[Any]):
    url = serializers.CharField(help_text="Whoever opens it is signed in as this guest.")


class CreateTokenSerializer(StrictSerializer):
    name = NameField()
    read_only = serializers.BooleanField(required=False, help_text="It may follow games, and change nothing.")  # type: ignore[assignment]


class TokenSerializer(serializers.Serializer[Token]):
    id = serializers.UUIDField()
    kind = serializers.CharField(help_text="`api` if made by name, `sign_in` if it came from signing in.")
    name = serializers.CharField()
    read_only = serializers.BooleanField()  # type: ignore[assignment]
    created_at = serializers.DateTimeField()
    used_at = serializers.DateTimeField(help_text="Its last use, right to within a day.")


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="The secret. It is shown this once.")
