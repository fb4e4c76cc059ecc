"""Sending what is due: one message for each person and channel, checked against the game just before it goes."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from heists.accounts.mail import ServerDownError
from heists.accounts.models import User
from heists.core.background import LEASE, retry_after
from heists.core.db import write_transaction
from heists.games.live.presence import is_at_table
from heists.games.storage.selectors import waits
from heists.notifications import finding, mail, push, timing
from heists.notifications.digest import Digest, Item
from heists.notifications.models import Channel, Kind, Notice, Preferences

logger = logging.getLogger(__name__)

SENDERS: dict[str, Callable[[Digest], None]] = {Channel.MAIL: mail.send, Channel.PUSH: push.send}
PEOPLE_IN_A_CLAIM = 200
WHILE_AT_THE_TABLE = timedelta(minutes=1)


def claim_due(channel: str) -> UUID | None:
    """Reserve due notices for one task. If that task is lost, they fall due again when the lease ends."""
    now = timezone.now()
    unsettled = Notice.objects.filter(channel=channel, send_at__isnull=False)
    people = list(unsettled.filter(send_at__lte=now).values_list("user", flat=True).distinct()[:PEOPLE_IN_A_CLAIM])
    if not people:
        return None
    claim = uuid4()
    rides_along = Q(claim=None) & ~Q(kind=Kind.WARNING)
    with write_transaction():
        unsettled.filter(Q(send_at__lte=now) | rides_along, user__in=people).update(claim=claim, send_at=now + LEASE)
    return claim


def deliver(*, channel: str, claim: UUID) -> None:
    claimed = Notice.objects.filter(claim=claim, send_at__isnull=False)
    for user in User.objects.filter(pk__in=claimed.values("user")).order_by("pk"):
        theirs = claimed.filter(user=user)
        with write_transaction():
            if not theirs.update(send_at=timezone.now() + LEASE):
                continue  # The lease ran out while this task waited, and another has them.
        try:
            _deliver_to(user, channel, theirs)
        except ServerDownError as error:
            # Everyone else would wait out the same timeout, and hold a worker meanwhile.
            logger.warning("Mail waits for the SMTP server: %s", error)
            _retry_later(claimed)
            return
        except OSError as error:
            logger.warning("A notice by %s for user %s will be tried again: %s", channel, user.pk, error)
            _retry_later(theirs)
        except Exception:
            logger.exception("A notice by %s for user %s failed.", channel, user.pk)
            _retry_later(theirs)


def _deliver_to(user: User, channel: str, notices: QuerySet[Notice]) -> None:
    now = timezone.now()
    preferences = Preferences.of(user)
    is_reachable = finding.reachable(channel).filter(pk=user.pk).exists()
    quiet = timing.quiet_hold(preferences, now=now)
    deadlines = {(seat.game_id, seat.waiting_since): seat.due_at for seat in waits().filter(user=user)}

    items: list[Item] = []
    look_again: dict[int, datetime] = {}  # Whatever is left out of this is settled.
    for notice in notices.select_related("game").order_by("since", "pk"):
        wait = (notice.game_id, notice.since)
        due_at = deadlines.get(wait)
        if notice.kind in (Kind.YOUR_MOVE, Kind.WARNING) and wait not in deadlines:
            _forget_wait(notice)
            continue
        if notice.kind == Kind.PAUSED and notice.game.status != "paused":
            continue
        if not (is_reachable and preferences.wants(notice.kind)):
            continue
        earliest = timing.earliest(notice.kind, channel, since=notice.since, due_at=due_at)
        if is_at_table(notice.game_id, user.pk):
            if notice.kind != Kind.GAME_OVER:
                look_again[notice.pk] = max(earliest, now + WHILE_AT_THE_TABLE)
        elif quiet:
            look_again[notice.pk] = max(earliest, now + quiet)
        elif notice.kind == Kind.WARNING and earliest > now:
            look_again[notice.pk] = earliest  # The host has given more time.
        else:
            items.append(Item(notice, due_at, earliest))

    if any(item.earliest <= now for item in items):
        SENDERS[channel](Digest.of(user, items))
    else:
        look_again |= {item.notice.pk: item.earliest for item in items}
    _release(notices, look_again)


def _forget_wait(notice: Notice) -> None:
    """They have moved. If they take the move back the same wait resumes, and the sweep then starts afresh."""
    with write_transaction():
        Notice.objects.filter(
            user=notice.user_id, game=notice.game_id, since=notice.since, channel=notice.channel
        ).delete()


def _release(notices: QuerySet[Notice], look_again: dict[int, datetime]) -> None:
    with write_transaction():
        for pk, send_at in look_again.items():
            notices.filter(pk=pk).update(claim=None, send_at=send_at)
        notices.update(claim=None, send_at=None)


def _retry_later(notices: QuerySet[Notice]) -> None:
    now = timezone.now()
    with write_transaction():
        for failures in set(notices.values_list("failures", flat=True)):
            later = now + retry_after(failures)
            notices.filter(failures=failures).update(claim=None, send_at=later, failures=F("failures") + 1)
