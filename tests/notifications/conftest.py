from datetime import UTC, datetime, timedelta

import pytest

from heists.notifications import finding, timing
from heists.notifications.tasks import find_and_send
from tests.notifications.services import MailServer, PushService

NOON = datetime(2030, 3, 4, 12, tzinfo=UTC)


@pytest.fixture(scope="session")
def mail_server():
    return MailServer()


@pytest.fixture(autouse=True)
def smtp(settings, mail_server):
    mail_server.reset()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mail_server.port
    return mail_server


@pytest.fixture(autouse=True)
def push_service(settings):
    with PushService() as service:
        settings.HEISTS_PUSH_ORIGINS = [service.origin]
        yield service


@pytest.fixture
def later(time_machine, eager_tasks, db):
    """Holds the clock at noon UTC. `later(hours=1)` moves it on and sweeps."""
    time_machine.move_to(NOON, tick=False)

    def move_on(**span):
        time_machine.shift(timedelta(**span))
        if timedelta(**span) >= timing.ALL_WAITS_EVERY:
            finding.note_waits()
        find_and_send()

    return move_on
