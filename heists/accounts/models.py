from __future__ import annotations

import hashlib
import uuid
import zoneinfo
from functools import cache
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils import timezone

from heists.accounts.avatars import random_avatar
from heists.accounts.names import MAX_NAME_LENGTH, MAX_USERNAME_LENGTH, clean_name, clean_username, name_key


@cache
def known_time_zones() -> frozenset[str]:
    return frozenset(zoneinfo.available_timezones() - {"localtime", "Factory"})


def validate_name(name: str) -> None:
    clean_name(name)


def validate_username(username: str) -> None:
    clean_username(username)


def validate_time_zone(name: str) -> None:
    if name not in known_time_zones():
        raise ValidationError("That is not a known time zone. Use a name such as Europe/Paris.", code="time_zone")


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> User:
        return self.get(username_key=name_key(username or ""))

    def create_user(self, username: str, email: str = "", password: str | None = None, **fields: object) -> User:
        user = self.model(username=username, email=email.lower(), **{"name": username[:MAX_NAME_LENGTH], **fields})
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, email: str = "", password: str | None = None, **fields: object) -> User:
        return self.create_user(username, email, password, **{"is_staff": True, "is_superuser": True, **fields})

    def create_guest(self, name: str, **fields: object) -> User:
        user = self.model(name=name, is_guest=True, **fields)
        user.set_unusable_password()
        user.save(using=self._db)
        return user


class User(AbstractBaseUser, PermissionsMixin):
    """Anyone who plays. A guest has a name, and no username or password."""

    username = models.CharField(
        max_length=MAX_USERNAME_LENGTH, unique=True, null=True, blank=True, validators=[validate_username]
    )
    username_key = models.TextField(unique=True, null=True, blank=True, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH, validators=[validate_name], help_text="Shown at tables.")
    email = models.EmailField(blank=True, db_index=True)
    email_confirmed = models.BooleanField(default=False)
    avatar = models.CharField(max_length=40, default=random_avatar)
    time_zone = models.CharField(max_length=64, default="UTC", validators=[validate_time_zone])
    is_guest = models.BooleanField("guest", default=False)
    is_active = models.BooleanField("active", default=True, help_text="Untick to shut this person out.")
    is_staff = models.BooleanField("staff", default=False, help_text="May sign in to this admin site.")
    date_joined = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["email"]

    class Meta:
        constraints = [
            # Anyone can type any address, so only a confirmed one is taken.
            models.UniqueConstraint(
                fields=["email"],
                condition=Q(email_confirmed=True),
                name="one_owner_for_an_address",
                violation_error_message="Another account has confirmed this address.",
            ),
        ]

    def __str__(self) -> str:
        return self.username or f"{self.name} (guest)"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = name_key(self.username) if self.username else None
        super().save(*args, **kwargs)

    def clean(self) -> None:
        self.email = self.email.lower()
        if self.email_confirmed and not self.email:
            raise ValidationError("There is no address to confirm.")
        if not self.username and not self.is_guest:
            raise ValidationError("An account needs a username.")
        if self.username and User.objects.filter(username_key=name_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError("That username is taken.")

    def get_short_name(self) -> str:
        return self.name


class Token(models.Model):
    """A secret that stands for a user. Only its digest is stored."""

    class Kind(models.TextChoices):
        SIGN_IN = "sign_in"
        API = "api"
        SEAT_LINK = "seat_link"  # Traded for a sign-in; never accepted as a Bearer token.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    kind = models.CharField(max_length=16, choices=Kind)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    read_only = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now, help_text="Right to within a day.")

    def __str__(self) -> str:
        return self.name or self.get_kind_display()

    @staticmethod
    def digest_of(secret: str) -> str:
        # A fast hash is enough: the secret is 256 random bits, not something a person chose.
        return hashlib.sha256(secret.encode()).hexdigest()


class PendingMail(models.Model):
    """A confirmation or reset link that the SMTP server has yet to take."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    purpose = models.CharField(max_length=16)
    created_at = models.DateTimeField(default=timezone.now)
    send_at = models.DateTimeField(default=timezone.now, db_index=True)
    failures = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"A {self.purpose} link for {self.user}"
