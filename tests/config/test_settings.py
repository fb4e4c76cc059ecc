import re
import sqlite3
from contextlib import closing

import pytest
import yaml
from django.core.exceptions import ImproperlyConfigured

from harness.server import ROOT, run_heists
from tests.accounts.support import Browser


def test_the_default_is_one_process_on_durable_sqlite_without_debug_or_cors(read, tmp_path):
    settings = read(HEISTS_RATE_LIMITS="")
    database = settings["DATABASES"]["default"]
    assert database["NAME"].parent == (tmp_path / "data").resolve()
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(database["OPTIONS"]["init_command"])
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [2, 1]
    assert settings["CELERY_BROKER_URL"].startswith("memory://")
    assert (settings["DEBUG"], settings["HEISTS_RATE_LIMITS"]) == (False, True)
    assert not any("cors" in name for name in settings["MIDDLEWARE"])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/heists"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:port/heists"),
        ("EMAIL_URL", "imap://me:hunter2@127.0.0.1"),
        ("HEISTS_CORS_ORIGINS", "*"),
        ("HEISTS_DATA_DIR", __file__),
        ("HEISTS_EMAIL_FROM", "Game night"),
        ("HEISTS_EMBEDDINGS", "no-such-folder"),
        ("HEISTS_LLM_DAILY_CALLS", "-1"),
        ("HEISTS_LLM_TIMEOUT", "0"),
        ("HEISTS_LLM_TIMEOUT", "nan"),
        ("HEISTS_LLM_TIMEOUT", "soon"),
        ("HEISTS_OTHER_URLS", "http://den.example, 192.168.1.20"),
        ("HEISTS_PUBLIC_URL", "heists.example.org"),
        ("HEISTS_PUBLIC_URL", "https://example.org/heists"),
        ("HEISTS_RATE_LIMITS", "no"),
        ("HEISTS_SECRET_KEY", "hunter2"),
        ("HEISTS_SIGNUP", "closed"),
        ("HEISTS_THREADS", "0"),
        ("HEISTS_TRUSTED_PROXIES", "my-proxy"),
        ("OPENAI_BASE_URL", "127.0.0.1:8080"),
        ("REDIS_URL", "redis://:hunter2@"),
    ],
)
def test_a_wrong_variable_is_named_and_its_password_is_not(read, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_hosts_csrf_and_secure_cookies_follow_from_the_public_url(read):
    settings = read(HEISTS_PUBLIC_URL="https://Heists.example.org:443/")
    assert settings["CSRF_TRUSTED_ORIGINS"] == [settings["HEISTS_PUBLIC_URL"]] == ["https://heists.example.org"]
    assert "heists.example.org" in settings["ALLOWED_HOSTS"]
    assert settings["SESSION_COOKIE_SECURE"] is settings["CSRF_COOKIE_SECURE"] is True
    assert read(HEISTS_PUBLIC_URL="http://den.example:8000")["SESSION_COOKIE_SECURE"] is False


def test_a_database_url_is_unescaped_and_its_query_goes_to_the_driver(read):
    database = read(DATABASE_URL="postgres://me:p%40ss@127.0.0.1:6000/games?sslmode=require")["DATABASES"]["default"]
    assert (database["PASSWORD"], database["PORT"], database["NAME"]) == ("p@ss", 6000, "games")
    assert database["OPTIONS"]["sslmode"] == "require"


@pytest.mark.parametrize(
    ("url", "starttls", "implicit"),
    [
        ("smtp://127.0.0.1:25", False, False),
        ("smtp+tls://a:b@127.0.0.1:587", True, False),
        ("smtp+tls://a:b@127.0.0.1:465", False, True),
        ("smtp://a:b@127.0.0.1:25", True, False),
        ("smtp://a:b@127.0.0.1:25?tls=False", True, False),
        ("smtp://127.0.0.1:25/?tls=True", True, False),
        ("smtp://127.0.0.1:2465?ssl=true", False, True),
        ("smtps://127.0.0.1", False, True),
    ],
)
def test_the_mail_url_chooses_the_kind_of_tls(read, url, starttls, implicit):
    settings = read(EMAIL_URL=url)
    assert (settings["EMAIL_USE_TLS"], settings["EMAIL_USE_SSL"]) == (starttls, implicit)


@pytest.mark.parametrize("password", ["12/ab", "a#b", "a?b", "a@b:c", "[ab]"])
def test_a_password_in_a_url_may_be_pasted_as_it_is(read, password):
    login = f"me:{password}@127.0.0.1:1"
    settings = read(EMAIL_URL=f"smtps://{login}", DATABASE_URL=f"postgresql://{login}/heists")
    assert settings["EMAIL_HOST_PASSWORD"] == settings["DATABASES"]["default"]["PASSWORD"] == password


def test_an_at_sign_in_a_query_is_no_password(read):
    database = read(DATABASE_URL="postgresql://127.0.0.1:1/heists?user=me@den")["DATABASES"]["default"]
    assert (database["HOST"], database["OPTIONS"]["user"]) == ("127.0.0.1", "me@den")


def test_a_browser_signs_in_and_writes_at_each_address_with_cookies_that_it_keeps(read, settings, db):
    variables = read(HEISTS_PUBLIC_URL="https://heists.example.org", HEISTS_OTHER_URLS="http://192.168.1.20:8000/")
    for name in ("ALLOWED_HOSTS", "CSRF_TRUSTED_ORIGINS", "CSRF_COOKIE_SECURE", "SESSION_COOKIE_SECURE"):
        setattr(settings, name, variables[name])
    assert variables["HEISTS_PUBLIC_URL"] == "https://heists.example.org"

    for origin, is_secure in [("https://heists.example.org", True), ("http://192.168.1.20:8000", False)]:
        browser, headers = Browser(), {"Host": origin.partition("//")[2], "Origin": origin}
        cookies = browser.post("/api/v1/auth/guest", {"name": "Jay", "session": True}, headers=headers).cookies
        assert [bool(cookies[name]["secure"]) for name in ("heists_session", "csrftoken")] == [is_secure] * 2
        assert browser.patch("/api/v1/me", {"name": "Pip"}, headers=headers).status_code == 200


def test_compose_passes_every_setting_on():
    variables = set(re.findall(r'env\.\w+\(\s*"(\w+)"', (ROOT / "config" / "settings.py").read_text()))
    services = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())["services"]
    for name in ("web", "worker", "beat"):
        assert variables - set(services[name]["environment"]) == {"HEISTS_DATA_DIR"}  # The image sets it.


def test_the_command_reports_a_wrong_setting_in_one_line(tmp_path):
    done = run_heists(tmp_path, "serve", env={"HEISTS_SIGNUP": "closed"}, check=False)
    assert (done.returncode, done.stderr) == (
        1,
        "Heists cannot start: HEISTS_SIGNUP must be open or invite, not 'closed'.\n",
    )


def test_the_deployment_check_is_clean_under_https(tmp_path):
    (tmp_path / "index.html").touch()
    env = {"HEISTS_PUBLIC_URL": "https://heists.example.org", "HEISTS_SPA_DIR": str(tmp_path)}
    assert "no issues" in run_heists(tmp_path, "check", "--deploy", env=env).stdout
