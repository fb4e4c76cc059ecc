"""One release's recording, opened by the current code."""

import json
import lzma
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta

from harness.server import Server, run_heists
from harness.services import find_program
from harness.sinks import http_sink
from tests.releases.stored import DATABASE, DUMP, browser, query, read_packed

MOMENT = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)")


class Recording:
    """Opened as if it had been made within the last day, so that no session, clock or idle game has run out."""

    def __init__(self, release, data_dir, postgresql_url=""):
        self.release, self.data_dir, self.url = release, data_dir, postgresql_url
        self.database, self.env = postgresql_url or data_dir, {"DATABASE_URL": postgresql_url}
        self.facts = json.loads((release / "facts.json").read_text())
        self.age = timedelta(days=(datetime.now(UTC) - datetime.fromisoformat(self.facts["recorded_at"])).days)

    def unpacked(self, name):
        return lzma.decompress((self.release / name).read_bytes())

    def from_database(self):
        if self.url:
            psql = [find_program("psql", "PostgreSQL"), "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", self.url]
            subprocess.run(psql, input=self.unpacked(DUMP), stdout=subprocess.DEVNULL, check=True)
        else:
            (self.data_dir / DATABASE).write_bytes(self.unpacked(f"{DATABASE}.xz"))
        shutil.copyfile(self.release / "secret_key", self.data_dir / "secret_key")
        self.bring_up_to_today()

    def from_backup(self):
        run_heists(self.data_dir, "restore", self.release / "backup.zip", env=self.env)
        self.bring_up_to_today()

    def bring_up_to_today(self):
        # The columns that later migrations added hold no recorded time.
        (original := self.data_dir / "original").mkdir()
        (original / DATABASE).write_bytes(self.unpacked(f"{DATABASE}.xz"))
        for table, column in time_columns(original) & time_columns(self.database):
            days = f"'{self.age.days} days'"
            in_sqlite = f'date(substr("{column}", 1, 10), {days}) || substr("{column}", 11)'
            moved = f"\"{column}\" + {self.age.days} * interval '24 hours'" if self.url else in_sqlite
            query(self.database, f'UPDATE "{table}" SET "{column}" = {moved}')
        origins = f"'{self.facts['push_origin']}', '{http_sink().url}'"
        query(self.database, f"UPDATE notifications_pushsubscription SET endpoint = replace(endpoint, {origins})")
        if "mail_owed_to" in self.facts:  # Its next try may be minutes away.
            query(self.database, "UPDATE accounts_pendingmail SET send_at = created_at")

    def served(self):
        """What the release answered, by reader and path, with the same changes as the database has had."""

        def moved(value):
            if isinstance(value, dict):
                return {key: moved(item) for key, item in value.items()}
            if isinstance(value, list):
                return [moved(item) for item in value]
            if isinstance(value, str) and MOMENT.fullmatch(value):
                return datetime.fromisoformat(value) + self.age
            return value.replace(self.facts["push_origin"], http_sink().url) if isinstance(value, str) else value

        return moved(read_packed(self.release / "served.json.xz"))

    @contextmanager
    def serving(self):
        with Server(self.data_dir, env=self.env) as server, ExitStack() as stack:
            people = {name: server.client(token) for name, token in self.facts["tokens"].items()}
            people |= {name: browser(server, cookies) for name, cookies in self.facts["cookies"].items()}
            people |= {key: server.client(self.facts[key]) for key in ("api_token", "read_only_token")}
            people["anyone"] = server.client()
            yield {name: stack.enter_context(client) for name, client in people.items()}
            assert "Traceback" not in server.log


def time_columns(database):
    if isinstance(database, str):
        sql = "SELECT table_name, column_name FROM information_schema.columns"
        sql += " WHERE table_schema = 'public' AND data_type = 'timestamp with time zone'"
    else:
        sql = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        sql += " WHERE t.type = 'table' AND lower(c.type) = 'datetime'"
    return set(map(tuple, query(database, sql)))
