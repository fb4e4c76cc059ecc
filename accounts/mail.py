"""Mail in text and HTML, from a pair of templates."""

from collections.abc import Mapping
from email.utils import make_msgid
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string


def compose(
    template: str, *, to: str, subject: str, context: Mapping[str, object], headers: Mapping[str, str] | None = None
) -> EmailMultiAlternatives:
    subject = " ".join(subject.split())  # It may quote a table's name, and a header is one line.
    context = {"subject": subject, **context}
    message = EmailMultiAlternatives(
        subject=subject,
        body=render_to_string(f"mail/{template}.txt", context),
        to=[to],
        headers={
            "Auto-Submitted": "auto-generated",
            # Django's own would look up, and give away, this machine's name.
            "Message-ID": make_msgid(domain=urlsplit(settings.HEISTS_PUBLIC_URL).hostname),
            **(headers or {}),
        },
    )
    message.attach_alternative(render_to_string(f"mail/{template}.html", context), "text/html")
    return message
