import json
import multiprocessing
import os
import sqlite3
import stat
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from harness.server import Server, run_heists
from heists.accounts.models import User
from heists.core.backups import scratch
from tests.support.tables import LiveTable


def canonical(cell):
    """PostgreSQL keeps the keys of JSON in an order of its own."""
    try:
        return json.dumps(json.loads(cell), sort_keys=True)
    except (TypeError, ValueError):
        return cell


def rows_in(backup, folder):
    with zipfile.ZipFile(backup) as archive, closing(sqlite3.connect(archive.extract("heists.sqlite3", folder))) as db:
        names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        own = [name for name in names if name not in ("django_migrations", "sqlite_sequence")]
        return {name: {tuple(map(canonical, row)) for row in db.execute(f"SELECT * FROM {name}")} for name in own}


@pytest.mark.live
@pytest.mark.services
def test_a_backup_made_during_play_moves_to_postgresql_and_back_with_every_row(tmp_path, postgresql):
    first, second = tmp_path / "first.zip", tmp_path / "second.zip"
    with Server(tmp_path / "sqlite") as server, ThreadPoolExecutor() as pool:
        host = server.guest("Magpie 🎩")
        rival = server.guest("Pip")
        waiting = LiveTable([host, rival], bots=0)
        saving = pool.submit(server.run, "backup", first)
        while not saving.done():
            LiveTable([host]).play_to_the_end(pause=0.5)
        saving.result()
        hand = waiting.view()["table"]["hand"]
    assert stat.S_IMODE(first.stat().st_mode) == 0o600

    env = {"DATABASE_URL": postgresql.new_database()}
    run_heists(tmp_path / "postgresql", "restore", first, env=env)
    assert (tmp_path / "postgresql/secret_key").read_text() == (tmp_path / "sqlite/secret_key").read_text()
    run_heists(tmp_path / "postgresql", "backup", second, env=env)
    assert rows_in(second, tmp_path / "a") == rows_in(first, tmp_path / "b")

    with Server(tmp_path / "postgresql", env=env) as moved:
        waiting.people = [moved.client(host.token), moved.client(rival.token)]
        assert waiting.view()["table"]["hand"] == hand
        waiting.play_to_the_end()
        assert moved.guest("Odile").user["id"] != host.user["id"]


@pytest.mark.live
def test_sqlite_is_backed_up_before_a_migration_and_restoring_that_brings_it_up_to_date(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    run_heists(old, "migrate", "auth", "--skip-checks")
    assert not (old / "backups").exists()
    with closing(sqlite3.connect(old / "heists.sqlite3")) as db, db:
        db.execute("INSERT INTO auth_group (name) VALUES ('Night shift')")
    run_heists(old, "migrate", "--skip-checks")
    [backup] = (old / "backups").iterdir()
    assert "games_game" not in rows_in(backup, tmp_path)

    run_heists(new, "restore", backup)
    with closing(sqlite3.connect(new / "heists.sqlite3")) as db:
        assert ("Night shift",) in db.execute("SELECT name FROM auth_group").fetchall()
        assert db.execute("SELECT count(*) FROM games_game").fetchone() == (0,)


@pytest.mark.django_db
def test_restore_never_replaces_accounts(tmp_path):
    User.objects.create(username="magpie")
    with pytest.raises(CommandError, match="already has accounts"):
        call_command("restore", tmp_path / "backup.zip")


@pytest.mark.django_db
def test_a_file_that_is_not_a_backup_is_neither_read_nor_overwritten(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("The plan")
    for command in ("restore", "backup"):
        with pytest.raises(CommandError, match="not a Heists backup"):
            call_command(command, notes)
    assert notes.read_text() == "The plan"


@pytest.mark.django_db
@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_path_that_does_not_exist_is_named(tmp_path, command):
    with pytest.raises(CommandError, match=r"nowhere.*No such file"):
        call_command(command, tmp_path / "nowhere" / "backup.zip")


@pytest.mark.django_db
def test_a_backup_in_a_later_format_asks_for_an_upgrade(tmp_path):
    with zipfile.ZipFile(tmp_path / "later.zip", "w") as archive:
        archive.writestr("heists-backup.json", '{"format": 2, "version": "9.0", "created_at": "2040-01-01T00:00:00Z"}')
    with pytest.raises(CommandError, match=r"Heists 9\.0\. Upgrade"):
        call_command("restore", tmp_path / "later.zip")


def test_the_copy_that_a_killed_backup_left_is_found_and_deleted_and_a_live_one_is_not(tmp_path, settings):
    settings.HEISTS_DATA_DIR, elsewhere = tmp_path / "data", tmp_path / "elsewhere"
    (settings.HEISTS_DATA_DIR / ".heists-restore-old").mkdir(parents=True)
    (elsewhere / ".heists-notes").mkdir(parents=True)

    def die_in_the_middle():
        with scratch.folder_in(elsewhere) as folder:
            (folder / "heists.sqlite3").touch()
            os._exit(0)

    with scratch.folder_in(elsewhere) as live:
        killed = multiprocessing.get_context("fork").Process(target=die_in_the_middle)
        killed.start()
        killed.join()
        assert list(elsewhere.rglob("heists.sqlite3"))
        scratch.clear_abandoned()
        assert {path.name for path in elsewhere.iterdir()} == {live.name, ".heists-notes"}
    assert list(settings.HEISTS_DATA_DIR.iterdir()) == []
