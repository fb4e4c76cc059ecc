"""Turning waits into notices. The sweep does it, so a move pays nothing for them."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from redis import RedisError

from heists.accounts.models import User
from heists.core.db import write_transaction
from heists.games.live.presence import is_at_table
from heists.games.storage.selectors import waits
from heists.notifications import timing
from heists.notifications.models import Channel, Kind, Notice, PushSubscription


def reachable(channel: str) -> QuerySet[User]:
    users = User.objects.filter(is_active=True)
    if channel == Channel.MAIL:
        return users.filter(email_confirmed=True).exclude(notice_preferences__mail=False)
    return users.filter(Exists(PushSubscription.objects.filter(user=OuterRef("pk"))))


def note_waits(*, within: timedelta | None = None) -> None:
    """Make the notices of every wait that has none yet. A warning is made now too, and dated for later."""
    now = timezone.now()
    old_enough = waits().filter(waiting_since__lte=now - min(timing.GRACE.values()))
    if within:
        old_enough = old_enough.filter(waiting_since__gte=now - within)
    notices = []
    for channel in Channel:
        noted = Notice.objects.filter(
            user=OuterRef("user"), game=OuterRef("game"), since=OuterRef("waiting_since"), channel=channel
        )
        seats = old_enough.filter(Exists(reachable(channel).filter(pk=OuterRef("user"))), ~Exists(noted))
        for user_id, game_id, since, due_at in seats.values_list("user", "game", "waiting_since", "due_at"):
            assert since is not None
            if is_at_table(game_id, user_id):
                continue  # So a live game writes no rows. If they leave without moving, a later sweep finds them.
            for kind in [Kind.YOUR_MOVE, Kind.WARNING] if due_at else [Kind.YOUR_MOVE]:
                send_at = timing.earliest(kind, channel, since=since, due_at=due_at)
                notices.append(
                    Notice(user_id=user_id, game_id=game_id, kind=kind, channel=channel, since=since, send_at=send_at)
                )
    if notices:
        with write_transaction():
            Notice.objects.bulk_create(notices, ignore_conflicts=True)


def note_game_over(*, game_id: UUID, user_ids: Iterable[int], **_: object) -> None:
    """A receiver, because only now can we tell who saw the ending. It runs once in a game."""
    absent = list(user_ids)
    with suppress(RedisError):  # The game's last move must not fail for want of knowing who is online.
        absent = [user_id for user_id in absent if not is_at_table(game_id, user_id)]
    _note(Kind.GAME_OVER, game_id, absent)


def note_pause(*, game_id: UUID, user_ids: Iterable[int], **_: object) -> None:
    """A receiver. A paused table waits on nobody, so people who play from their mail would never hear of it again."""
    _note(Kind.PAUSED, game_id, list(user_ids))


def _note(kind: Kind, game_id: UUID, user_ids: list[int]) -> None:
    now = timezone.now()
    Notice.objects.bulk_create(
        Notice(user_id=user_id, game_id=game_id, kind=kind, channel=channel, since=now, send_at=now + grace)
        for channel, grace in timing.GRACE.items()
        for user_id in reachable(channel).filter(pk__in=user_ids).values_list("pk", flat=True)
    )


def forget_ended_waits() -> None:
    lasting = waits().filter(user=OuterRef("user"), game=OuterRef("game"), waiting_since=OuterRef("since"))
    with write_transaction():
        Notice.objects.filter(~Exists(lasting), send_at=None).delete()
