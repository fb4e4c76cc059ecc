"""What each release stored opens whole in the current code."""

import json
import lzma
from pathlib import Path

import pytest

from tests.support.server import Server, run_heists
from tests.support.tables import required_move
from tests.support.waiting import wait_until

RELEASES = sorted(facts.parent for facts in Path(__file__).parent.glob("*/facts.json"))


def from_database(release, data_dir):
    (data_dir / "heists.sqlite3").write_bytes(lzma.decompress((release / "heists.sqlite3.xz").read_bytes()))


def from_backup(release, data_dir):
    run_heists(data_dir, "restore", release / "backup.zip")


def play_to_the_end(people, game):
    def play_until_the_ai_is_awaited():
        while True:
            views = [person.get(game).raise_for_status().json() for person in people]
            moves = [
                (person, move) for person, view in zip(people, views, strict=True) if (move := required_move(view))
            ]
            if not moves:
                return views[0]["status"] == "finished"
            for person, move in moves:
                # An AI seat may move first, and close the step or take one of these cards.
                assert person.post(f"{game}/moves", json=move).status_code in (200, 400, 409)

    wait_until(play_until_the_ai_is_awaited, f"{game} to end", timeout=240)


def test_the_first_release_is_recorded():
    assert "0.1.0" in [release.name for release in RELEASES]


@pytest.mark.live
@pytest.mark.parametrize("load", [from_database, from_backup])
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_accounts_decks_and_a_running_game_of_every_mode_survive(tmp_path, release, load):
    facts = json.loads((release / "facts.json").read_text())
    load(release, tmp_path)

    with Server(tmp_path) as server, server.client() as anyone:
        signed_in = anyone.post("auth/login", json={"username": facts["username"], "password": facts["password"]})
        with server.client(signed_in.json()["token"]) as host, server.client(facts["guest_token"]) as guest:
            assert "Curated" in [deck["name"] for deck in host.get("decks").json()["results"]]
            assert len(facts["games"]) >= 13
            for game in (f"games/{game_id}" for game_id in facts["games"].values()):
                assert guest.get(game).json()["status"] == "playing"
                assert all(entry["text"] for entry in guest.get(f"{game}/log").json()["results"])
                assert [message["text"] for message in guest.get(f"{game}/chat").json()["results"]] == ["Good luck."]
                play_to_the_end((host, guest), game)
        assert "Traceback" not in server.log
