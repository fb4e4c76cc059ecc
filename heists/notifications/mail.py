"""Notices by mail."""

import logging
import smtplib
from contextlib import suppress

from django.conf import settings
from django.core import signing
from django.core.mail import get_connection
from django.urls import reverse

from accounts import links
from accounts.mail import compose
from accounts.models import User
from heists.notifications.digest import Digest

logger = logging.getLogger(__name__)

NO_SUCH_MAILBOX = {550, 551, 553}
_SALT = "heists.notifications.unsubscribe"


class ServerDownError(Exception):
    """The SMTP server would fail for every recipient alike."""


def unsubscribe_code(user: User) -> str:
    return signing.Signer(salt=_SALT, sep=".").sign(str(user.pk))


def user_to_unsubscribe(code: str) -> User:
    try:
        return User.objects.get(pk=signing.Signer(salt=_SALT, sep=".").unsign(code))
    except (signing.BadSignature, User.DoesNotExist):
        raise links.expired() from None


def send(digest: Digest) -> None:
    """Raises ServerDownError or OSError if it is worth trying again."""
    code = unsubscribe_code(digest.user)
    message = compose(
        "notice",
        to=digest.user.email,
        subject=digest.subject,
        context={
            "lines": digest.lines,
            "settings_url": links.page("notices"),
            "unsubscribe_url": links.page("unsubscribe", code=code),
        },
        headers={  # RFC 8058
            "List-Unsubscribe": f"<{settings.HEISTS_PUBLIC_URL}{reverse('unsubscribe', args=[code])}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )
    connection = get_connection()
    try:
        connection.open()
    except OSError as error:
        raise ServerDownError(error) from error
    try:
        connection.send_messages([message])
    except smtplib.SMTPRecipientsRefused as error:
        status, _ = next(iter(error.recipients.values()))
        if status not in NO_SUCH_MAILBOX:
            raise OSError(f"The SMTP server answered {status}.") from error
        logger.warning("The SMTP server has no mailbox for user %s (%s).", digest.user.pk, status)
    finally:
        with suppress(OSError):  # A rude goodbye must not make us send the message twice.
            connection.close()
