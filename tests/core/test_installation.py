"""The data folder on a first run, without its key, and when it cannot be written."""

import errno
import os
import sqlite3
import stat

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from harness.server import run_heists
from heists.accounts.models import User
from heists.core import secret_key
from heists.core.serving import startup
from tests.accounts.support import Browser, register, signed_in_browser


@pytest.fixture
def keyless(settings, tmp_path, db):
    """As the settings are when they find no key. It gives the key file's path."""
    settings.HEISTS_DATA_DIR, settings.HEISTS_SECRET_KEY_IS_KEPT = tmp_path, False
    settings.SECRET_KEY = "first" * 10
    return tmp_path / "secret_key"


def test_the_first_run_keeps_its_key_for_its_owner_alone(keyless, settings):
    secret_key.settle()
    assert keyless.read_text() == settings.SECRET_KEY
    assert stat.S_IMODE(keyless.stat().st_mode) == 0o600


def test_processes_that_start_together_agree_on_one_key(keyless, settings):
    keyless.write_text("the other's key")
    secret_key.settle()
    assert settings.SECRET_KEY == keyless.read_text() == "the other's key"


def test_a_lost_key_stops_the_start_and_is_not_replaced(keyless):
    User.objects.create_guest("Magpie")
    with pytest.raises(CommandError, match=r"secret_key is missing.*heists newkey"):
        startup.prepare_database()
    assert not keyless.exists()


def test_a_new_key_keeps_guests_signed_in_and_accounts_sign_in_again(keyless, settings):
    guest = Browser()
    guest.post("/api/v1/auth/guest", {"name": "Magpie", "session": True})
    register("odile")
    account = signed_in_browser("odile")
    settings.SECRET_KEY = "second" * 10

    call_command("newkey")

    assert keyless.read_text() == settings.SECRET_KEY
    assert guest.get("/api/v1/me").json()["name"] == "Magpie"
    assert account.get("/api/v1/me").status_code == 401


def test_a_key_that_is_not_lost_is_never_replaced(settings):
    settings.HEISTS_SECRET_KEY_IS_KEPT = True
    with pytest.raises(CommandError, match="has its secret key"):
        call_command("newkey")


@pytest.mark.live
def test_an_admin_can_be_made_before_the_server_has_ever_run(tmp_path):
    account = ["--no-input", "--username", "odile", "--email", "odile@example.com"]
    assert "created" in run_heists(tmp_path, "createsuperuser", *account).stdout
    assert (tmp_path / "secret_key").exists()


@pytest.mark.live
def test_a_command_that_cannot_use_the_database_says_so_in_a_line(tmp_path):
    (tmp_path / "heists.sqlite3").write_text("The plan" * 100)
    done = run_heists(tmp_path, "clearsessions", check=False)
    assert done.returncode == 1
    assert done.stderr.endswith("heists.sqlite3): file is not a database\n")
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("error", [PermissionError(errno.EACCES, "denied"), OperationalError("unable to open")])
def test_a_data_folder_that_cannot_be_written_is_named(monkeypatch, settings, error):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # Root may write anywhere.
    assert startup.explain(error).startswith(f"Cannot write to {settings.HEISTS_DATA_DIR}. ")


def test_a_full_disk_is_named_even_when_another_error_follows_from_it():
    full, later = sqlite3.OperationalError("full"), OperationalError("no such savepoint")
    full.sqlite_errorname, later.__context__ = "SQLITE_FULL", full
    assert startup.explain(later).startswith("The disk is full.")
