import errno
import gzip
import re
from unittest import mock

import pytest
from django.core.checks import run_checks
from django.db import OperationalError, connection


@pytest.fixture
def bundle(settings, tmp_path):
    settings.HEISTS_SPA_DIR = tmp_path
    (tmp_path / "index.html").write_text("<!doctype html>the app")
    (tmp_path / "sw.js").write_text("worker")
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets" / "index-CuATdud0.js").write_text("script " * 100)
    (tmp_path / "assets" / "index-CuATdud0.js.gz").write_bytes(gzip.compress(b"script " * 100))


@pytest.mark.django_db
def test_healthz_answers_200_only_while_the_database_does(client):
    def refuse(*args):
        raise OperationalError("gone")

    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(refuse):
        assert client.get("/healthz").status_code == 503


@pytest.mark.django_db
@pytest.mark.parametrize("host", ["10.0.0.7:8000", "[fd00::7]", "heists_web_1", ""])
def test_healthz_answers_whatever_the_host(client, host):
    assert client.get("/healthz", headers={"Host": host}).status_code == 200


@pytest.mark.django_db
@pytest.mark.sqlite
def test_healthz_fails_while_the_disk_is_full(client):
    with mock.patch("tempfile.TemporaryFile", side_effect=OSError(errno.ENOSPC, "No space left")):
        assert client.get("/healthz").json()["code"] == "storage_full"
    assert client.get("/healthz").status_code == 200


def test_the_server_tells_its_public_address(client, settings):
    settings.HEISTS_PUBLIC_URL = "http://192.168.1.20:8000"
    assert client.get("/api/v1/server").json()["public_url"] == "http://192.168.1.20:8000"


@pytest.mark.parametrize("path", ["/", "/t/9b0f", "/join/K7M2QXRT", "/account/settings"])
def test_any_screen_gets_the_app_and_a_csrf_cookie(bundle, client, path):
    response = client.get(path)
    assert response.content == b"<!doctype html>the app"
    assert response["Cache-Control"] == "no-cache"
    assert "csrftoken" in response.cookies


@pytest.mark.parametrize("path", ["/api/v1/nothing", "/api/v1/server/", "/assets/gone-12345678.js", "/icons/gone.svg"])
def test_a_missing_route_or_file_is_a_404_and_not_the_app(bundle, client, path):
    response = client.get(path)
    assert (response.status_code, response["Content-Type"]) == (404, "application/problem+json")


def test_hashed_assets_are_compressed_and_kept_for_good_and_other_files_are_not_kept(bundle, client):
    asset = client.get("/assets/index-CuATdud0.js", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(asset.getvalue()) == b"script " * 100
    assert "immutable" in asset["Cache-Control"]
    assert "immutable" not in client.get("/sw.js")["Cache-Control"]


def test_a_missing_bundle_is_explained_on_the_page_and_by_a_check(client, settings, tmp_path):
    settings.HEISTS_SPA_DIR = tmp_path
    assert b"scripts/setup" in client.get("/").content
    assert "heists.W001" in [message.id for message in run_checks(tags=["staticfiles"])]


@pytest.mark.parametrize("path", ["/", "/api/v1/docs", "/api/v1/server", "/admin/", "/sw.js"])
def test_the_content_security_policy_allows_nothing_inline_or_foreign(bundle, client, path):
    directives = dict(part.split(maxsplit=1) for part in client.get(path)["Content-Security-Policy"].split("; "))
    assert directives["default-src"] == "'self'"
    assert set(" ".join(directives.values()).split()) <= {"'self'", "'none'", "data:", "blob:"}


def test_an_unknown_host_is_told_which_setting_to_change(client):
    response = client.get("/api/v1/server", headers={"Host": "elsewhere.example"})
    assert response.status_code == 400
    assert "HEISTS_PUBLIC_URL" in response.json()["detail"]


@pytest.mark.parametrize("path", ["/api/v1/decks?ruleset=a%00", "/api/v1/invites/a%00"])
def test_a_nul_in_the_address_is_a_400(client, path):
    assert client.get(path).status_code == 400


def test_cors_lets_in_only_the_listed_origins_and_never_with_cookies(client, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://friend.example"]
    settings.MIDDLEWARE = ["corsheaders.middleware.CorsMiddleware", *settings.MIDDLEWARE]

    def preflight(origin):
        return client.options("/api/v1/games", headers={"Origin": origin, "Access-Control-Request-Method": "POST"})

    allowed = preflight("https://friend.example")
    assert "idempotency-key" in allowed["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in allowed
    assert "Access-Control-Allow-Origin" not in preflight("https://stranger.example")


def test_the_api_browser_needs_nothing_that_the_policy_refuses(client):
    page = client.get("/api/v1/docs").text
    assert not re.search(r"<style|<script>|style=", page)
    assert {client.get(url).status_code for url in re.findall(r'(?:href|src)="(.+?)"', page)} == {200}
