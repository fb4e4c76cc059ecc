"""Notices by mail."""

from django.conf import settings
from django.core import signing
from django.urls import reverse

from heists.accounts import links, mail
from heists.accounts.models import User
from heists.notifications.digest import Digest

_SALT = "heists.notifications.unsubscribe"


def unsubscribe_code(user: User) -> str:
    return signing.Signer(salt=_SALT, sep=".").sign(str(user.pk))


def user_to_unsubscribe(code: str) -> User:
    try:
        return User.objects.get(pk=signing.Signer(salt=_SALT, sep=".").unsign(code))
    except (signing.BadSignature, User.DoesNotExist):
        raise links.expired() from None


def send(digest: Digest) -> None:
    """Raises OSError if it is worth trying again."""
    code = unsubscribe_code(digest.user)
    message = mail.compose(
        "notice",
        to=digest.user.email,
        subject=digest.subject,
        occasion=digest.occasion,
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
    mail.send(message)
