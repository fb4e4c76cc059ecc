"""Hook, Line & Sinker keeps its secrets through REST and the sockets."""

import json
from random import Random

import pytest

from harness.waiting import wait_until
from heists.games.live.broadcast import player_group, watch_group
from heists.games.models import Game
from heists.games.storage.loading import Table
from tests.games.support import Party, Person, filling, ok
from tests.rules.hook_line_sinker.support import KEY, redealt

MOVES = ["peek", "swap", "swap", "peek", "peek", "peek"]


def party_of(people, **options):
    return Party(people, KEY, "classic", options={"first_seat": 0, **options})


def rules_game(party):
    return Table.read(party.game.id).play


def play(party, action, rng):
    [person] = party.awaited()
    view = party.view(person)
    form = next(form for form in view["actions"] if form["name"] == action)
    return ok(party.move(person, {"action": action, "step": view["step"], "fields": filling(form, rng)}))


def sent_to(party, person, pushed):
    """All that a person, or a spectator, can fetch or was pushed, without what names the table."""
    game = party.game
    group = player_group(game.id, person.user.pk) if person else watch_group(game.watch_code)
    messages = [message for to, message in pushed if to == group]
    fetched = [party.view(person), party.log(person)] if person else [party.watch(), party.watch("log")]
    text = json.dumps([messages, fetched], ensure_ascii=False)
    assert len(messages) >= len(MOVES)
    for name in (str(game.id), game.invite_code, game.watch_code):
        text = text.replace(name, "")
    return text


@pytest.mark.parametrize("notebook", [True, False])
@pytest.mark.parametrize("viewer", [0, 1, None])
def test_dealing_the_unseen_cards_anew_changes_no_answer_and_no_socket_message(wait, pushed, viewer, notebook):
    people = [Person("Ada"), Person("Bruno")]
    person = None if viewer is None else people[viewer]
    first, second = party_of(people, notebook=notebook), party_of(people, notebook=notebook)
    rng = Random(1)
    for action in MOVES:
        play(first, action, rng)

    game = rules_game(first)
    # A spectator sees only face-up cards, which both players see too.
    books = [set(book.masks) for seat, book in enumerate(game.state.notebooks) if viewer in (seat, None)]
    unseen = [card for card in game.faces if card not in set.intersection(*books)]
    other_deal = redealt(rules_game(second), unseen)
    Game.objects.filter(pk=second.id).update(state=second.game.rules.dump(other_deal).decode())
    rng = Random(1)
    for action in MOVES:
        play(second, action, rng)

    text = sent_to(first, person, pushed)
    assert rules_game(second).state.row != game.state.row
    assert sent_to(second, person, pushed) == text
    assert not [card for card in unseen if card in text or game.faces[card].title in text]


def test_a_peek_reaches_the_peeker_and_nobody_else(wait, pushed):
    party = party_of(2)
    ada, bruno = party.people
    move = {"action": "peek", "step": party.view()["step"], "fields": {"target": ["hand:1"]}}
    [sighting] = ok(party.move(ada, move))["table"]["peeked"]
    assert sighting["card"]["id"] == rules_game(party).hand(1)[sighting["place"]["position"] - 1]
    told = {group for group, message in pushed if sighting["card"]["id"] in json.dumps(message)}
    assert told == {player_group(party.game.id, ada.user.pk)}
    assert [entry["action"] for entry in party.log(ada)][-2:] == ["peek", "cons_seen"]
    assert party.log(bruno)[-1]["text"] == "Ada shuffled Bruno’s hand and peeked at one card."


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_one_person_plays_an_ai_of_any_level_to_the_heist(wait, caplog, level):
    party = Party(1, KEY, "classic", bots=1, options={"bot_level": level, "first_seat": 0})
    while (view := party.view())["status"] == "playing":
        action = "heist" if view["table"]["round"] == 3 else "end_turn"
        ok(party.move(party.host, {"action": action, "step": view["step"], "fields": {}}))
    assert {entry["seat"] for entry in party.log() if entry["action"] in ("peek", "swap")} == {1}
    assert (view["table"]["ending"], len(view["table"]["plans"])) == ("heist", 2)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.live
def test_the_ai_thinks_in_a_child_process_of_a_real_server(server):
    """A search that fails there is replaced by a random move, which only the server's log tells apart."""
    with server.guest("Ada") as ada:
        settings = {"ruleset": KEY, "mode": "classic", "bots": 1, "options": {"bot_level": "hard", "first_seat": 1}}
        game = ada.post("games", json=settings).raise_for_status().json()["id"]
        ada.post(f"games/{game}/start").raise_for_status()
        wait_until(lambda: ada.get(f"games/{game}").json()["waiting_on"] == [0], "the AI's turn to end")
    assert f"game {game}" not in server.log
