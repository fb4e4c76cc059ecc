import json

import pytest

from tests.games.support import Party, ok

pytestmark = pytest.mark.usefixtures("ai")


def test_a_new_name_shows_at_my_tables_and_in_their_logs():
    party = Party(3, options={"first_seat": 0})
    ok(party.move(party.people[1]))
    version = party.view()["version"]

    ok(party.people[1].request("PATCH", "me", {"name": "Magpie"}))

    view = party.view()
    assert (view["seats"][1]["name"], view["version"]) == ("Magpie", version + 1)
    assert "Magpie" in party.log()[-1]["text"]


def test_a_deleted_account_leaves_no_name_behind_and_every_game_whole():
    finished = Party(3, options={"rounds": 1})
    finished.play_to_the_end()
    ada, bruno, _ = finished.people
    playing, lobby = Party(finished.people, options={"rounds": 2}), Party(finished.people, start=False)
    ok(finished.post(bruno, "chat", text="Bruno was here."), 201)
    winners = finished.view()["winners"]

    ok(bruno.post("me/delete"), 204)

    for party in (finished, playing, lobby):
        assert "Bruno" not in json.dumps([party.view(), party.log(), ok(party.get(ada, "chat")), ada.games()])
    assert finished.view()["winners"] == winners
    assert len(lobby.view()["seats"]) == len(ok(finished.post(ada, "rematch"), 201)["seats"]) == 2
    playing.play_to_the_end()
    assert playing.view()["status"] == "finished"


def test_my_download_has_my_games_moves_and_messages_and_nobody_elses():
    party = Party(3, options={"first_seat": 0})
    party.play_step()
    ok(party.post(party.people[1], "chat", text="Mine."), 201)
    ok(party.post(party.people[2], "chat", text="Theirs."), 201)

    (game,) = ok(party.people[1].get("me/export"))["games"]

    assert game["game"]["id"] == party.id
    assert [(move["seat"], move["action"]) for move in game["moves"]] == [(1, "play_fixes")]
    assert [message["text"] for message in game["chat"]] == ["Mine."]


def test_on_an_invite_only_server_only_an_open_tables_code_lets_someone_sign_up(api, settings):
    party = Party(1, start=False)
    settings.HEISTS_SIGNUP = "invite"

    def sign_up(code):
        return api.post("/api/v1/auth/guest", {"name": "New", "invite": code}).status_code

    assert sign_up(party.game.invite_code.lower()) == 201
    assert sign_up(party.watch_code) == 403
    ok(party.edit(party.host, closed=True))
    assert sign_up(party.game.invite_code) == 403


def test_a_host_who_deletes_their_account_leaves_no_replay_that_nobody_can_unshare(api):
    party = Party(2, bots=1)
    ok(party.post(party.host, "end"))
    code = ok(party.post(party.host, "share"))["replay_code"]

    ok(party.host.post("me/delete"), 204)
    assert ok(party.post(party.people[1], "share"))["replay_code"] == code
    ok(party.post(party.people[1], "rematch"), 201)

    ok(party.people[1].post("me/delete"), 204)
    assert api.get(f"/api/v1/replays/{code}").status_code == 404
