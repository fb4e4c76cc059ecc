"""A person's own choices about notices."""

from urllib.parse import urlsplit
from uuid import UUID

from django.forms.models import model_to_dict
from django.utils import timezone

from heists.accounts.errors import bad_field
from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.core.errors import not_found
from heists.notifications import push
from heists.notifications.models import Preferences, PushSubscription

MAX_BROWSERS = 10


def update_preferences(*, user: User, **changes: object) -> Preferences:
    with write_transaction():
        preferences, _ = Preferences.objects.update_or_create(user=user, defaults=changes)
        if (preferences.quiet_from is None) != (preferences.quiet_until is None):
            raise bad_field("quiet_until", "invalid", "Quiet hours need both a start and an end.")
        if preferences.quiet_from is not None and preferences.quiet_from == preferences.quiet_until:
            raise bad_field("quiet_until", "invalid", "Quiet hours cannot start and end at the same time.")
    return preferences


def subscribe(*, user: User, endpoint: str, keys: dict[str, str]) -> PushSubscription:
    """A browser belongs to whoever subscribed it last. Past the limit, the oldest makes room."""
    if not push.is_allowed(endpoint):
        raise bad_field("endpoint", "unknown_push_service", "This server does not send to that push service.")
    with write_transaction():
        subscription, _ = PushSubscription.objects.update_or_create(
            endpoint=endpoint, defaults={"user": user, "created_at": timezone.now(), **keys}
        )
        others = user.push_subscriptions.exclude(pk=subscription.pk).order_by("-created_at")
        for oldest in others[MAX_BROWSERS - 1 :]:
            oldest.delete()
    return subscription


def unsubscribe(*, user: User, subscription_id: UUID) -> None:
    with write_transaction():
        deleted, _ = user.push_subscriptions.filter(pk=subscription_id).delete()
    if not deleted:
        raise not_found()


def export(*, user: User, **_: object) -> dict[str, object]:
    browsers = [
        {"service": urlsplit(browser.endpoint).netloc, "created_at": browser.created_at}
        for browser in user.push_subscriptions.all()
    ]
    return {"notices": {**model_to_dict(Preferences.of(user), exclude=["user"]), "push_subscriptions": browsers}}
