import pytest

from heists.variants import services
from tests.games.support import Party, Person, ok, refusal

pytestmark = pytest.mark.django_db

THREE_CATCHES = {"catches": 3, "chief": "crew"}


def keep(person, name="Triple", **options):
    return person.post("me/variants", name=name, ruleset="larceny", mode="house", options=options)


def describe(api, **options):
    return api.post("/api/v1/rulesets/larceny/modes/house/describe", {"options": options})


def test_the_rules_that_are_shown_beforehand_are_the_tables(api):
    described = ok(describe(api, **THREE_CATCHES))

    party = Party(3, mode="house", options=THREE_CATCHES)

    invitation, replay = ok(api.get(f"/api/v1/invites/{party.game.invite_code}")), ok(party.get(party.host, "replay"))
    assert party.view()["variant"] == invitation["variant"] == replay["variant"] == described["variant"]
    assert described["variant"]["shape"]["catches"] == 3
    assert described["variant"]["rules"] != ok(describe(api))["variant"]["rules"]
    assert (described["min_seats"], described["max_seats"]) == (party.view()["min_seats"], party.view()["max_seats"])


def test_every_mode_has_its_rules_and_house_has_four_to_start_from(api):
    modes = [mode for ruleset in ok(api.get("/api/v1/rulesets"))["results"] for mode in ruleset["modes"]]

    assert all(mode["rules"] and mode["shape"] for mode in modes)
    (house,) = [mode for mode in modes if mode["key"] == "house"]
    names = [ok(describe(api, **preset["options"]))["variant"]["name"] for preset in house["presets"]]
    assert names == [preset["name"] for preset in house["presets"]]
    assert len(names) == 4


def test_what_cannot_be_played_is_neither_described_nor_kept(api):
    ada = Person("Ada")

    assert refusal(describe(api, catches=4)) == refusal(keep(ada, catches=4)) == (400, "bad_options")
    assert refusal(keep(ada, name=" \u202e")) == (400, "invalid")


def test_a_kept_variant_is_passed_on_by_a_link_that_names_nobody(api):
    ada = Person("Ada")
    kept = ok(keep(ada, first_seat=2, **THREE_CATCHES), 201)

    shared = api.get(f"/api/v1/variants/{kept['code']}")

    assert ok(shared) == kept
    assert (kept["options"]["first_seat"], b"Ada" in shared.content) == (None, False)
    table = Party(3, **{key: kept[key] for key in ("ruleset", "mode", "options", "name")}).view()
    assert (table["name"], table["variant"]) == ("Triple", kept["variant"])


def test_the_same_name_replaces_a_variant_and_keeps_its_link_even_at_the_limit(monkeypatch):
    monkeypatch.setattr(services, "MAX_VARIANTS", 1)
    ada = Person("Ada")
    first = ok(keep(ada), 201)

    assert refusal(keep(ada, "Another")) == (409, "too_many_variants")
    second = ok(keep(ada, **THREE_CATCHES), 201)

    assert ok(ada.get("me/variants"))["results"] == [second]
    assert (second["code"], second["options"]["catches"]) == (first["code"], 3)


@pytest.mark.parametrize(("method", "route"), [("DELETE", "me/variants/{code}"), ("POST", "me/delete")])
def test_a_variant_is_in_my_download_and_goes_when_it_or_i_am_deleted(api, method, route):
    ada = Person("Ada")
    code = ok(keep(ada), 201)["code"]
    assert [one["code"] for one in ok(ada.get("me/export"))["variants"]] == [code]

    ok(ada.request(method, route.format(code=code)), 204)

    assert api.get(f"/api/v1/variants/{code}").status_code == 404
