"""Passwords for mail and Redis travel only to a server whose certificate holds."""

import asyncio
import ssl
import subprocess
import threading
from types import SimpleNamespace

import pytest
from aiosmtpd.smtp import SMTP, AuthResult
from kombu import Connection

from config import environment
from heists.accounts import mail

PASSWORD = "1/two#three?@four"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    path = tmp_path_factory.mktemp("tls") / "loopback.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", path.with_suffix(".key")]
    name = ["-subj", "/CN=loopback", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", "req", "-x509", *key, *name, "-out", path], check=True, capture_output=True)
    return path


@pytest.fixture
def relay(certificate):
    """Starts an SMTP server that would take a password in the clear too, and gives its port and what it heard."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, certificate.with_suffix(".key"))
    loop, heard = asyncio.new_event_loop(), []

    def authenticator(server, session, envelope, mechanism, login):
        heard.append(login.password.decode())
        return AuthResult(success=True)

    def start(tls):
        options = {"tls_context": context if tls == "starttls" else None, "auth_require_tls": False, "loop": loop}
        listening = loop.create_server(
            lambda: SMTP(object(), hostname="localhost", authenticator=authenticator, **options),
            "127.0.0.1",
            0,
            ssl=context if tls == "from_the_start" else None,
        )
        port = loop.run_until_complete(listening).sockets[0].getsockname()[1]
        threading.Thread(target=loop.run_forever, daemon=True).start()
        return SimpleNamespace(port=port, heard=heard)

    yield start
    loop.call_soon_threadsafe(loop.stop)


@pytest.mark.parametrize(
    ("scheme", "tls", "is_trusted"),
    [
        ("smtp", "starttls", True),
        ("smtps", "from_the_start", True),
        ("smtp", "starttls", False),
        ("smtps", "from_the_start", False),
        ("smtp", "none", False),
    ],
)
def test_a_mail_password_goes_only_over_verified_tls(
    read, relay, certificate, monkeypatch, settings, scheme, tls, is_trusted
):
    server = relay(tls)
    for name, value in read(EMAIL_URL=f"{scheme}://me@example.com:{PASSWORD}@127.0.0.1:{server.port}").items():
        if name.startswith("EMAIL_"):
            setattr(settings, name, value)
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    message = mail.compose("reset", to="odile@example.com", subject="Reset", occasion="1", context={})

    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        mail.send(message)
    else:
        with pytest.raises(mail.ServerDownError, match=r"STARTTLS|CERTIFICATE_VERIFY_FAILED"):
            mail.send(message)

    assert server.heard == ([PASSWORD] if is_trusted else [])


def test_celery_checks_the_certificate_of_redis(relay, monkeypatch):
    monkeypatch.setenv("REDIS_URL", f"rediss://:{PASSWORD}@127.0.0.1:{relay('from_the_start').port}/0")
    with Connection(environment.redis("REDIS_URL")) as broker, pytest.raises(Exception, match="CERTIFICATE_VERIFY"):
        broker.ensure_connection(max_retries=0)
