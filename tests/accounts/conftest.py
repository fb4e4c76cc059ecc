from urllib.parse import urlsplit

import pytest

from harness.sinks import SMTPSink


@pytest.fixture(scope="session")
def own_smtp_server():
    """Not the one that live servers write to, whose mail may arrive during any test."""
    return SMTPSink()


@pytest.fixture
def letters(settings, eager_tasks, transactional_db, own_smtp_server):
    """The mail that reaches a real SMTP server during the test."""
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_PORT = urlsplit(own_smtp_server.url).port
    own_smtp_server.messages.clear()
    return own_smtp_server.messages
