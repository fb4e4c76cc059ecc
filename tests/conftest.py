import os

import hypothesis
import pytest
from django.conf import settings as django_settings
from django.core.cache import cache
from rest_framework.test import APIClient

from config.celery import app as celery_app
from harness.server import Server
from harness.services import PostgreSQL, Redis

hypothesis.settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=list(hypothesis.HealthCheck)
)
hypothesis.settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--faults", type=int, default=8, help="How many faults the fault run injects. Default: 8.")
    parser.addoption("--packaging", action="store_true", help="Also build and install the package, from the network.")


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        if item.get_closest_marker("real_llm"):
            return bool(os.environ.get("HEISTS_TEST_LLM_URL"))
        if _is_postgresql():  # That run repeats only the tests that use the database.
            return _uses_database(item)
        if item.get_closest_marker("postgresql"):
            return False
        return config.getoption("packaging") or not item.get_closest_marker("packaging")

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)
    if os.environ.get("CI"):
        # A browser can stumble on a busy machine. Any other second try could hide a lost move.
        for item in items:
            if item.get_closest_marker("browser"):
                item.add_marker(pytest.mark.flaky(reruns=1))


def _is_postgresql():
    return "postgresql" in django_settings.DATABASES["default"]["ENGINE"]


def _uses_database(item):
    wanted = item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)
    return bool(wanted) and not item.get_closest_marker("sqlite")


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """Each test process has a database server of its own, or a file of its own, so no name needs a suffix."""
    if _is_postgresql():
        database = django_settings.DATABASES["default"]
        database.update(HOST="127.0.0.1", PORT=request.getfixturevalue("postgresql").port)
        del database["OPTIONS"]["host"]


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


@pytest.fixture(scope="session")
def postgresql():
    """A PostgreSQL server that tests share. `new_database()` gives the URL of an empty database on it."""
    with PostgreSQL() as running:
        yield running


@pytest.fixture
def redis():
    with Redis() as running:
        yield running
