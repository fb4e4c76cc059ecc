"""Record what this version stores, for every later version to open: `python -m tests.releases.record`.

Run it once for each release. A recording is never made again. Nothing is written unless the logs hold every type of
event and every table of the database has a row. Add whatever is new to `tables.py` or `keepsakes.py`.
"""

import json
import lzma
import re
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from harness.server import Server, run_heists
from harness.services import PostgreSQL, find_program
from harness.sinks import SMTPSink, http_sink
from harness.waiting import wait_until
from heists import __version__
from heists.rules.larceny.specialists import SPECIALISTS
from heists.rules.registry import RULESETS
from tests.notifications.services import Browser
from tests.releases import keepsakes
from tests.releases.players import send
from tests.releases.stored import (
    DATABASE,
    DUMP,
    ERASED,
    FOLDER,
    browser,
    curators_rows,
    query,
    stored_part,
    todays_examples,
    write_packed,
)
from tests.releases.tables import fill_the_logs, lay_tables
from tests.support.tables import LiveTable

PASSWORD = "a recorded password"
UNREACHED = "wren@example.com"
# Django's own, which only the admin's pages fill.
MAY_BE_EMPTY = {"accounts_user_groups", "accounts_user_user_permissions", "django_admin_log"}
CURATED = "kind,title,text,tags,action\ncatch,A Curated Door,Shut.,lock,\n" + "".join(
    f"fix,Curated {specialist.key} {number},Opens most arguments.,force,{specialist.key}\n"
    for specialist in SPECIALISTS.values()
    for number in range(1, 5)
)


class Relay(SMTPSink):
    """It puts one address off, so that its mail is still a row."""

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802 (aiosmtpd's name)
        if address == UNREACHED:
            return "451 4.3.0 Try again later"
        envelope.rcpt_tos.append(address)
        return "250 OK"


def sign_up(server, relay):
    """An account with all its settings, guests with tokens, and a guest in a browser."""
    anyone = server.client()
    account = send(anyone, "auth/register", {"username": "Magpie", "password": PASSWORD, "email": "magpie@example.com"})
    host = server.client(account["token"])
    letter = wait_until(lambda: relay.messages, "the confirmation mail")[0].get_body(["plain"]).get_content()
    send(anyone, "auth/confirm-email", {"code": re.search(r"/confirm#(\S+)", letter)[1]})
    send(host, "me", {"time_zone": "Europe/Paris"}, "PATCH")
    send(host, "me/notices", {"warning": False, "quiet_from": "23:00", "quiet_until": "06:30"}, "PATCH")
    send(host, "me/push-subscriptions", Browser(f"{http_sink().url}/push/magpie").subscription)
    send(anyone, "auth/register", {"username": "Wren", "password": PASSWORD, "email": UNREACHED})

    people = {"Magpie": host, "Odile": server.guest("Odile"), "Bertrand": browser(server)}
    people |= {name: server.guest(name) for name in ("Quentin", "Zoë")}
    send(people["Bertrand"], "auth/guest", {"name": "Bertrand", "session": True})
    facts = {
        "username": "Magpie",
        "password": PASSWORD,
        "tokens": {"Magpie": account["token"]} | {name: people[name].token for name in ("Odile", "Quentin", "Zoë")},
        "cookies": {
            "Bertrand": {key: value for key, value in people["Bertrand"].cookies.items() if key != "csrftoken"}
        },
        "api_token": send(host, "me/tokens", {"name": "Script"})["token"],
        "read_only_token": send(host, "me/tokens", {"name": "Scoreboard", "read_only": True})["token"],
        "seat_link": send(people["Odile"], "me/seat-link")["url"].partition("#")[2],
        "mail_owed_to": UNREACHED,
        "push_origin": http_sink().url,
    }
    return people, facts


def describe(tables, people):
    """Each game's id, status and people, and each reader's paths."""
    games, paths = {}, {name: ["me"] for name in people} | {"anyone": []}
    paths["Magpie"] += ["me/notices", "me/push-subscriptions", "notices/push-key"]
    for label, table in tables.items():
        names = [name for name, person in people.items() if person in table.people]
        games[label] = {"id": table.id, "people": names}
        if not names:
            continue
        view = table.settle().view()
        games[label]["status"] = view["status"]
        if expected := {"running": "playing", "finished": "finished"}.get(label.split()[0]):
            assert view["status"] == expected, f"{label} is {view['status']}"
        for name in names:
            paths[name] += [table.path, f"{table.path}/log", f"{table.path}/chat"]
        paths["Magpie"].append(f"{table.path}/reactions")
        if not view["sealed"]:
            paths["anyone"] += [f"watch/{view['watch_code']}", f"watch/{view['watch_code']}/chat"]
        if view["status"] == "finished":
            paths["Magpie"].append(f"{table.path}/replay")
        if view["replay_code"]:
            paths["anyone"].append(f"replays/{view['replay_code']}")
        if view["rematch"] and view["rematch"]["id"] not in [other.id for other in tables.values()]:
            games["rematch"] = {"id": view["rematch"]["id"], "people": names, "status": "lobby"}
            paths["Magpie"].append(f"games/{view['rematch']['id']}")
    return games, paths


def export_decks(server, folder):
    folder.mkdir()
    for ruleset in RULESETS:
        for suffix in ("csv", "xlsx"):
            server.run("decks", "export", folder / f"{ruleset}.{suffix}", "--ruleset", ruleset)
        cards = server.run("decks", "check", folder / f"{ruleset}.csv", "--ruleset", ruleset).stdout
        write_packed(folder / f"{ruleset}.json.xz", json.loads(cards))


def play(server, people):
    """The games, and each reader's paths."""
    tables = lay_tables(people)
    makers = keepsakes.cards_and_decks, keepsakes.variants, keepsakes.solo, keepsakes.a_night, keepsakes.an_audience
    kept = [make(people, tables) for make in makers]
    kept.append(keepsakes.an_erasure_and_a_claim(people, tables, server.guest(ERASED), server.guest("Odile")))
    fill_the_logs(people, tables)
    games, paths = describe(tables, people)
    for more in kept:
        for name in more:
            paths[name] += more[name]
    return games, paths


def empty_tables(data_dir):
    names = {name for (name,) in query(data_dir, "SELECT name FROM sqlite_master WHERE type = 'table'")} - MAY_BE_EMPTY
    return sorted(name for name in names if not query(data_dir, f"SELECT 1 FROM {name} LIMIT 1"))


def dump_postgresql(folder, data_dir):
    """The same rows, in a database that this version has migrated and written."""
    with PostgreSQL() as postgresql:
        url = postgresql.new_database()
        run_heists(data_dir, "restore", folder / "backup.zip", env={"DATABASE_URL": url})
        dump = subprocess.check_output([find_program("pg_dump", "PostgreSQL"), "--no-owner", url])
    # Without the lines that only this version of PostgreSQL may understand.
    (folder / DUMP).write_bytes(lzma.compress(re.sub(rb"(?m)^(SET \w+ = .*;|\\(un)?restrict .*)\n", b"", dump)))


def record(scratch):
    assert not (FOLDER / __version__).exists(), f"{__version__} is recorded already."
    data_dir, folder = scratch / "data", scratch / "recording"
    folder.mkdir()
    # The model's address answers 503, which is a call for the ledger all the same.
    with Server(data_dir, env={"HEISTS_LLM_MODEL": "recorded"}) as server:
        LiveTable([server.guest("Ledger")], rounds=1).play_to_the_end()
    relay = Relay()
    with Server(data_dir, env={"EMAIL_URL": relay.url}) as server, server.client() as anyone:
        (scratch / "Curated.csv").write_text(CURATED)
        server.run("decks", "import", scratch / "Curated.csv", "--ruleset", "larceny", "--publish", "--yes")
        people, facts = sign_up(server, relay)
        facts["games"], paths = play(server, people)
        facts["sent_once"] = keepsakes.send_under_a_key(people["Magpie"], facts["games"]["lobby"]["id"])
        readers = people | {"anyone": anyone}
        served = {name: {path: stored_part(readers[name], path) for path in paths[name]} for name in paths}
        export_decks(server, folder / "decks")
        released = "SELECT id FROM decks_usebatch WHERE held_for IS NULL"
        wait_until(lambda: not query(data_dir, released), "the card statistics")
        rows = curators_rows(data_dir)
        assert all(rows.values()), f"There are no {[name for name in rows if not rows[name]]}"
        assert not empty_tables(data_dir), f"There is no row in {empty_tables(data_dir)}"
        server.run("backup", folder / "backup.zip")
        assert "Traceback" not in server.log
    with closing(sqlite3.connect(data_dir / DATABASE)) as database:
        database.execute("VACUUM INTO ?", [str(scratch / "copy.sqlite3")])
    (folder / f"{DATABASE}.xz").write_bytes(lzma.compress((scratch / "copy.sqlite3").read_bytes()))
    shutil.copyfile(data_dir / "secret_key", folder / "secret_key")
    dump_postgresql(folder, scratch / "restored")
    (folder / "manual").mkdir()
    for name, text in todays_examples().items():
        (folder / "manual" / name).write_text(text)
    write_packed(folder / "served.json.xz", served)
    write_packed(folder / "curators.json.xz", rows)
    facts["recorded_at"] = datetime.now(UTC).isoformat()
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")
    shutil.copytree(folder, FOLDER / __version__)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        record(Path(directory))
