"""What a guest brings along to an account that exists already."""

import pytest

from heists.accounts.models import Token, User
from tests.accounts.support import PASSWORD, Browser
from tests.games.support import Party, Person, ok
from tests.solo.support import look, play_out
from tests.solo.test_career import FIRST, progress
from tests.solo.test_scrapbook import keep, scrapbook


@pytest.fixture
def magpie(deck, rigged):
    person = Person("Magpie", username="magpie")
    person.user.is_guest = False
    person.user.set_password(PASSWORD)
    person.user.save()
    return person


def sign_in(person, password=PASSWORD):
    return person.post("auth/login", username="magpie", password=password)


def test_a_guests_streak_stars_and_scrapbook_join_the_accounts(magpie, time_machine):
    play_out(magpie, ok(magpie.post("daily"), 201))
    time_machine.move_to("2030-01-02T12:00:00Z", tick=False)
    ada = Person("Ada")
    daily = play_out(ada, ok(ada.post("daily"), 201), "Pick me")
    page = ok(keep(ada, look(ada, daily, "pitches")["results"][0]), 201)
    job = ok(ada.post(f"career/{FIRST}"), 201)

    ok(sign_in(ada))

    assert ok(magpie.get("daily"))["streak"] == 2
    assert scrapbook(magpie) == [page | {"name": "Magpie"}]
    assert play_out(magpie, job, "Pick me")["seats"][0]["name"] == "Magpie"
    assert progress(magpie) == (3, 3)
    assert ada.games() == []


def test_on_a_day_when_both_had_a_try_the_accounts_stands(magpie):
    ada = Person("Ada")
    own = ok(magpie.post("daily"), 201)
    ok(ada.post("daily"), 201)
    ok(sign_in(ada))
    assert ok(magpie.post("daily"))["id"] == own["id"]


def test_a_table_with_other_people_stays_the_guests_and_its_page_can_be_kept_again(magpie):
    ada = Person("Ada")
    party = Party([ada, magpie], options={"chief": "ai"}, bots=1)
    for person in party.people:
        party.write(person, "Pick me")
    page = ok(keep(ada, ok(party.get(ada, "pitches"))["results"][0]), 201)

    ok(sign_in(ada))

    assert [party.view(person)["seats"][party.view(person)["you"]]["name"] for person in party.people] == [
        "Ada", "Magpie",
    ]  # fmt: skip
    assert scrapbook(magpie) == [page]
    assert ok(keep(ada, page), 201) == page


def test_a_guest_in_a_browser_brings_their_daily(magpie):
    browser = Browser()
    ok(browser.post("/api/v1/auth/guest", {"name": "Ada", "session": True}), 201)
    daily = ok(browser.post("/api/v1/daily"), 201)
    ok(browser.post("/api/v1/auth/login", {"username": "magpie", "password": PASSWORD, "session": True}))
    assert ok(browser.get("/api/v1/daily"))["game"] == daily["id"]


def test_nothing_moves_on_a_wrong_password_a_weak_token_or_from_another_account(magpie):
    ada = Person("Ada")
    daily = ok(ada.post("daily"), 201)
    ok(sign_in(ada, "not the password"), 401)
    Token.objects.filter(user=ada.user).update(read_only=True)
    ok(sign_in(ada))
    Token.objects.filter(user=ada.user).update(read_only=False)
    User.objects.filter(pk=ada.user.pk).update(is_guest=False)
    ok(sign_in(ada))
    assert ok(ada.get("daily"))["game"] == daily["id"]

    Token.objects.filter(user=ada.user).delete()
    ok(sign_in(ada))
