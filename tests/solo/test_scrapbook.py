import pytest

from heists.solo.models import Clipping, DailyTry
from tests.games.support import Party, Person, ok, refusal
from tests.solo.support import look, play_out


def keep(person, pitch):
    return person.post("me/scrapbook", game=pitch["game"], entry=pitch["entry"], place=pitch["place"])


def scrapbook(person):
    return ok(person.get("me/scrapbook"))["results"]


def test_a_kept_pitch_is_private_is_exported_and_goes_with_the_account(deck, rigged):
    ada, bruno = Person("Ada"), Person("Bruno")
    view = play_out(ada, ok(ada.post("daily"), 201), "Pick me")
    pitches = look(ada, view, "pitches")["results"]
    assert [(pitch["text"], pitch["won"]) for pitch in pitches] == [("Pick me", True)] * 6

    page = ok(keep(ada, pitches[0]), 201)
    assert ok(keep(ada, pitches[0]), 201) == page
    assert page["verdicts"][0]["name"] == view["seats"][3]["name"]
    assert scrapbook(ada) == ok(ada.get("me/export"))["scrapbook"] == [page]
    assert refusal(keep(ada, page | {"place": (page["place"] + 1) % 3})) == (400, "invalid")
    ok(keep(bruno, page), 404)
    ok(bruno.request("DELETE", f"me/scrapbook/{page['kept']}"), 404)
    assert scrapbook(bruno) == []

    (line,) = ok(ada.get("me/record"))["results"]
    assert (line["ruleset"], line["chief"]["name"], line["played"], line["won"]) == (
        "larceny", view["seats"][3]["name"], 1, 1,
    )  # fmt: skip

    ada.post("me/delete")
    assert (Clipping.objects.count(), DailyTry.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("ruleset", "mode", "options"),
    [("larceny", "heist", {"chief": "ai"}), ("gentlemen_thieves", "classic", {"first_seat": 0})],
)
def test_a_plan_can_be_kept_and_taken_out_while_its_game_goes_on(ai, ruleset, mode, options):
    party = Party(1, ruleset, mode, bots=1, options=options)
    while not (pitches := ok(party.get(party.host, "pitches"))["results"]):
        party.write(party.host, "We tunnel in.")

    page = ok(keep(party.host, pitches[0]), 201)
    assert page["text"].startswith("We tunnel in.")
    assert page["verdicts"]
    ok(party.host.request("DELETE", f"me/scrapbook/{page['kept']}"), 204)
    assert scrapbook(party.host) == []


def test_an_erased_chief_leaves_no_name_or_word_in_a_scrapbook(ai):
    party = Party(3, options={"first_seat": 1})
    ada, bruno, cleo = party.people
    while not (pitches := ok(party.get(ada, "pitches"))["results"]):
        person = party.awaited()[0]
        party.write(person, "Something rude." if person is bruno else f"A pitch by {person is cleo}.")
    assert "Something rude." in str(ok(keep(ada, pitches[0]), 201))

    ok(party.post(ada, "kick", seat=1, erase=True))

    (page,) = scrapbook(ada)
    assert "Something rude." not in str(page)
    assert "Bruno" not in str(page)
