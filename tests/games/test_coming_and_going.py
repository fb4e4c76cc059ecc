import os

import pytest
from django.db import transaction

from harness.rules import ALL_MODES
from heists.games import tasks
from heists.games.reading.game_view import view_for
from heists.games.services import ai_jobs, removal, seating
from heists.games.services.ai_moves import run_job
from heists.games.storage.frozen_decks import faces_of
from heists.games.storage.loading import Table
from heists.rules.registry import RULESETS
from tests.games.support import Party, Person, ok, refusal, smallest_table

pytestmark = pytest.mark.usefixtures("commits")

EVERY_STEP = bool(os.environ.get("HEISTS_TEST_EVERY_STEP"))


def holdings(game_id):
    """Each seat's points, and where each card lies."""
    table = Table.read(game_id)
    return [seat.points for seat in table.seats], list(table.game.rules.locate_cards(table.play))


@pytest.mark.parametrize(("ruleset", "mode"), ALL_MODES)
def test_in_every_phase_of_every_mode_anyone_can_go_and_come_back_and_the_game_goes_on(ruleset, mode, monkeypatch):
    offered = {option.key for option in RULESETS[ruleset].modes[mode].options}
    party = Party(smallest_table(ruleset, mode, 3), ruleset, mode, options={"rounds": 1} if "rounds" in offered else {})
    game_id, tried = party.game.id, set()
    monkeypatch.setattr(
        tasks, "queue_ai_moves", lambda table: None
    )  # The stand-in is called in below, once all else is checked.

    while (table := Table.read(game_id)).game.status == "playing":
        for seat in table.seats:
            # Each phase once for someone who is awaited and once for someone who is not, or else everyone every time.
            case = (table.game.version, seat.number) if EVERY_STEP else (table.play.state.phase, seat.waiting)
            if seat.present and case not in tried:
                tried.add(case)
                with transaction.atomic():
                    _go_and_come_back(party, table, seat)
                    transaction.set_rollback(True)
        ok(party.move(party.awaited()[0]))

    assert len(tried) >= 2


def _go_and_come_back(party, before, seat):
    game_id, user = before.game.id, seat.user
    held = holdings(game_id)

    for _ in range(2):
        seating.leave_game(game_id=game_id, user_id=user.pk)
    left = Table.read(game_id)
    assert left.game.version == before.game.version + 1
    assert left.seats[seat.number].kept
    assert left.seats[left.game.host].present
    if left.game.step == before.game.step:
        assert holdings(game_id) == held
        back = seating.rejoin_game(game_id=game_id, user=user)
        assert back.seat_of(user.pk).number == seat.number
        assert view_for(back, back.seats[seat.number]).table == view_for(before, seat).table

    now = Table.read(game_id)
    if now.game.status == "playing":
        if now.game.host == seat.number:
            seating.leave_game(game_id=game_id, user_id=user.pk)
            now = Table.read(game_id)
        for _ in range(2):
            removal.kick(game_id=game_id, user=now.seats[now.game.host].user, number=seat.number)
        run_job(ai_jobs.Job(game_id))

    after = Table.read(game_id)
    assert after.game.status == "finished" or all(after.seats[number].present for number in after.waiting_on)
    assert after.game.status == "finished" or after.waiting_on
    assert sorted(holdings(game_id)[1]) == sorted(faces_of(game_id))


def test_a_stand_in_plays_on_at_once_for_a_chief_who_leaves(ai):
    party = Party(3, options={"first_seat": 0})
    party.play_step()

    ok(party.post(party.host, "leave"), 204)

    view = party.view(party.people[1])
    assert (view["table"]["round"], view["host"]) == (2, 1)
    assert {key: view["seats"][0][key] for key in ("name", "kind", "stand_in", "kept")} == {
        "name": "Ada", "kind": "bot", "stand_in": True, "kept": True,
    }  # fmt: skip


def test_someone_who_left_sees_nothing_until_they_take_their_own_seat_back():
    party = Party([Person("Ada"), Person("Bruno")], bots=1)
    bruno = party.people[1]
    ok(party.post(bruno, "leave"), 204)
    ok(party.edit(party.host, closed=True))

    assert refusal(party.get(bruno)) == refusal(party.get(bruno, "log")) == (404, "left")
    assert (bruno.games(), [game["id"] for game in bruno.games("left=true")]) == ([], [party.id])
    assert ok(party.join(bruno))["you"] == 2


def test_a_leavers_seat_is_kept_from_latecomers_until_the_host_frees_it():
    party = Party(3, mode="troubleshooters")
    ok(party.post(party.people[1], "leave"), 204)
    late = Person("Late")
    assert refusal(party.join(late)) == (409, "table_full")

    ok(party.post(party.host, "kick", seat=1))

    assert ok(party.join(late))["you"] == 1
    assert refusal(party.post(party.people[1], "rejoin")) == (404, "removed")


@pytest.mark.parametrize("start", [False, True])
def test_a_game_with_no_person_left_is_abandoned_and_the_ai_stops(wait, start):
    party = Party(1, bots=2, start=start, turn_seconds=60)

    ok(party.post(party.host, "leave"), 204)
    view = party.watch()
    wait(600)

    assert (view["status"], view["waiting_on"], view["winners"]) == ("abandoned", [], None)
    assert party.watch() == view
    assert refusal(party.join(party.host)) == (409, "game_over")


def test_a_latecomer_takes_over_an_ai_seat_and_the_log_keeps_the_earlier_name(ai):
    party = Party(2, bots=1, options={"first_seat": 0})
    rival = party.view()["seats"][1]["name"]

    view = ok(party.join(Person("Late")))

    assert (view["you"], view["seats"][1]["name"], view["seats"][1]["kind"]) == (1, "Late", "human")
    told = {entry["action"]: entry["text"] for entry in party.log() if entry["seat"] == 1}
    assert rival in told["play_fixes"]
    assert "Late" in told["take_seat"]


def test_with_no_ai_seat_a_latecomer_joins_at_the_next_round_and_never_in_a_judges_seat(ai):
    party = Party(2, options={"chief": "ai"})
    party.people.append(late := Person("Late"))

    view = ok(party.join(late))
    assert (view["you"], view["seats"][3]["points"], view["waiting_on"]) == (3, 0, [0, 1])

    party.play_step()
    assert party.view(late)["waiting_on"] == [0, 1, 3]


def test_a_closed_table_takes_no_latecomer():
    party = Party(2, bots=1)
    ok(party.edit(party.host, closed=True))

    assert refusal(party.join(Person("Late"))) == (409, "table_closed")


def test_an_empty_table_waits_for_someone_who_was_promised_their_seat(wait):
    party = Party(2, bots=1)
    ada, bruno = party.people
    for person in (bruno, ada):
        ok(party.post(person, "leave"), 204)
    view = party.watch()
    wait(600)

    assert (view["status"], view["pause"], party.watch()) == ("paused", {"reason": "empty", "by": None}, view)
    back = ok(party.post(bruno, "rejoin"))
    assert (back["status"], back["host"], back["host_since"]) == ("playing", back["you"], back["version"])
    assert ok(party.post(ada, "rejoin"))["host"] == back["you"]


def test_an_empty_table_is_abandoned_once_no_seat_is_kept():
    party = Party(2, bots=1)
    for person in party.people:
        ok(party.post(person, "leave"), 204)

    ok(party.people[0].post("me/delete"), 204)
    assert party.watch()["status"] == "paused"
    ok(party.people[1].post("me/delete"), 204)
    assert party.watch()["status"] == "abandoned"


@pytest.mark.parametrize("routes", [("leave", "end"), ("end", "leave")])
def test_someone_who_left_sees_the_result_and_is_not_seated_in_the_rematch(routes):
    party = Party(3)
    bruno = party.people[1]
    for route in routes:
        assert party.post(bruno if route == "leave" else party.host, route).status_code < 300

    again = ok(party.post(party.host, "rematch"), 201)

    view = party.view(bruno)
    assert (view["status"], view["left"], view["rematch"]["seated"]) == ("finished", True, False)
    assert ok(party.get(bruno, "replay"))["winners"] == view["winners"]
    assert [game["id"] for game in bruno.games()] == [party.id]
    assert "Bruno" not in [seat["name"] for seat in again["seats"]]
    assert ok(bruno.post(f"invites/{view['rematch']['invite_code']}/join"))["id"] == again["id"]


def test_a_host_who_leaves_a_finished_game_passes_the_role_on():
    party = Party(3)
    ok(party.post(party.host, "end"))

    ok(party.post(party.host, "leave"), 204)

    assert len(ok(party.post(party.people[1], "rematch"), 201)["seats"]) == 2


@pytest.mark.parametrize("twin", ["Ada", "ADA", "A da", "Ａｄａ", "Аdа"])
def test_a_name_that_looks_like_another_is_told_apart_on_joining_and_renaming(twin):
    party = Party([Person("Ada"), Person(twin), Person("Cleo")])

    ok(party.people[2].request("PATCH", "me", {"name": "ada"}))

    assert [seat["name"] for seat in party.view()["seats"]] == ["Ada", f"{twin} 2", "ada 3"]


def test_names_are_told_apart_in_a_finished_game_and_at_the_longest():
    party = Party([Person("x" * 40), Person("Bruno")], bots=1)
    ok(party.post(party.host, "end"))

    ok(party.people[1].request("PATCH", "me", {"name": "x" * 40}))

    assert party.view()["seats"][2]["name"] == "x" * 37 + " 2"


def ask_for(party, person, seat):
    return person.post(f"invites/{party.game.invite_code}/claim", seat=seat)


@pytest.mark.parametrize("meanwhile", ["nothing", "left", "sat down elsewhere"])
def test_the_host_hands_a_guest_their_seat_on_another_browser(meanwhile):
    party = Party(3, options={"first_seat": 0}, turn_seconds=60)
    old, new = party.people[1], Person("Bruno")
    before = party.view(old)
    if meanwhile == "left":
        ok(party.post(old, "leave"), 204)
    elif meanwhile == "sat down elsewhere":
        ok(party.join(new))
    ok(party.edit(party.host, closed=True))

    assert ok(ask_for(party, new, 1))["claimed"] == 1
    (claim,) = party.view()["claims"]
    assert party.view(party.people[2])["claims"] == party.watch()["claims"] == []
    assert refusal(party.post(party.people[2], f"claims/{claim['id']}")) == (403, "host_only")
    ok(party.post(party.host, f"claims/{claim['id']}"))

    after = party.view(new)
    assert (after["you"], after["table"]["hand"], after["actions"]) == (1, before["table"]["hand"], before["actions"])
    assert meanwhile == "left" or after["seats"][1] | {"avatar": ""} == before["seats"][1] | {"avatar": ""}
    assert [seat["kind"] for seat in after["seats"]].count("human") == 3
    assert party.get(old).status_code == 404
    ok(party.move(new))


def test_a_seat_is_handed_over_in_a_full_lobby_too():
    party, new = Party(3, "hook_line_sinker", "under_the_gun", start=False), Person("Bruno")
    ok(ask_for(party, new, 1))

    view = ok(party.post(party.host, f"claims/{new.user.pk}"))

    assert (len(view["seats"]), view["claims"], party.view(new)["you"]) == (3, [], 1)


def test_a_claim_gives_nothing_until_it_is_granted_and_the_hosts_seat_takes_none():
    party, new = Party(3), Person("Bruno")
    assert ask_for(party, new, 0).status_code == 400
    ok(ask_for(party, new, 1))

    ok(party.host.request("DELETE", f"games/{party.id}/claims/{new.user.pk}"))

    assert ok(new.get(f"invites/{party.game.invite_code}"))["claimed"] is None
    assert party.get(new).status_code == 404
    assert refusal(party.post(party.host, f"claims/{new.user.pk}")) == (409, "action_not_available")
