"""A program that knows only what the manual of 0.1.0 says."""

import io
import json
import os
import re
import runpy
import uuid

import pytest
from django.core.management import call_command, get_commands, load_command_class

from harness.rules import Table, shipped_deck
from harness.server import ROOT
from harness.waiting import PATIENCE, wait_until
from heists.rules.registry import RULESETS
from tests.releases.stored import browser
from tests.support.sockets import open_socket, receive_view
from tests.support.tables import required_move

LARCENY = "classic best_laid_plans worst_laid_plans on_the_run twist heist troubleshooters black_bag_job brainstorming"
TABLES = [
    *(("larceny", mode, {"chief": chief}) for mode in LARCENY.split() for chief in ("rotate", "ai")),
    *(("gentlemen_thieves", mode, {"jurors": jurors}) for mode in ("classic", "storyteller") for jurors in (0, 2)),
    *(("hook_line_sinker", mode, {}) for mode in ("classic", "under_the_gun")),
]
# Each action that 0.1.0 could require of a person, with its fields. Numbered fields are listed without their number.
KNOWN = {
    "larceny": {
        "play_fixes": "fixes pitch",
        "play_fix": "catch fix pitch",
        "play_plan": "fixes pitch",
        "play_card": "card pitch",
        "verdict": "winner reason",
        "twist": "modifier text",
        "open_heist": "score catch",
        "step_up": "fix pitch",
        "approve": "catch reason",
        "not_enough": "reason",
        "pack_bag": "discards",
        "spring_surprises": "catch before reason",
        "improvise": "fixes pitch",
        "came_off": "reason",
        "fell_through": "reason",
    },
    "gentlemen_thieves": {
        "break_in": "building gear loot plan",
        "write_gear": "title text",
        "call_vote": "",
        "vote": "vote reason",
        "pick_room": "room",
        "write_room": "title text",
        "stop": "",
        "go_on": "gear loot plan",
        "face_obstacle": "gear loot plan",
    },
    "hook_line_sinker": {
        "peek": "target",
        "swap": "hand commons",
        "swap_hands": "own rival",
        "end_turn": "",
        "heist": "",
    },
}
SETTINGS = """DATA_DIR PUBLIC_URL SECRET_KEY SIGNUP TRUSTED_PROXIES CORS_ORIGINS EMAIL_FROM PUSH_ORIGINS EMBEDDINGS
    LLM_MODEL LLM_TIMEOUT LLM_DAILY_CALLS LLM_USER_CALLS LLM_TABLE_CALLS LLM_GUEST_CALLS RATE_LIMITS THREADS LOG_LEVEL
    SPA_DIR DEBUG"""
DECK = """kind,title,text,tags,icon,weak
score,The Good Chair,It reclines. It knows.,,armchair,
catch,The Office Goose,Nobody hired it.,"guard, creature",goose,"bribe, charm"
fix,A Stapler,Holds any plan together.,"tinkering, force",stapler,
"""
FLAGS = {
    "serve": "--host 127.0.0.1 --port 8001 --lan --no-worker --access-log",
    "worker": "--queues default llm search",
    "beat": "",
    "backup": "heists.zip",
    "restore": "heists.zip",
}


@pytest.mark.parametrize("others", ["human", "bot"])
@pytest.mark.parametrize(("ruleset", "mode", "options"), TABLES, ids=str)
def test_a_table_with_no_newer_option_waits_for_no_newer_action_or_field(ruleset, mode, options, others):
    short = {"rounds": 3} if ruleset == "larceny" and mode != "troubleshooters" else {}
    table = Table(ruleset, mode, ["human", others, others], shipped_deck(ruleset), first_seat=0, **short, **options)
    asked = set()
    while not table.game.over:
        for action in table.actions(0).values() if 0 in table.waiting else ():
            if not action.optional:
                needed = {re.sub(r"_\d+$", "", field.name) for field in action.fields if field.min}
                assert needed <= set(KNOWN[ruleset][action.name].split()), action
                asked.add(action.name)
        table.play_required()
    assert asked


def test_every_option_keeps_its_values_and_its_default():
    def facts(ruleset, mode):
        return {option.key: option for option in RULESETS[ruleset].modes[mode].options}

    defaults = {"chief": "rotate", "first_seat": None, "pitches": "optional", "rounds": None, "target_points": None}
    assert {key: facts("larceny", "classic")[key].default for key in defaults} == defaults
    assert facts("larceny", "heist")["rounds"].default == 1
    assert facts("hook_line_sinker", "classic")["notebook"].default is True
    for ruleset, mode, options in [
        ("larceny", "classic", {"pitches": "off", "rounds": 100, "target_points": 100, "first_seat": 9}),
        ("larceny", "troubleshooters", {"mark_team": [1, 2], "pitches": "optional"}),
        ("gentlemen_thieves", "storyteller", {"jurors": 3, "first_seat": 5}),
        ("hook_line_sinker", "under_the_gun", {"bot_level": "hard", "notebook": False, "first_seat": 2}),
    ]:
        assert RULESETS[ruleset].check_options(mode, options).items() >= options.items()


def test_every_setting_is_still_read(monkeypatch, tmp_path):
    asked, look_up = set(), os.environ.get
    monkeypatch.setenv("HEISTS_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(os.environ, "get", lambda name, *default: asked.add(name) or look_up(name, *default))

    runpy.run_path(str(ROOT / "config" / "settings.py"))

    others = {"DATABASE_URL", "REDIS_URL", "EMAIL_URL", "OPENAI_API_KEY", "OPENAI_BASE_URL"}
    assert ({f"HEISTS_{name}" for name in SETTINGS.split()} | others) - asked == set()


@pytest.mark.parametrize("name", FLAGS)
def test_the_servers_commands_take_the_same_flags(name):
    parser = load_command_class(get_commands()[name], name).create_parser("heists", name)

    assert parser.parse_known_args(FLAGS[name].split())[1] == []


def test_the_curators_commands_do_the_same(db, tmp_path, monkeypatch):
    def heists(line):
        call_command(*line.format(tmp_path).split(), stdout=(printed := io.StringIO()))
        return printed.getvalue()

    monkeypatch.setattr("heists.decks.management.commands.decks.prepare_database", lambda: None)
    (tmp_path / "party.csv").write_text(DECK)
    assert "A Stapler" in heists("decks import {}/party.csv --ruleset larceny --dry-run")
    heists("decks import {}/party.csv --ruleset larceny --yes --publish --remove-others")
    assert "party" in heists("decks list")
    heists("decks export {}/party.xlsx --deck party")
    cards = json.loads(heists("decks check {}/party.xlsx --ruleset larceny"))
    assert {card["title"] for card in cards} == {"The Good Chair", "The Office Goose", "A Stapler"}

    card = {"title": "A Stapler", "text": "Holds any plan together."}
    case = {"id": "1", "group": "ours", "kind": "vote", "room": card, "cards": [card], "plan": "No.", "succeeds": False}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    scores = json.loads(heists("judge eval {}/cases.jsonl --judge builtin --json"))
    assert scores.keys() >= {"groups", "kinds", "overall", "judges", "misses", "judge", "embeddings"}
    assert scores["groups"]["ours"]["total"] == 1


def ask(client, request, body=None, *, gets=200, **more):
    """`gets` is a status, or a status and a `code`."""
    answer = client.request(*request.split(), json=body, **more)
    found = answer.json() if answer.content else None
    assert gets in (answer.status_code, (answer.status_code, found and found.get("code"))), f"{request}: {answer.text}"
    return found


@pytest.mark.live
def test_signing_in_goes_the_same_way(server):
    anyone, guest = server.client(), server.guest("Magpie")
    account = {"username": f"magpie{uuid.uuid4().hex}", "password": "a long enough phrase"}
    assert ask(anyone, "GET server")["signup"] == "open"
    ask(anyone, "GET me", gets=(401, "not_authenticated"))
    ask(guest, "POST auth/register", account | {"password": "1"}, gets=(400, "weak_password"))
    assert ask(guest, "POST auth/register", account | {"name": "Jay"}, gets=201)["user"]["id"] == guest.user["id"]
    ask(anyone, "POST auth/register", account, gets=(400, "username_taken"))
    ask(anyone, "POST auth/login", account | {"password": "wrong"}, gets=(401, "invalid_credentials"))

    me = server.client(ask(anyone, "POST auth/login", account)["token"])
    made = ask(me, "POST me/tokens", {"name": "Kitchen display", "read_only": True}, gets=201)
    display = server.client(made["token"])
    assert made["id"] in [token["id"] for token in ask(me, "GET me/tokens")["results"]]
    ask(display, "POST games", {"ruleset": "larceny", "mode": "classic"}, gets=(403, "read_only_token"))
    ask(me, f"DELETE me/tokens/{made['id']}", gets=204)
    ask(me, "POST auth/logout", gets=204)
    for ended in (me, display):
        ask(ended, "GET me", gets=(401, "invalid_token"))

    page = browser(server)
    ask(page, "POST auth/login", account | {"session": True})
    ask(page, "POST games", {"ruleset": "larceny", "mode": "classic"}, gets=201)


@pytest.mark.live
def test_every_route_of_a_table_answers_the_same_way(server):
    anyone, (host, guest, pest) = server.client(), map(server.guest, ("Ada", "Bruno", "Cleo"))
    (deck, *_) = ask(host, "GET decks?ruleset=larceny")["results"]
    settings = {"name": "Friday", "decks": [deck["id"]], "turn_seconds": 3600, "llm": False, "show_invite": True}
    table = {"ruleset": "larceny", "mode": "brainstorming", "options": {"first_seat": 0}, "closed": False} | settings
    ask(host, "POST games", table | {"options": {"unheard_of": 1}}, gets=(400, "bad_options"))
    ask(host, "POST games", table | {"unheard_of": 1}, gets=(400, "invalid"))
    lobby = ask(host, "POST games", table, gets=201)
    game, invite = f"games/{lobby['id']}", f"invites/{lobby['invite_code'].lower()}"

    ask(host, f"POST {game}/start", gets=(409, "too_few_seats"))
    assert ask(anyone, f"GET {invite}")["refusal"] is None
    ask(guest, f"POST {invite}/join")
    version = ask(pest, f"POST {invite}/join")["version"]
    ask(guest, f"POST {game}/kick", {"seat": 2}, gets=(403, "host_only"))
    ask(host, f"POST {game}/kick", {"seat": 2, "version": version - 1}, gets=(409, "stale_version"))
    view = ask(host, f"POST {game}/kick", {"seat": 2, "version": version})
    ask(pest, f"GET {game}", gets=(404, "removed"))
    ask(pest, f"POST invites/{view['invite_code']}/join", gets=(403, "removed"))
    ask(host, f"POST {game}/bots")
    assert ask(host, f"PATCH {game}", {"name": "Saturday"})["name"] == "Saturday"

    watch = f"watch/{view['watch_code']}"
    with open_socket(server, f"/ws/v1/{game}", guest) as socket, open_socket(server, f"/ws/v1/{watch}") as tv:
        version = ask(host, f"POST {game}/start")["version"]
        view = receive_view(socket, version=version)
        assert (view["you"], view["phase"], receive_view(tv, version=version)["you"]) == (1, "play_fix", None)
    with open_socket(server, "/ws/v1/me", guest) as socket:
        assert [one["id"] for one in json.loads(socket.recv(PATIENCE))["games"]] == [lobby["id"]]
        socket.send('{"type":"ping"}')
        wait_until(lambda: json.loads(socket.recv(PATIENCE)) == {"type": "pong"}, "a pong")

    assert ask(guest, "GET games?waiting_on=me&status=open")["results"][0]["asks"]
    assert ask(host, f"POST {game}/pause")["waiting_on"] == []
    due = ask(host, f"POST {game}/resume")["seats"][1]["due_at"]
    assert ask(host, f"POST {game}/extend", {"seconds": 60})["seats"][1]["due_at"] > due
    ask(guest, f"PATCH {game}/seat", {"delegates": True})
    ask(guest, f"POST {game}/seen", {"number": 1}, gets=204)
    ask(guest, f"POST {game}/flags", {"card": view["table"]["hand"][0]["id"], "reason": "Dull."}, gets=204)
    said = ask(guest, f"POST {game}/chat", {"text": "Ready.", "audience": "table"}, gets=201)
    assert [message["text"] for message in ask(anyone, f"GET {watch}/chat")["results"]] == ["Ready."]
    assert ask(host, f"GET {game}/chat?after={said['id']}")["results"] == []

    fields = {"fix": [view["table"]["hand"][0]["id"]], "pitch": "Nobody searches a marching band."}
    move, key = {"action": "play_fix", "step": view["step"], "fields": fields}, {"Idempotency-Key": "move-1"}
    ask(guest, f"POST {game}/moves", move | {"step": view["step"] + 9}, gets=(409, "stale_step"))
    ask(guest, f"POST {game}/moves", move | {"action": "verdict"}, gets=(409, "action_not_available"))
    ask(guest, f"POST {game}/moves", move | {"fields": {}}, gets=(400, "bad_filling"))
    for _ in range(2):
        ask(guest, f"POST {game}/moves", move, headers=key)
    ask(guest, f"POST {game}/moves", move | {"fields": {}}, headers=key, gets=(409, "key_reused"))
    ask(host, f"POST {game}/moves", wait_until(lambda: required_move(ask(host, f"GET {game}")), "the Crew's plays"))
    (verdict,) = [entry for entry in ask(anyone, f"GET {watch}/log?after=1")["results"] if entry["action"] == "verdict"]
    ask(guest, f"POST {game}/reactions", {"entry": verdict["number"], "reaction": "laugh"}, gets=201)
    assert len(ask(host, f"GET {game}/reactions")["results"]) == 1
    ask(host, f"POST {game}/host", {"seat": 1})
    ask(guest, f"POST {game}/skip", {"step": ask(guest, f"GET {game}")["step"], "seat": 0})
    wait_until(lambda: any(entry["timed_out"] for entry in ask(host, f"GET {game}/log")["results"]), "the AI's move")

    ask(host, f"POST {game}/leave", gets=204)
    ask(host, f"GET {game}", gets=(404, "left"))
    assert [one["id"] for one in ask(host, "GET games?left=true")["results"]] == [lobby["id"]]
    assert ask(host, f"POST {game}/rejoin")["you"] == 0
    assert len(ask(guest, f"POST {game}/end")["winners"]) == 1
    replay = f"replays/{ask(guest, f'POST {game}/share')['replay_code']}"
    assert ask(anyone, f"GET {replay}").keys() == ask(host, f"GET {game}/replay").keys()
    ask(guest, f"DELETE {game}/share")
    ask(anyone, f"GET {replay}", gets=(404, "not_found"))
    rematch = ask(guest, f"POST {game}/rematch", {"mode": "classic"}, gets=201)
    assert ask(host, f"GET {game}")["rematch"]["id"] == rematch["id"]
    assert ask(guest, f"POST games/{rematch['id']}/end")["status"] == "abandoned"
