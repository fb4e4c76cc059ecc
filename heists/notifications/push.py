"""Notices by Web Push (RFC 8030, 8291 and 8292)."""

import base64
import json
import logging
import re
import time
from email.utils import parseaddr
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, load_pem_private_key
from django.conf import settings
from py_vapid import Vapid

from heists.core.db import write_transaction
from heists.notifications.digest import Digest
from heists.notifications.models import PushKey, PushSubscription

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
KEEP_SECONDS = 24 * 3600
LINES_SHOWN = 4
PRIVATE_ENDINGS = {"arpa", "example", "home", "internal", "invalid", "lan", "local", "localdomain", "localhost", "test"}
GONE = {404, 410}
# Stricter than a URL parser, so that no two parsers can disagree about the host.
_ENDPOINT = re.compile(r"(?P<origin>https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[!-\[\]-~]*")


def is_allowed(endpoint: str) -> bool:
    """The browser names the endpoint, so without this anyone could make the server post to any address."""
    match = _ENDPOINT.fullmatch(endpoint)
    return match is not None and any(fnmatchcase(match["origin"], allowed) for allowed in settings.HEISTS_PUSH_ORIGINS)


def public_key() -> str:
    point = _key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def send(digest: Digest) -> None:
    """Push to each of the person's browsers. Raises OSError if none took it, and one may later."""
    payload = json.dumps(_payload(digest), ensure_ascii=False)
    browsers = digest.user.push_subscriptions.all()
    statuses = [_post(browser, payload) for browser in browsers if is_allowed(browser.endpoint)]
    if not any(status < 300 for status in statuses) and any(status == 429 or status >= 500 for status in statuses):
        raise OSError("No push service took the message.")


def _payload(digest: Digest) -> dict[str, str]:
    if len(digest.lines) == 1:
        return {"title": digest.subject, "body": digest.lines[0].sentence, "path": digest.lines[0].path}
    body = "\n".join(f"{line.table}: {line.sentence}" for line in digest.lines[:LINES_SHOWN])
    return {"title": digest.subject, "body": body, "path": "/"}


def _post(browser: PushSubscription, payload: str) -> int:
    # Imported here because they bring aiohttp along, which a server that never pushes need not load.
    import requests
    from pywebpush import WebPusher

    service = urlsplit(browser.endpoint)
    claims = {"aud": f"{service.scheme}://{service.netloc}", "sub": contact(), "exp": int(time.time()) + 3600}
    headers = {**_key().sign(claims), "Urgency": "high"}
    subscription = {"endpoint": browser.endpoint, "keys": {"p256dh": browser.p256dh, "auth": browser.auth}}
    with requests.Session() as session:
        session.max_redirects = 0  # A redirect could lead outside the allowed origins.
        try:
            response = WebPusher(subscription, session).send(payload, headers, KEEP_SECONDS, timeout=TIMEOUT_SECONDS)
        except requests.RequestException as error:
            # Not the error's text, which holds the endpoint's secret path.
            logger.warning("%s cannot be reached: %s", service.netloc, type(error).__name__)
            return 503
    status: int = response.status_code
    if status in GONE:
        with write_transaction():
            browser.delete()
    elif status >= 300:
        logger.warning("%s refused a push with %s.", service.netloc, status)
    return status


def contact() -> str:
    """Whom a push service may complain to."""
    sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    if _is_public(sender.rpartition("@")[2]):
        return f"mailto:{sender}"
    host = urlsplit(settings.HEISTS_PUBLIC_URL).hostname or ""
    return f"mailto:heists@{host if _is_public(host) else 'example.com'}"


def _is_public(host: str) -> bool:
    """Apple refuses a contact at `localhost`, or at any other name that the internet does not know."""
    name, _, ending = host.lower().rpartition(".")
    return bool(name) and ending[:1].isalpha() and ending not in PRIVATE_ENDINGS


def _key() -> Vapid:
    stored = PushKey.objects.filter(pk=1).first()
    if stored is None:
        fresh = Vapid()
        fresh.generate_keys()
        with write_transaction():
            stored, _ = PushKey.objects.get_or_create(pk=1, defaults={"pem": fresh.private_pem().decode()})
    # The library's own check of `sub` refuses some real addresses.
    return Vapid(load_pem_private_key(stored.pem.encode(), None), conf={"no-strict": True})
