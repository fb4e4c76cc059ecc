import hypothesis
import pytest
from django.core.cache import cache
from rest_framework.test import APIClient

from config.celery import app as celery_app
from tests.support.server import Server

hypothesis.settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=list(hypothesis.HealthCheck)
)
hypothesis.settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture
def api():
    """A REST client that is not signed in."""
    return APIClient()


@pytest.fixture
def eager_tasks():
    """Run each Celery task where it is queued. Without this, tasks wait in a queue that nothing reads."""
    celery_app.conf.update(CELERY_TASK_ALWAYS_EAGER=True, CELERY_TASK_EAGER_PROPAGATES=True)
    yield
    celery_app.conf.update(CELERY_TASK_ALWAYS_EAGER=False, CELERY_TASK_EAGER_PROPAGATES=False)


@pytest.fixture
def rate_limits(settings, time_machine):
    """Turn the limits on, with the clock held so that no window ends mid-test. Change the rates in the result."""
    time_machine.move_to("2030-01-01T00:00:00Z", tick=False)
    settings.HEISTS_RATE_LIMITS = True
    settings.HEISTS_RATES = dict(settings.HEISTS_RATES)
    return settings.HEISTS_RATES


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real `heists serve` that tests share. To restart it or change its settings, start a `Server` of your own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
