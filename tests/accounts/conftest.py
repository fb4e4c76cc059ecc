import pytest

from tests.support.sinks import smtp_sink


@pytest.fixture
def letters(settings, eager_tasks, transactional_db):
    """The mail that reaches a real SMTP server during the test."""
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    smtp_sink().messages.clear()
    return smtp_sink().messages
