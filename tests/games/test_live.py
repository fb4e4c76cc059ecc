"""Sockets, the worker and the clock in a real server."""

import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from harness.waiting import PATIENCE
from tests.games.support import ok, required_move

pytestmark = pytest.mark.live


@contextmanager
def listening(server, path, person=None):
    headers = {"Authorization": f"Bearer {person.token}"} if person else {}
    with connect(f"{server.ws_url}/ws/v1/{path}", additional_headers=headers, proxy=None, open_timeout=PATIENCE) as one:
        yield one


def hear(socket):
    return json.loads(socket.recv(PATIENCE))


def hear_until(socket, condition):
    while not condition(message := hear(socket)):
        pass
    return message


@pytest.fixture
def people(server):
    clients = [server.guest(name) for name in ("Ada", "Bruno", "Cleo")]
    yield clients
    for client in clients:
        client.close()


def open_table(people, **settings):
    """Ada hosts and is the Chief. Returns the game's path and its first view."""
    settings = {"ruleset": "larceny", "mode": "classic", "options": {"first_seat": 0}} | settings
    view = ok(people[0].post("games", json=settings), 201)
    for person in people[1:]:
        ok(person.post(f"invites/{view['invite_code']}/join"))
    return f"games/{view['id']}", ok(people[0].post(f"games/{view['id']}/start"))


def test_each_socket_gets_its_own_view_on_connect_and_after_a_move(server, people):
    _, bruno, cleo = people
    game, view = open_table(people)
    watch = f"watch/{view['watch_code']}"

    with listening(server, game, cleo) as player, listening(server, watch) as tv:
        for _ in range(2):
            assert hear(player) == {"type": "view", "view": ok(cleo.get(game))}
            assert hear(tv) == {"type": "view", "view": ok(cleo.get(watch))}
            mover = bruno if ok(bruno.get(game))["waiting_on"] == [1, 2] else cleo
            ok(mover.post(f"{game}/moves", json=required_move(ok(mover.get(game)))))


def test_someone_removed_is_told_so_and_their_socket_and_the_old_links_get_nothing_more(server, people):
    ada, bruno, _ = people
    game, view = open_table(people)

    with (
        listening(server, game, bruno) as table,
        listening(server, "me", bruno) as home,
        listening(server, f"watch/{view['watch_code']}") as tv,
    ):
        hear(table), hear(home), hear(tv)
        ok(ada.post(f"{game}/kick", json={"seat": 1}))

        assert hear(tv)["reason"] == "link_changed"
        with pytest.raises(ConnectionClosed):
            hear(tv)

        assert hear(table) == {"type": "gone", "reason": "removed", "detail": "The host removed you from this table."}
        with pytest.raises(ConnectionClosed) as closed:
            hear(table)
        assert closed.value.rcvd.code == 4404
        assert hear(home) == {"type": "games", "games": [], "gone": [view["id"]]}

    with pytest.raises(InvalidStatus) as refused, listening(server, game, bruno):
        pass
    assert json.loads(refused.value.response.body)["code"] == "removed"


def test_one_socket_follows_all_my_games(server, people):
    bruno = people[1]
    _, first = open_table(people)

    with listening(server, "me", bruno) as home:
        assert [game["id"] for game in hear(home)["games"]] == [first["id"]]
        _, second = open_table(people)

        (game,) = hear_until(home, lambda message: message["games"][0]["asks"])["games"]
        assert (game["id"], game["waiting_on"]) == (second["id"], [1, 2])


def test_chat_and_who_is_online_arrive_live(server, people):
    ada, bruno, _ = people
    game, _ = open_table(people)

    with listening(server, f"{game}?presence=true", ada) as table:
        assert hear(table)["type"] == "view"
        assert hear(table) == {"type": "presence", "online": [0]}
        with listening(server, game, bruno) as other:
            assert hear(table) == {"type": "presence", "online": [0, 1]}
            message = ok(ada.post(f"{game}/chat", json={"text": "Evening."}), 201)
            assert hear(other)["type"] == "view"
            assert hear(other) == hear(table) == {"type": "chat", "message": message}
        assert hear(table) == {"type": "presence", "online": [0]}


def test_signing_out_closes_my_table_socket(server, people):
    game, _ = open_table(people)

    with listening(server, game, people[0]) as table:
        hear(table)
        people[0].post("auth/logout").raise_for_status()
        with pytest.raises(ConnectionClosed) as closed:
            hear(table)

    assert closed.value.rcvd.code == 4401


def test_the_sweep_meets_a_deadline_with_nobody_online(server, people):
    game, view = open_table(people, turn_seconds=5)

    with listening(server, f"watch/{view['watch_code']}") as tv:
        hear_until(tv, lambda message: message["view"]["step"] > view["step"])

    log = ok(people[0].get(f"{game}/log"))["results"]
    assert [(e["seat"], e["timed_out"]) for e in log if e["action"] == "play_fixes"][:2] == [(1, True), (2, True)]
    people[0].post(f"{game}/end")
