"""What each release stored opens whole in the current code."""

import io
import json
import re
from datetime import datetime

import pytest
from django.core.management import call_command

from harness.sinks import smtp_sink
from harness.waiting import wait_until
from tests.releases.recording import Recording
from tests.releases.stored import ERASED, FOLDER, RELEASES, curators_rows, fetch, query, read_packed, stored_part
from tests.support.tables import required_move

DECK_FILES = sorted(path for release in RELEASES for path in (release / "decks").iterdir() if path.suffix != ".xz")
WORDING = {"label", "blurb", "question", "rules"}
# What the rules would allow, which is nothing that was stored.
ADVICE = {"next_games", "card_kinds", "kinds", "solo", "shortfall"}
PITCH = re.compile(r"Ruse \d+: [\w ]+")
# Release 0.1.0 credits a seat's later holder with words of the earlier one, so either name may stand for that seat.
HOLDERS = ("Quentin", "Zoë")


def by_name(path):
    return str(path.relative_to(FOLDER))


def losses(old, new, names, where=""):
    """Each fact of an old answer that a new one lacks. It may add fields and actions, and reword sentences."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            here = f"{where}.{key}"
            if key not in new:
                yield f"{here} is gone"
            elif key == "text" and "action" in old:
                said = PITCH.findall(value) + [name for name in names if name in value]
                yield from (f"{here} lacks {words!r}: {new[key]!r}" for words in said if words not in new[key])
                if not new[key]:
                    yield f"{here} is empty"
            elif key == "actions":
                offered = {action["name"]: action for action in new[key]}
                # Whom a Specialist may be used on is a rule, and nothing that was stored.
                for action in (action for action in value if not action["name"].startswith("hire_")):
                    yield from losses(action, offered.get(action["name"]), names, f"{here}.{action['name']}")
            elif key == "version":
                if new[key] < value:
                    yield f"{here} fell from {value} to {new[key]}"
            elif key not in ADVICE and (key not in WORDING or not (value and new[key])):
                yield from losses(value, new[key], names, here)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from losses(before, after, names, f"{where}[{index}]")
    elif old != (datetime.fromisoformat(new) if isinstance(old, datetime) and new else new):
        yield f"{where} was {old!r:.200} and is {new!r:.200}"


def with_one_holder(value):
    if isinstance(value, dict):
        return {key: item if key == "seats" else with_one_holder(item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_one_holder(item) for item in value]
    return value.replace(*HOLDERS) if isinstance(value, str) else value


def assert_the_same_facts_are_served(recording, people):
    served, lost = recording.served(), []
    views = [answer for answer in served["Magpie"].values() if isinstance(answer, dict)]
    names = {seat["name"] for view in views for seat in view.get("seats", [])} | set(HOLDERS)
    changed_hands = recording.facts["games"]["finished changed hands"]["id"]
    for reader, answers in served.items():
        for path, old in answers.items():
            pair = old, stored_part(people[reader], path)
            assert ERASED not in str(pair[1]), path
            if path in (f"games/{changed_hands}/log", f"games/{changed_hands}/replay"):
                pair = map(with_one_holder, pair)
            lost += losses(*pair, names, f"{reader}: {path} ")
    assert not lost, "\n".join(lost[:20])


def assert_the_curators_have_their_rows(recording):
    old, new = read_packed(recording.release / "curators.json.xz"), curators_rows(recording.database)
    # An upgrade may withdraw a shipped card, and its counts go with it.
    cards = {card for (card,) in query(recording.database, "SELECT id FROM decks_card")}
    counts = {card: uses for card, *uses in new["statistics"]}
    for card, *uses in old.pop("statistics"):
        if card in cards:
            assert all(now >= then for now, then in zip(counts[card], uses, strict=True))
    for name, rows in old.items():
        assert [row for row in rows if row not in new[name]] == [], name


def assert_every_way_in_works(facts, people):
    anyone = people["anyone"]
    for key in ("api_token", "read_only_token"):
        assert fetch(people[key], "me")["username"] == facts["username"]
    assert people["read_only_token"].patch("me", json={"name": "Jackdaw"}).status_code == 403
    assert {"Script", "Scoreboard"} <= {token["name"] for token in fetch(people["Magpie"], "me/tokens")}
    anyone.post("auth/login", json={"username": facts["username"], "password": facts["password"]}).raise_for_status()
    restored = anyone.post("auth/restore", json={"code": facts["seat_link"]}).raise_for_status()
    assert restored.json()["user"]["name"] == "Odile"
    assert "Curated" in [deck["name"] for deck in fetch(people["Magpie"], "decks")]


def assert_words_are_their_writers_and_can_be_erased(facts, people):
    """Quentin pitched in two rounds, and Zoë had his seat by the time that the second was judged."""
    host, game = people["Magpie"], f"games/{facts['games']['finished changed hands']['id']}"
    seat = fetch(people["Zoë"], game)["you"]
    verdicts = [entry for entry in fetch(host, f"{game}/log") if entry["data"]["type"] == "verdict"]
    assert [entry["names"][seat] for entry in verdicts] == ["Quentin", "Quentin", "Zoë", "Zoë"]

    def pitches(name):
        (part,) = [one for one in fetch(people[name], "me/export")["games"] if game.endswith(one["game"]["id"])]
        return {one["text"] for one in part["contributions"]}

    his, hers = pitches("Quentin"), pitches("Zoë")
    assert min(len(his), len(hers)) >= 4  # Two pitches a round, and perhaps an objection.
    assert not his & hers
    (former,) = fetch(host, f"{game}/former")
    host.post(f"{game}/former/{former['id']}/erase").raise_for_status()
    left = "".join(host.get(game + route).text for route in ("", "/log", "/chat", "/replay"))
    assert {words for words in ("Quentin", "I must be off", *his, *hers) if words in left} == hers


def pick_up(games, people):
    """Start, resume or rejoin each open game. Returns the people at each."""
    host, tables = people["Magpie"], {}
    # Its clock is too short for a test to race.
    host.patch(f"games/{games['timed out']['id']}", json={"turn_seconds": None}).raise_for_status()
    for label in games.keys() & {"running kept seat", "empty"}:
        back = people["Quentin"].post(f"games/{games[label]['id']}/rejoin").raise_for_status().json()
        games[label] |= {"status": back["status"], "people": [*games[label]["people"], "Quentin"]}
    for game in games.values():
        path = f"games/{game['id']}"
        if route := {"lobby": "start", "paused": "resume"}.get(game.get("status")):
            host.post(f"{path}/{route}").raise_for_status()
        if route or game.get("status") == "playing":
            tables[path] = [people[name] for name in game["people"]]
    assert len(tables) >= 13
    return tables


def play_to_the_end(tables):
    """All at once, so that people move at one table while the AI thinks at another."""

    def is_over(game, people):
        while True:
            moved = False
            for person in people:
                view = fetch(person, game)
                if move := required_move(view):
                    # An AI seat may move first, and close the step or take one of these cards.
                    answer = person.post(f"{game}/moves", json=move)
                    assert answer.status_code in (200, 400, 409), answer.text
                    moved |= answer.is_success
            if not moved:
                return view["status"] == "finished"

    def are_over():
        for game in [game for game, people in tables.items() if is_over(game, people)]:
            assert all(entry["text"] for entry in fetch(tables.pop(game)[0], f"{game}/log"))
        return not tables

    wait_until(are_over, lambda: f"{list(tables)} to end", timeout=240)


def ways_to_open():
    """The first release has the furthest to come, so it is opened every way. A backup holds an SQLite database too."""
    usual = [(Recording.from_backup, "sqlite"), (Recording.from_database, "postgresql")]
    others = [(Recording.from_database, "sqlite"), (Recording.from_backup, "postgresql")]
    for release in RELEASES:
        for load, database in usual + others * (release == RELEASES[0]):
            marks = [pytest.mark.services] * (database == "postgresql")
            yield pytest.param(release, load, database, marks=marks, id=f"{release.name}-{load.__name__}-{database}")


def test_the_first_release_is_recorded():
    assert "0.1.0" in [release.name for release in RELEASES]


@pytest.mark.parametrize(
    ("change", "is_lost"),
    [
        ({"text": "Ruse 1: a ladder, said Ada.", "added": 1}, False),
        ({"text": "Bruno said “Ruse 1: a ladder”."}, True),
        ({"text": "Ada spoke."}, True),
        ({"data": {}}, True),
        ({"data": {"cards": []}}, True),
        ({"data": {"cards": ["b"]}}, True),
    ],
)
def test_only_additions_and_rewording_pass_for_the_same_facts(change, is_lost):
    entry = {"action": "pitch", "text": "Ada said “Ruse 1: a ladder”.", "data": {"cards": ["a"]}}
    assert bool(list(losses(entry, entry | change, ["Ada", "Bruno"]))) == is_lost


@pytest.mark.live
@pytest.mark.parametrize(("release", "load", "database"), list(ways_to_open()))
def test_all_that_was_stored_is_served_and_every_open_game_plays_to_its_end(request, tmp_path, release, load, database):
    url = request.getfixturevalue("postgresql").new_database() if database == "postgresql" else ""
    recording = Recording(release, tmp_path, url)
    load(recording)
    facts, letters = recording.facts, len(smtp_sink().messages)

    with recording.serving() as people:
        assert_the_same_facts_are_served(recording, people)
        assert_the_curators_have_their_rows(recording)
        assert_every_way_in_works(facts, people)
        assert_words_are_their_writers_and_can_be_erased(facts, people)
        deserted = facts["games"]["deserted"]["id"].replace("-", "")
        assert query(recording.database, f"SELECT 1 FROM games_logentry WHERE game_id = '{deserted}'")
        if sent := facts.get("sent_once"):
            assert people["Magpie"].post(**sent["request"]).json()["id"] == sent["id"]
        if address := facts.get("mail_owed_to"):
            wait_until(lambda: address in [mail["To"] for mail in smtp_sink().messages[letters:]], "the mail owed")

        play_to_the_end(pick_up(facts["games"], people))
        if watched := facts["games"].get("running audience"):
            assert [one["voters"] for one in fetch(people["Magpie"], f"games/{watched['id']}")["crowd"]] == [2]


@pytest.mark.parametrize("file", DECK_FILES, ids=by_name)
def test_an_exported_deck_gives_the_same_cards(file):
    printed = io.StringIO()
    call_command("decks", "check", str(file), "--ruleset", file.stem, stdout=printed)

    assert list(losses(read_packed(file.with_suffix(".json.xz")), json.loads(printed.getvalue()), [])) == []
