from functools import partial

from celery import shared_task
from django.conf import settings
from django.db import transaction

from accounts import links, mail
from accounts.models import User
from heists.core import throttles
from heists.core.background import enqueue

SUBJECTS: dict[links.Purpose, str] = {
    "confirm": "Confirm your address for Heists",
    "reset": "Reset your Heists password",
}


def queue_letter(purpose: links.Purpose, *, user: User) -> None:
    """Raises a 429 if there have been too many lately."""
    # Counted by account. By address, a stranger who typed it could use up its owner's share.
    throttles.spend("letter", f"{purpose}:{user.pk}")
    transaction.on_commit(partial(enqueue, send_letter, purpose, user.pk, queue="llm"))


@shared_task(autoretry_for=(OSError,), retry_backoff=15, max_retries=6)
def send_letter(purpose: links.Purpose, user_id: int) -> None:
    """The link is made here, so that no secret waits in the broker."""
    user = User.objects.filter(pk=user_id, email_confirmed=purpose == "reset").exclude(email="").first()
    if user is None:
        return
    context = {"user": user, "url": links.signed(purpose, user=user), "days": settings.PASSWORD_RESET_TIMEOUT // 86400}
    mail.compose(purpose, to=user.email, subject=SUBJECTS[purpose], context=context).send()
