"""Confirmation and reset mail. Each is a row until the SMTP server has taken it, so a restart loses none."""

import logging
from datetime import timedelta
from functools import partial

from celery import shared_task
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from heists.accounts import links, mail
from heists.accounts.models import PendingMail, User
from heists.core import throttles
from heists.core.background import LEASE, enqueue, retry_after
from heists.core.db import write_transaction

logger = logging.getLogger(__name__)

SUBJECTS = {links.Purpose.CONFIRM: "Confirm your address for Heists", links.Purpose.RESET: "Reset your Heists password"}
GIVE_UP_AFTER = timedelta(days=7)
QUEUED_IN_A_SWEEP = 16


def add(purpose: links.Purpose, *, user: User) -> None:
    """Raises a 429 if there have been too many lately."""
    # Counted by account. By address, a stranger who typed it could use up its owner's share.
    throttles.spend("account_mail", f"{purpose}:{user.pk}")
    with write_transaction():
        PendingMail.objects.filter(user=user, purpose=purpose).delete()
        pending = PendingMail.objects.create(user=user, purpose=purpose)
        transaction.on_commit(partial(enqueue, send, pending.pk, queue="llm"))


def queue_due() -> None:
    due = PendingMail.objects.filter(send_at__lte=timezone.now()).order_by("send_at")
    for pk in due.values_list("pk", flat=True)[:QUEUED_IN_A_SWEEP]:
        enqueue(send, pk, queue="llm")


@shared_task
def send(pending_id: int) -> None:
    now = timezone.now()
    row = PendingMail.objects.filter(pk=pending_id)
    with write_transaction():
        is_ours = row.filter(send_at__lte=now).update(send_at=now + LEASE)
        pending = row.select_related("user").first()
    if not is_ours or pending is None:
        return
    try:
        _mail_link(pending)
    except (OSError, ValueError) as error:
        will_retry = now < pending.created_at + GIVE_UP_AFTER
        logger.warning("Mail for user %s %s: %s", pending.user_id, "waits" if will_retry else "is given up", error)
        if will_retry:
            with write_transaction():
                row.update(send_at=timezone.now() + retry_after(pending.failures), failures=pending.failures + 1)
            return
    with write_transaction():
        row.delete()


def _mail_link(pending: PendingMail) -> None:
    """The link is made only now, so that no secret waits in a row."""
    purpose, user = links.Purpose(pending.purpose), pending.user
    if user.email and user.email_confirmed == (purpose == links.Purpose.RESET):
        days = settings.PASSWORD_RESET_TIMEOUT // 86400
        context = {"user": user, "url": links.signed(purpose, user=user), "days": days}
        occasion = f"{pending.pk}/{pending.created_at}"
        mail.send(mail.compose(purpose, to=user.email, subject=SUBJECTS[purpose], occasion=occasion, context=context))
