import json

import pytest

from heists.games.models import AudienceVote, Seat
from heists.games.services import audience
from tests.games.support import Party, Person, ok, refusal, smallest_table

pytestmark = pytest.mark.usefixtures("commits")


def to_a_contest(party):
    for _ in range(30):
        if party.watch()["audience"]:
            return party
        party.play_step()
    raise AssertionError("No contest opened.")


def vote(party, person, option=0, **body):
    view = party.watch()
    entry = view["audience"]["options"][option]["value"] if view["audience"] else "none"
    return person.post(f"watch/{party.watch_code}/votes", **{"step": view["step"], "entry": entry} | body)


@pytest.fixture
def party():
    """Two contests of two plays each, before the host as Chief."""
    return to_a_contest(Party(3, options={"first_seat": 0}))


@pytest.fixture
def fan():
    return Person("Fan")


def test_the_crowds_choice_is_secret_until_the_verdict_and_a_second_vote_replaces_the_first(party, fan):
    before = party.watch()
    ok(vote(party, fan, 0), 201)
    ok(vote(party, fan, 1), 201)
    ok(vote(party, fan, 2), 201)
    ok(vote(party, Person("Other"), 1), 201)
    assert party.watch() == before

    party.play_step()

    after, options = party.watch(), before["audience"]["options"]
    verdict = next(entry for entry in party.log() if entry["action"] == "verdict")
    seat = verdict["data"]["rulings"][0]["plays"][1]["seat"]
    first, second = after["crowd"]
    assert first["favourites"] == [{"label": options[1]["label"], "name": after["seats"][seat]["name"]}]
    assert (first["entry"], first["backers"], first["voters"], second["voters"]) == (verdict["number"], 2, 2, 1)
    assert after["audience"] is None


def test_the_crowds_choice_adds_to_that_seats_earlier_wins(party, fan):
    Seat.objects.update(crowd_wins=5)
    ok(vote(party, fan), 201)
    party.play_step()

    assert sorted(Seat.objects.values_list("crowd_wins", flat=True)) == [5, 5, 6]


def test_votes_change_no_points(party, fan):
    twin = to_a_contest(Party(3, options={"first_seat": 0}))
    ok(vote(party, fan), 201)
    for table in (party, twin):
        table.play_step()

    assert [seat["points"] for seat in party.view()["seats"]] == [seat["points"] for seat in twin.view()["seats"]]


@pytest.mark.parametrize(
    ("ruleset", "mode"),
    [
        ("larceny", "heist"),
        ("larceny", "black_bag_job"),
        ("larceny", "troubleshooters"),
        ("gentlemen_thieves", "classic"),
    ],
)
def test_each_kind_of_contest_takes_votes(fan, ruleset, mode):
    party = to_a_contest(Party(smallest_table(ruleset, mode, 3), ruleset, mode))
    ok(vote(party, fan), 201)
    party.play_step()

    (choice,) = party.watch()["crowd"]
    assert choice["favourites"][0]["name"] in [person.user.name for person in party.people]


def test_a_vote_must_be_for_an_entry_of_this_step(party, fan, monkeypatch):
    assert refusal(vote(party, fan, entry="nothing")) == (400, "invalid")
    assert refusal(vote(party, fan, step=0)) == (409, "stale_step")
    monkeypatch.setattr(audience, "MAX_VOTERS", 1)
    ok(vote(party, fan), 201)
    ok(vote(party, fan, 1), 201)
    assert refusal(vote(party, Person("Late"))) == (409, "audience_full")
    party.play_step()
    assert refusal(vote(party, fan)) == (409, "action_not_available")


def test_the_host_can_turn_it_off(party, fan):
    assert ok(party.edit(party.host, audience_votes=False))["audience"] is None
    assert refusal(vote(party, fan)) == (409, "action_not_available")


def test_a_game_that_ends_before_the_verdict_names_nobody(party, fan):
    ok(vote(party, fan), 201)

    assert ok(party.post(party.host, "end"))["crowd"] == []


def test_someone_who_votes_and_then_sits_down_is_not_counted(party, fan):
    ok(vote(party, fan), 201)
    ok(party.join(fan))
    party.play_step()

    assert party.watch()["crowd"] == []


def test_an_erased_player_is_not_named_as_the_crowds_choice(party, fan):
    ok(vote(party, fan), 201)
    party.play_step()
    name = party.watch()["crowd"][0]["favourites"][0]["name"]
    seat = next(seat["seat"] for seat in party.watch()["seats"] if seat["name"] == name)

    assert name not in json.dumps(ok(party.post(party.host, "kick", seat=seat, erase=True)))


def test_the_ai_leaves_an_audience_time_until_a_contest_passes_with_no_vote(wait, fan):
    party = Party(3, options={"chief": "ai"})
    ok(fan.post(f"watch/{party.watch_code}/audience"), 204)
    party.play_step()
    wait(14)
    ok(vote(party, fan), 201)
    wait(1)
    assert len(party.watch()["crowd"]) == 1

    to_a_contest(party)
    wait(15)

    assert (party.watch()["crowd"], party.watch()["crowd_waiting"]) == ([], False)


def test_votes_are_in_the_download_and_go_with_the_account(party, fan):
    cast = ok(vote(party, fan), 201)

    assert ok(fan.get("me/export"))["audience_votes"] == [{"game": party.id, **cast}]
    ok(fan.post("me/delete"), 204)
    assert not AudienceVote.objects.exists()
