"""Record what this version stores, for every later version to open: `python -m tests.releases.record`.

Run it once for each release. A recording is never made again.
"""

import json
import lzma
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.rules.support import ALL_MODES
from tests.support.server import Server
from tests.support.tables import required_move

RELEASES = Path(__file__).parent
PASSWORD = "a recorded password"
CURATED = "kind,title,text,tags\nfix,A Curated Crowbar,Opens most arguments.,force\ncatch,A Curated Door,Shut.,lock\n"
MOVES = 5


def game_in_progress(people, ruleset, mode, decks):
    """Two people and an AI seat, a few moves in."""
    host, guest = people
    body = {"ruleset": ruleset, "mode": mode, "bots": 1, **({"decks": decks} if ruleset == "larceny" else {})}
    if ruleset == "larceny" and mode not in ("heist", "troubleshooters"):
        body["options"] = {"rounds": 3}
    lobby = host.post("games", json=body).raise_for_status().json()
    game = f"games/{lobby['id']}"
    guest.post(f"invites/{lobby['invite_code']}/join").raise_for_status()
    host.post(f"{game}/start").raise_for_status()
    host.post(f"{game}/chat", json={"text": "Good luck."}).raise_for_status()
    moves = 0
    while moves < MOVES:
        for person in people:
            if moves < MOVES and (move := required_move(person.get(game).json())):
                moves += person.post(f"{game}/moves", json=move).is_success
    assert host.get(game).json()["status"] == "playing"
    return lobby["id"]


def record(scratch):
    with Server(scratch / "data") as server, server.client() as anyone:
        folder = RELEASES / anyone.get("server").json()["version"]
        folder.mkdir()
        (scratch / "Curated.csv").write_text(CURATED)
        server.run("decks", "import", scratch / "Curated.csv", "--ruleset", "larceny", "--publish", "--yes")
        account = anyone.post("auth/register", json={"username": "Magpie", "password": PASSWORD}).json()
        people = server.client(account["token"]), server.guest("Odile")
        decks = [deck["id"] for deck in people[0].get("decks?ruleset=larceny").json()["results"]]
        games = {f"{key} {mode}": game_in_progress(people, key, mode, decks) for key, mode in ALL_MODES}
        server.run("backup", folder / "backup.zip")
    with closing(sqlite3.connect(scratch / "data" / "heists.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(scratch / "copy.sqlite3")])
    (folder / "heists.sqlite3.xz").write_bytes(lzma.compress((scratch / "copy.sqlite3").read_bytes()))
    facts = {"username": "Magpie", "password": PASSWORD, "guest_token": people[1].token, "games": games}
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        record(Path(directory))
