import pytest

from harness.rules import numbered_deck
from heists.decks.models import Deck
from heists.decks.services.cards import store_faces
from heists.games.storage import frozen_decks
from heists.rules.registry import RULESETS
from tests.games.support import Party, Person, curator, ok, publish_deck, refusal

pytestmark = pytest.mark.usefixtures("commits")


def names(view):
    return [seat["name"] for seat in view["seats"]]


def test_rulesets_describe_every_mode_and_its_options(api):
    rulesets = {ruleset["key"]: ruleset for ruleset in ok(api.get("/api/v1/rulesets"))["results"]}

    assert {key: [mode["key"] for mode in one["modes"]] for key, one in rulesets.items()} == {
        key: list(ruleset.modes) for key, ruleset in RULESETS.items()
    }
    classic = next(mode for mode in rulesets["larceny"]["modes"] if mode["key"] == "classic")
    options = {option["key"]: option for option in classic["options"]}
    assert (classic["min_seats"], classic["max_seats"]) == (3, 10)
    assert classic["seat_ranges"] == [{"option": "chief", "value": "ai", "min_seats": 2, "max_seats": 9}]
    assert (options["chief"]["default"], options["chief"]["choices"]) == ("rotate", ["rotate", "ai", "crew"])
    assert (options["rounds"]["min"], options["rounds"]["max"]) == (1, 100)


def test_a_new_table_is_a_lobby_with_its_host_in_the_first_seat():
    view = Party(1, bots=2, name="Friday", start=False).view()

    assert (view["status"], view["phase"], view["name"], view["you"], view["host"]) == (
        "lobby",
        "lobby",
        "Friday",
        0,
        0,
    )
    assert [seat["kind"] for seat in view["seats"]] == ["human", "bot", "bot"]
    assert (view["table"], view["actions"], view["waiting_on"], view["winners"]) == (None, [], [], None)


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"ruleset": "poker"}, "ruleset"),
        ({"mode": "strip"}, "mode"),
        ({"options": {"jokers": True}}, "jokers"),
        ({"options": {"rounds": 0}}, "rounds"),
        ({"options": {"chief": ["ai"]}}, "chief"),
        ({"options": []}, "options"),
        ({"bots": 10}, "bots"),
        ({"bots": "2"}, "bots"),
        ({"bots": True}, "bots"),
        ({"turn_seconds": 4}, "turn_seconds"),
        ({"turn_seconds": 1209601}, "turn_seconds"),
        ({"decks": [999_999]}, "decks"),
        ({"decks": [2**70]}, "decks"),
        ({"name": "x" * 61}, "name"),
        ({"name": "a\0b"}, "name"),
        ({"seed": "mine"}, "seed"),
    ],
)
def test_a_bad_setting_is_refused_by_name(settings, field):
    host = Person("Ada")

    response = host.post("games", **{"ruleset": "larceny", "mode": "classic"} | settings)

    assert response["Content-Type"] == "application/problem+json"
    assert list(ok(response, 400)["errors"]) == [field]
    assert host.games() == []


def test_every_fault_of_a_body_is_named_at_once():
    assert set(ok(Person("Ada").post("games", bots=-1), 400)["errors"]) == {"ruleset", "mode", "bots"}


def test_an_invite_shows_the_table_to_anyone_and_forgives_case_and_spaces(api):
    party = Party(2, name="Friday", start=False)
    code = party.game.invite_code
    typed = f"{code[:4].lower()} - {code[4:]}"

    invitation = ok(api.get(f"/api/v1/invites/{typed}"))

    assert (invitation["name"], names(invitation), invitation["refusal"]) == ("Friday", ["Ada", "Bruno"], None)
    assert invitation["game"] is None
    assert party.watch_code not in str(invitation)
    assert ok(party.host.get(f"invites/{typed}"))["game"] == party.id
    assert ok(Person("Cleo").post(f"invites/{typed}/join"))["you"] == 2


def test_joining_twice_takes_one_seat():
    party = Party(2, start=False)
    before = party.view(party.people[1])

    assert ok(party.join(party.people[1])) == before


def test_a_full_lobby_refuses_people_and_ai_seats(api):
    party = Party(1, bots=9, start=False)

    assert refusal(party.join(Person("Late"))) == (409, "table_full")
    assert refusal(party.post(party.host, "bots")) == (409, "table_full")
    assert ok(api.get(f"/api/v1/invites/{party.game.invite_code}"))["refusal"] == "table_full"


def test_too_few_seats_cannot_start_until_the_host_adds_an_ai():
    party = Party(2, start=False)
    assert refusal(party.post(party.host, "start")) == (409, "too_few_seats")

    ok(party.post(party.host, "bots"))

    assert ok(party.post(party.host, "start"))["status"] == "playing"
    assert refusal(party.post(party.host, "start")) == (409, "action_not_available")


def test_a_deck_that_is_too_small_is_refused_with_the_numbers():
    deck = Deck.objects.create(ruleset="larceny", name="Thin", status="published")
    store_faces(deck=deck, faces=numbered_deck(score=9, catch=30, fix=5))
    party = Party(3, decks=[deck.pk], start=False)
    before = party.view()

    response = party.post(party.host, "start")

    assert refusal(response) == (409, "deck_too_small")
    assert "it has 5" in response.json()["detail"]
    assert party.view() == before


def test_the_host_edits_the_lobby_and_a_new_mode_starts_from_its_own_options():
    party = Party(3, options={"rounds": 2}, start=False)

    view = ok(party.edit(party.host, name=" Late\r\nshift ", turn_seconds=60))
    assert (view["name"], view["turn_seconds"], view["options"]["rounds"]) == ("Late shift", 60, 2)

    view = ok(party.edit(party.host, mode="troubleshooters"))
    assert (view["mode"], view["name"]) == ("troubleshooters", "Late shift")
    assert "rounds" not in view["options"]


def test_an_edit_that_would_leave_someone_without_a_seat_is_refused():
    party = Party(1, bots=9, start=False)

    assert refusal(party.edit(party.host, options={"chief": "ai"})) == (409, "table_full")


def test_the_rules_are_fixed_once_the_game_starts_and_the_name_is_not():
    party = Party(3)

    assert refusal(party.edit(party.host, options={"rounds": 1})) == (409, "action_not_available")
    assert ok(party.edit(party.host, name="Renamed"))["name"] == "Renamed"


def test_an_edit_that_changes_nothing_leaves_the_version_alone():
    party = Party(3, name="Friday", start=False)

    assert party.view()["version"] == ok(party.edit(party.host, name="Friday"))["version"]


def test_when_someone_leaves_the_lobby_seats_close_up_and_options_follow_their_people():
    party = Party(4, options={"first_seat": 3}, start=False)

    ok(party.post(party.host, "leave"), 204)

    view = party.view(party.people[3])
    assert names(view) == ["Bruno", "Cleo", "Dev"]
    assert (view["host"], view["you"], view["options"]["first_seat"]) == (0, 2, 2)
    assert ok(party.join(party.host))["you"] == 3


def test_a_second_tap_on_remove_does_not_remove_the_next_person_too():
    party = Party(3, start=False)
    tap = {"seat": 1, "version": party.view()["version"]}

    ok(party.post(party.host, "kick", **tap))

    assert refusal(party.post(party.host, "kick", **tap)) == (409, "stale_version")
    assert names(party.view()) == ["Ada", "Cleo"]


def test_removing_an_ai_seat_keeps_the_invite_code():
    party = Party(1, bots=1, start=False)
    code = party.game.invite_code

    view = ok(party.post(party.host, "kick", seat=1))

    assert (names(view), view["invite_code"]) == (["Ada"], code)


def test_a_curator_can_play_a_draft_and_only_alone():
    draft = Deck.objects.create(ruleset="larceny", name="Draft")
    store_faces(deck=draft, faces=numbered_deck(score=9, catch=30, fix=40))
    party = Party([curator()], bots=2, decks=[draft.pk])

    assert party.view()["status"] == "playing"
    ok(party.edit(party.host, closed=False))
    assert refusal(party.join(Person("Friend"))) == (409, "table_closed")
    assert Person("Guest").post("games", ruleset="larceny", mode="classic", decks=[draft.pk]).status_code == 400

    with_company = Party([party.host, Person("Friend")], start=False)
    assert refusal(with_company.edit(party.host, decks=[draft.pk])) == (400, "invalid")


def test_no_change_to_a_deck_touches_a_running_game():
    party = Party(3, options={"first_seat": 1})
    before = party.view()

    publish_deck("larceny").delete()

    frozen_decks.faces_of.cache_clear()
    frozen_decks._thawed.cache_clear()

    assert party.view() == before
    party.play_step()


def test_nobody_sits_at_more_open_tables_than_the_limit(rate_limits, settings):
    settings.HEISTS_MAX_OPEN_TABLES = 2
    busy = Person("Busy")
    first, _ = Party([busy], start=False), Party([busy], start=False)

    assert refusal(busy.post("games", ruleset="larceny", mode="classic")) == (409, "too_many_tables")
    assert refusal(Party(1, start=False).join(busy)) == (409, "too_many_tables")

    ok(first.post(busy, "end"))
    ok(busy.post("games", ruleset="larceny", mode="classic"), 201)


def test_only_wrong_codes_count_as_guesses(api, rate_limits):
    rate_limits["invite_guess"] = (3, 600)
    code = Party(1, start=False).game.invite_code
    assert [api.get(f"/api/v1/invites/{code}").status_code for _ in range(5)] == [200] * 5

    guesses = [api.get(f"/api/v1/{route}/WRONG") for route in ("invites", "watch", "replays", "invites")]

    assert [guess.status_code for guess in guesses] == [404, 404, 404, 429]
    assert guesses[-1]["Retry-After"]


@pytest.mark.parametrize("start", [False, True])
def test_seats_are_taken_only_so_many_times_and_a_kept_one_is_still_there(start, monkeypatch):
    monkeypatch.setattr("heists.games.policies.admission.MAX_SITTINGS", 3)
    party = Party(3, start=start)
    ok(party.post(party.people[1], "leave"), 204)

    assert refusal(party.join(Person("Late"))) == (409, "table_full")
    assert party.join(party.people[1]).status_code == (200 if start else 409)
