from contextlib import contextmanager

import pytest
from django.db import connection
from rest_framework.test import APIClient

from heists.decks.services import load_shipped_decks
from tests.support.tables import required_move

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def host():
    load_shipped_decks()
    client = APIClient()
    token = APIClient().post("/api/v1/auth/guest", {"name": "Magpie"}).json()["token"]
    client.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
    return client


@pytest.fixture
def view(host):
    body = {"ruleset": "larceny", "mode": "classic", "bots": 2, "options": {"chief": "ai"}}
    return host.post(f"/api/v1/games/{host.post('/api/v1/games', body).json()['id']}/start").json()


@contextmanager
def full_disk():
    """SQLite refuses to grow, as on a full disk, and each log entry needs more room than is left."""
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE ballast (weight)")
        grow = "INSERT INTO ballast VALUES (zeroblob(500000000))"
        cursor.execute(f"CREATE TEMP TRIGGER grow AFTER INSERT ON games_logentry BEGIN {grow}; END")
        cursor.execute("PRAGMA max_page_count = 1")
        try:
            yield
        finally:
            cursor.execute("PRAGMA max_page_count = 1073741823")
            cursor.execute("DROP TRIGGER grow")
            cursor.execute("DROP TABLE ballast")


@pytest.mark.sqlite
def test_a_full_disk_is_a_clear_503_that_changes_nothing(host, view):
    url = f"/api/v1/games/{view['id']}"
    with full_disk():
        refusal = host.post(f"{url}/moves", required_move(view), HTTP_IDEMPOTENCY_KEY="once")
        assert (refusal.status_code, refusal.json()["code"]) == (503, "storage_full")
        assert host.get(url).json() == view
        assert host.get("/healthz").status_code == 503
    assert (
        host.post(f"{url}/moves", required_move(view), HTTP_IDEMPOTENCY_KEY="once").json()["version"] > view["version"]
    )
