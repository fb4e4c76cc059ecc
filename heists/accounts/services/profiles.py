"""Editing, downloading and deleting an account."""

from typing import cast

from django.utils import timezone

from heists.accounts import signals
from heists.accounts.credentials import all_sessions_group, close_sockets
from heists.accounts.models import User
from heists.accounts.services import tokens
from heists.core import throttles
from heists.core.db import write_transaction

EXPORTED_FIELDS = (
    "username", "name", "email", "email_confirmed", "avatar", "time_zone", "is_guest", "date_joined", "last_login",
)  # fmt: skip


def update(*, user: User, **changes: str) -> None:
    for field, value in changes.items():
        setattr(user, field, value)
    with write_transaction():
        user.save(update_fields=list(changes))
        if changes.keys() & {"name", "avatar"}:
            signals.profile_changed.send(User, user=user)


def bring_along(*, guest: User, user: User) -> None:
    """A guest is signing in to an account. What they did alone goes with them, and the rest stays the guest's."""
    with write_transaction():
        both = User.objects.select_for_update(no_key=True).filter(pk__in=[guest.pk, user.pk]).order_by("pk")
        if guest in [one for one in both if one.is_guest]:
            signals.guest_signing_in.send(User, guest=guest, user=user)


def export(*, user: User) -> dict[str, object]:
    throttles.spend("export", f"user:{user.pk}")  # It reads every game that they have played.
    data: dict[str, object] = {
        "exported_at": timezone.now(),
        "account": {field: getattr(user, field) for field in EXPORTED_FIELDS},
        "tokens": list(user.tokens.values("kind", "name", "read_only", "created_at", "used_at")),
    }
    for _, sections in signals.exporting.send(User, user=user):
        data |= cast("dict[str, object]", sections)
    return data


def shut_out(*, user: User) -> None:
    """Revoke every token and close every socket."""
    with write_transaction():
        tokens.revoke(tokens=user.tokens.all())
        close_sockets(all_sessions_group(user.pk))


def delete(*, user: User) -> None:
    with write_transaction():
        signals.deleting.send(User, user=user)
        shut_out(user=user)
        user.delete()
