import copy

import pytest
from django.test import Client

from heists.crews import services
from heists.crews.models import Crew
from tests.games.support import Party, Person, ok, refusal
from tests.games.test_night import finish, names, rematch

pytestmark = pytest.mark.django_db

DAY = 24 * 3600


@pytest.fixture
def party():
    return finish(rematch(finish(Party(3), 1)), 1, 2)


@pytest.fixture
def link(party):
    return f"crews/{ok(party.post(party.people[1], 'crews', name=' The  Magpies '), 201)['code']}"


def wins(crew):
    return [(one["name"], one["wins"]) for one in crew["standings"]]


def call(party, link, person, **settings):
    called = copy.copy(party)
    called.host, called.id = person, ok(person.post(f"{link}/gather", **settings))["id"]
    return called


def test_a_crew_starts_with_the_whole_nights_results_and_a_night_has_one_crew(party, link):
    ann, bob, cy = names(party)
    crew = ok(Client().get(f"/api/v1/{link}"))

    assert (crew["name"], crew["games"], wins(crew)) == ("The Magpies", 2, [(bob, 2), (cy, 1), (ann, 0)])
    assert crew["table"]["id"] is None
    assert refusal(party.post(party.host, "crews", name="Rivals")) == (409, "crew_exists")


def test_one_link_calls_the_crew_to_a_slow_game_whose_result_counts_for_newcomers_too(party, link):
    newcomer = Person("Newcomer")
    assert refusal(newcomer.post(f"{link}/gather")) == (403, "members_only")
    called = call(party, link, party.people[2], turn_seconds=DAY)
    for person in (party.host, newcomer, newcomer):
        view = ok(person.post(f"{link}/gather"))
    assert (view["id"], view["turn_seconds"], len(view["seats"]), view["night"]) == (called.id, DAY, 3, None)

    finish(called, 2)

    crew = ok(newcomer.get("me/crews"))["results"][0]
    assert (crew["games"], dict(wins(crew))[names(party)[2]], crew["open"]) == (3, 2, False)


def test_after_a_removal_the_link_is_for_members_and_an_erased_founders_words_are_gone(party, link):
    founder = party.people[1]
    called = call(party, link, party.host)
    ok(founder.post(f"{link}/gather"))
    ok(called.post(party.host, "kick", seat=1, erase=True))

    assert founder.get(link).status_code == Person("Disguised").post(f"{link}/gather").status_code == 404
    assert ok(founder.get("me/crews"))["results"] == []
    crew = ok(party.people[2].get(link))
    assert (crew["name"], len(crew["standings"])) == ("The crew", 2)
    ok(party.people[2].post(f"{link}/gather"))


def test_on_a_server_by_invitation_the_link_admits_a_guest_while_a_table_is_open(party, link, settings):
    settings.HEISTS_SIGNUP = "invite"

    def sign_up():
        body = {"name": "New", "invite": link.removeprefix("crews/")}
        return Client().post("/api/v1/auth/guest", body, "application/json").status_code

    assert sign_up() == 403
    call(party, link, party.host)
    assert sign_up() == 201


def test_a_crew_is_in_the_download_outlasts_its_founder_and_ends_with_its_last_member(party, link):
    host, founder, third = party.people
    assert [crew["name"] for crew in ok(founder.get("me/export"))["crews"]] == ["The Magpies"]

    ok(founder.post("me/delete"), 204)
    crew = ok(host.get(link))
    assert (crew["name"], len(crew["standings"]), crew["leader"]) == ("The crew", 2, True)
    for person in (host, third):
        ok(person.post(f"{link}/leave"), 204)
    assert not Crew.objects.exists()


def test_only_its_leader_disbands_a_crew(party, link):
    assert refusal(party.host.request("DELETE", link)) == (403, "leader_only")
    ok(party.people[1].request("DELETE", link), 204)
    assert party.host.get(link).status_code == 404


def test_the_limits_on_a_name_on_members_and_on_crews(party, monkeypatch):
    monkeypatch.setattr(services, "MAX_MEMBERS", 2)
    monkeypatch.setattr(services, "MAX_CREWS", 1)

    assert refusal(party.post(party.host, "crews", name=" ")) == (400, "invalid")
    assert len(ok(party.post(party.host, "crews", name="One"), 201)["standings"]) == 2
    assert refusal(Party(party.people).post(party.host, "crews", name="Two")) == (409, "too_many_crews")


def test_a_crew_meets_only_so_many_times(party, link, monkeypatch):
    monkeypatch.setattr(services, "MAX_NIGHTS", 2)
    ok(call(party, link, party.host).post(party.host, "end"))

    assert refusal(party.host.post(f"{link}/gather")) == (409, "too_many_nights")
