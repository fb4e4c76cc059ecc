"""Mail in text and HTML: writing it from a pair of templates, and handing it to the SMTP server."""

import logging
import re
import smtplib
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives, get_connection
from django.template.loader import render_to_string
from django.utils.crypto import salted_hmac

from heists.core import text

logger = logging.getLogger(__name__)

# A 550 alone may as well mean that the relay refuses us. RFC 3463's codes tell the two apart, or else its words do.
_STATUS = re.compile(r"5\.\d{1,3}\.\d{1,3}\b")
_NO_MAILBOX_STATUSES = {"5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"}
_NO_MAILBOX_WORDS = re.compile("no such|unknown user|user unknown|does not exist|mailbox not found|unroute?able")


class ServerDownError(OSError):
    """The SMTP server would fail for every recipient alike."""


def compose(
    template: str,
    *,
    to: str,
    subject: str,
    occasion: str,
    context: Mapping[str, object],
    headers: Mapping[str, str] | None = None,
) -> EmailMultiAlternatives:
    """`occasion` names the rows that the mail is sent for, and gives it its Message-ID.

    A crash after the SMTP server has taken a mail, and before that is recorded, sends it again. The copy has the same
    Message-ID, by which a mailbox can drop it.
    """
    name = salted_hmac("heists.accounts.mail", f"{template}/{to}/{occasion}", algorithm="sha256").hexdigest()[:32]
    subject = text.printable(subject)  # It may quote a table's name.
    context = {"subject": subject, **context}
    message = EmailMultiAlternatives(
        subject=subject,
        body=render_to_string(f"mail/{template}.txt", context),
        to=[to],
        headers={
            "Auto-Submitted": "auto-generated",
            # Django's own would look up, and give away, this machine's name.
            "Message-ID": f"<{name}@{urlsplit(settings.HEISTS_PUBLIC_URL).hostname}>",
            **(headers or {}),
        },
    )
    message.attach_alternative(render_to_string(f"mail/{template}.html", context), "text/html")
    return message


def send(message: EmailMultiAlternatives) -> None:
    """Raises OSError if it is worth trying again, which it is unless the address does not exist."""
    connection = get_connection()
    try:
        try:
            connection.open()
        except OSError as error:
            raise ServerDownError(error) from error
        connection.send_messages([message])
    except smtplib.SMTPRecipientsRefused as error:
        code, words = next(iter(error.recipients.values()))
        answer = words.decode(errors="replace")
        if code < 500 or not _says_no_mailbox(answer.lower()):
            raise OSError(f"The SMTP server answered {code} {answer}") from error
        logger.warning("Mail was dropped, since its address does not exist: %s %s", code, answer)
    finally:
        with suppress(OSError):  # A rude goodbye must not make us send the message twice.
            connection.close()


def _says_no_mailbox(answer: str) -> bool:
    if "sender" in answer:
        return False
    status = _STATUS.match(answer)
    return status[0] in _NO_MAILBOX_STATUSES if status else bool(_NO_MAILBOX_WORDS.search(answer))
