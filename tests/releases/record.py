"""Record what this version stores, for every later version to open: `python -m tests.releases.record`.

Run it once for each release. A recording is never made again. Modes and events come from the rules, and nothing is
written unless the logs hold every type of event. If a new one needs more than random play, add a table for it here.
"""

import json
import lzma
import re
import shutil
import sqlite3
import tempfile
import uuid
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from random import Random

from harness.rules import ALL_MODES
from harness.server import Server
from harness.sinks import http_sink, smtp_sink
from harness.waiting import wait_until
from heists.rules.engine.events import TABLE_EVENTS
from heists.rules.larceny.specialists import SPECIALISTS
from heists.rules.registry import RULESETS
from tests.notifications.services import Browser
from tests.releases.stored import DATABASE, browser, curators_rows, fetch, query, write_packed

RELEASES = Path(__file__).parent
PASSWORD = "a recorded password"
FORTNIGHT = 14 * 24 * 3600
SPARE_GAMES = 8
CURATED = "kind,title,text,tags,action\ncatch,A Curated Door,Shut.,lock,\n" + "".join(
    f"fix,Curated {specialist.key} {number},Opens most arguments.,force,{specialist.key}\n"
    for specialist in SPECIALISTS.values()
    for number in range(1, 5)
)


def send(person, path, body=None, method="POST"):
    answer = person.request(method, path, json=body)
    assert answer.is_success, f"{path}: {answer.text}"
    return answer.json() if answer.content else None


class Table:
    """People who know no rules, try every optional action, and never write the same words twice."""

    rng = Random(0)
    lines = count(1)

    def __init__(self, people, ruleset, mode, **settings):
        self.people, self.host, self.tried = list(people), people[0], Counter()
        lobby = send(self.host, "games", {"ruleset": ruleset, "mode": mode, **settings})
        self.id, self.path = lobby["id"], f"games/{lobby['id']}"
        for guest in people[1:]:
            send(guest, f"invites/{lobby['invite_code']}/join")
        self.do("chat", {"text": "Good luck."})

    def do(self, route, body=None):
        send(self.host, f"{self.path}/{route}", body)
        return self

    def view(self, person=None):
        return fetch(person or self.host, self.path)

    def settle(self):
        """Wait until no AI seat owes a move."""

        def is_still():
            view = self.view()
            awaited = {view["seats"][seat]["kind"] for seat in view["waiting_on"]}
            return view["status"] != "playing" or awaited == {"human"}

        wait_until(is_still, f"the AI seats of {self.path}")
        return self

    def join(self, person):
        send(person, f"invites/{self.view()['invite_code']}/join")
        self.people.append(person)
        return self

    def play(self, laps=1000, *, never=(), until=lambda: False):
        """In a lap, each person makes one move if they can."""
        for _ in range(laps):
            if self.settle().view()["status"] != "playing":
                break
            for person in self.people:
                self.move(person, never)
                if until():
                    return self
        return self.settle()

    def move(self, person, never):
        view = self.view(person)
        offered = [action for action in view["actions"] if action["name"] not in never]
        optional = [action for action in offered if action["optional"]]
        required = [action for action in offered if not action["optional"]]
        fresh = [action for action in optional if not self.tried[action["name"]]]
        choices = fresh or (optional if self.rng.random() < 0.1 else []) or required
        if not choices and view["you"] in view["waiting_on"]:
            choices = optional
        if not choices or view["status"] != "playing":
            return
        action = self.rng.choice(choices)
        fields = {field["name"]: self.fill(field) for field in action["fields"]}
        move = {"action": action["name"], "step": view["step"], "fields": fields}
        answer = person.post(f"{self.path}/moves", json=move, headers={"Idempotency-Key": str(uuid.uuid4())})
        assert answer.status_code in (200, 400, 409), answer.text  # An AI seat may have moved first.
        self.tried[action["name"]] += answer.is_success

    def fill(self, field):
        if field["type"] == "text":
            return f"Ruse {next(self.lines)}: we pose as café inspectors 🎩"[: field["max"]].ljust(field["min"], ".")
        # Blanks are rare, and a Plan has to pass for the later Rooms to be seen.
        options = self.rng.sample(field["options"], len(field["options"]))
        options.sort(
            key=lambda one: not ("Blank" in one["label"] or (one["value"] == "yes" and self.rng.random() < 0.6))
        )
        return [option["value"] for option in options[: max(field["min"], min(field["max"], 1))]]


def missing_events(data_dir):
    rows = query(data_dir, "SELECT ruleset, data FROM games_logentry JOIN games_game ON games_game.id = game_id")
    written = {(ruleset, json.loads(data)["type"]) for ruleset, data in rows}
    missing = {(key, event.__struct_config__.tag) for key, rules in RULESETS.items() for event in rules.events}
    missing |= {("larceny", event.__struct_config__.tag) for event in TABLE_EVENTS}
    return sorted(missing - written)


def sign_up(server):
    """An account with all its settings, guests with tokens, and a guest in a browser."""
    anyone = server.client()
    account = send(anyone, "auth/register", {"username": "Magpie", "password": PASSWORD, "email": "magpie@example.com"})
    host = server.client(account["token"])
    letter = wait_until(lambda: smtp_sink().messages, "the confirmation mail")[0].get_body(["plain"]).get_content()
    send(anyone, "auth/confirm-email", {"code": re.search(r"/confirm#(\S+)", letter)[1]})
    send(host, "me", {"time_zone": "Europe/Paris"}, "PATCH")
    send(host, "me/notices", {"warning": False, "quiet_from": "23:00", "quiet_until": "06:30"}, "PATCH")
    send(host, "me/push-subscriptions", Browser(f"{http_sink().url}/push/magpie").subscription)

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
        "push_origin": http_sink().url,
    }
    return people, facts


def change_hands(table, leaver, latecomer):
    """One holder's pitch is judged and their next lies face down when the other takes over, and pitches too."""
    seat = table.view(leaver)["you"]
    first = table.view()["step"]
    table.play(until=lambda: table.view()["step"] > first)
    while seat in table.settle().view()["waiting_on"]:
        table.move(leaver, never=["take_back"])
    send(leaver, f"{table.path}/chat", {"text": "I must be off."})
    send(leaver, f"{table.path}/leave")
    table.people.remove(leaver)
    table.do("kick", {"seat": seat})
    assert table.join(latecomer).view(latecomer)["you"] == seat
    return table.play(never=["take_back"])


def lay_tables(people, data_dir):
    host, guest, in_browser, leaver, latecomer = people.values()
    two, three = [host, guest], [host, guest, in_browser]
    decks = [deck["id"] for deck in fetch(host, "decks?ruleset=larceny")]

    def start(players, ruleset="larceny", mode="classic", options=None, **settings):
        options = options or {}
        if any(option.key == "rounds" for option in RULESETS[ruleset].modes[mode].options):
            options = {"rounds": 3} | options
        if ruleset == "larceny":
            settings["decks"] = decks
        return Table(players, ruleset, mode, options=options, **settings).do("start")

    tables = {"timed out": start(two, bots=1, options={"rounds": 20}, turn_seconds=5)}
    for ruleset, mode in ALL_MODES:
        # Under the Gun runs out of time only if nobody starts the Heist, or moves the face-up cards.
        never = ["heist", "swap"] if mode == "under_the_gun" else []
        finished = start(three, ruleset, mode, bots=int(ruleset == "larceny"))
        tables[f"finished {ruleset} {mode}"] = finished.play(8, never=["heist", *never]).play(never=never)
        running = tables[f"running {ruleset} {mode}"] = start(two, ruleset, mode, bots=1)
        running.play(1 if ruleset == "hook_line_sinker" else 2, never=["heist"])

    tables["running AI Chief"] = start(three, options={"chief": "ai"}).play(2)
    tables["finished AI Chief"] = start(two, bots=1, options={"chief": "ai"}).play()
    tables["running jurors"] = start(two, "gentlemen_thieves", options={"jurors": 2}).play(4)
    tables["finished jurors"] = start(two, "gentlemen_thieves", options={"jurors": 2}).play()
    # Only AI voters raise doubts, and only when no person votes.
    tables["finished solo"] = start([host], "gentlemen_thieves", bots=2).play()
    tables["running clock"] = start(three, turn_seconds=FORTNIGHT, name="The long job").play(1)
    send(guest, f"{tables['running clock'].path}/seat", {"delegates": True}, "PATCH")
    send(guest, f"{tables['running clock'].path}/seen", {"number": 2})
    tables["finished with a latecomer"] = start(three).play(2).join(latecomer).play(3).do("end")
    changed = start([host, guest, leaver], options={"chief": "ai", "rounds": 4})
    tables["finished changed hands"] = change_hands(changed, leaver, latecomer)
    kept = tables["running kept seat"] = start([host, guest, leaver]).play(1)
    send(leaver, f"{kept.path}/leave")
    kept.people.remove(leaver)
    tables["lobby"] = Table(three, "larceny", "classic", bots=1, options={"rounds": 1}, show_invite=True)
    tables["paused"] = start(three).play(1).do("pause")
    tables["abandoned"] = Table(two, "larceny", "classic").do("end")
    deserted = tables["deserted"] = start([leaver], bots=2).play(2)
    send(leaver, f"{deserted.path}/leave")
    deserted.people.clear()

    teams = tables["running teams"] = start(three, mode="troubleshooters", bots=2)
    for person in three:
        if teams.view(person)["team"]:
            send(person, f"{teams.path}/chat", {"text": "Between us: the roof.", "audience": "team"})

    shared = tables["finished larceny classic"].do("share").do("rematch")
    log = fetch(guest, f"{shared.path}/log")
    verdict = next(entry for entry in log if entry["action"] == "verdict")
    send(guest, f"{shared.path}/reactions", {"entry": verdict["number"], "reaction": "laugh"})
    seated = [(person, table) for table in tables.values() for person in table.people]
    for person, table in seated:
        hand = (table.view(person)["table"] or {}).get("hand") or []
        if card := next((card for card in hand if card["title"].startswith("Curated")), None):
            send(person, f"{table.path}/flags", {"card": card["id"], "reason": "Too good."})
            break

    for number in range(SPARE_GAMES):
        for ruleset in {ruleset for ruleset, _ in missing_events(data_dir)}:
            modes = list(RULESETS[ruleset].modes)
            tables[f"finished spare {ruleset} {number}"] = start(three, ruleset, modes[-1 - number % len(modes)]).play()
    assert not missing_events(data_dir), f"No log holds {missing_events(data_dir)}"
    wait_until(lambda: tables["timed out"].view()["unattended"], "the table with a short clock to pause")
    return tables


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
        paths["anyone"] += [f"watch/{view['watch_code']}", f"watch/{view['watch_code']}/chat"]
        if view["status"] == "finished":
            paths["Magpie"].append(f"{table.path}/replay")
        if view["replay_code"]:
            paths["anyone"].append(f"replays/{view['replay_code']}")
        if view["rematch"]:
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


def record(scratch):
    data_dir, folder = scratch / "data", scratch / "recording"
    folder.mkdir()
    with Server(data_dir) as server, server.client() as anyone:
        version = fetch(anyone, "server")["version"]
        assert not (RELEASES / version).exists(), f"{version} is recorded already."
        (scratch / "Curated.csv").write_text(CURATED)
        server.run("decks", "import", scratch / "Curated.csv", "--ruleset", "larceny", "--publish", "--yes")
        people, facts = sign_up(server)
        facts["games"], paths = describe(lay_tables(people, data_dir), people)
        readers = people | {"anyone": anyone}
        served = {name: {path: fetch(readers[name], path) for path in paths[name]} for name in paths}
        export_decks(server, folder / "decks")
        released = "SELECT id FROM decks_usebatch WHERE held_for IS NULL"
        wait_until(lambda: not query(data_dir, released), "the card statistics")
        rows = curators_rows(data_dir)
        assert all(rows.values()), f"There are no {[name for name in rows if not rows[name]]}"
        server.run("backup", folder / "backup.zip")
        assert "Traceback" not in server.log
    with closing(sqlite3.connect(data_dir / DATABASE)) as database:
        database.execute("VACUUM INTO ?", [str(scratch / "copy.sqlite3")])
    (folder / f"{DATABASE}.xz").write_bytes(lzma.compress((scratch / "copy.sqlite3").read_bytes()))
    shutil.copyfile(data_dir / "secret_key", folder / "secret_key")
    write_packed(folder / "served.json.xz", served)
    write_packed(folder / "curators.json.xz", rows)
    facts["recorded_at"] = datetime.now(UTC).isoformat()
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")
    shutil.copytree(folder, RELEASES / version)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        record(Path(directory))
