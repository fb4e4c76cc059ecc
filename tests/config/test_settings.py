import runpy
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment
from tests.support.server import ROOT, run_heists


@pytest.fixture
def read(monkeypatch, tmp_path):
    """Reads the settings file anew under the given variables."""

    def read(**variables):
        for name, value in {"HEISTS_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": "", **variables}.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(ROOT / "config" / "settings.py"))

    return read


def test_the_default_is_one_process_on_durable_sqlite_without_debug_or_cors(read, tmp_path):
    settings = read(HEISTS_RATE_LIMITS="")
    database = settings["DATABASES"]["default"]
    assert database["NAME"].parent == (tmp_path / "data").resolve()
    assert "synchronous=FULL" in database["OPTIONS"]["init_command"]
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
    ],
)
def test_the_mail_url_chooses_the_kind_of_tls(read, url, starttls, implicit):
    settings = read(EMAIL_URL=url)
    assert (settings["EMAIL_USE_TLS"], settings["EMAIL_USE_SSL"]) == (starttls, implicit)


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    path = tmp_path / "secret_key"
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(lambda _: environment.secret_key("HEISTS_SECRET_KEY", path), range(8)))
    assert keys == {path.read_text()}
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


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
