from collections import Counter

import pytest

from harness.rules import Table, numbered_deck, shipped_deck
from heists.ai import cast
from heists.solo.jobs import JOBS, Goal
from tests.games.support import Person, ok, publish_deck, refusal
from tests.solo.support import look, play_one, play_out

FIRST = next(iter(JOBS))


def progress(person):
    jobs = ok(person.get("career"))["results"]
    return jobs[0]["stars"], sum(job["open"] for job in jobs)


def test_each_chief_has_three_jobs_and_the_first_three_teach_the_three_games():
    assert Counter(job.chief for job in JOBS.values()) == {chief.key: 3 for chief in cast.CHIEFS}
    assert len({job.ruleset for job in list(JOBS.values())[:3] if job.lessons}) == 3


@pytest.mark.parametrize("job", JOBS.values(), ids=JOBS)
def test_a_job_deals_from_the_shipped_deck_with_its_twist(job):
    whole = shipped_deck(job.ruleset)
    deck = job.deck(whole)
    table = Table(job.ruleset, job.mode, job.rivals + 1, deck, **job.options)

    assert (len(deck) < len(whole)) == bool(job.only or job.without)
    assert set(job.lessons) <= {phase.name for phase in table.game.mode.phases}
    assert job.chief in job.lineup()[bool(table.game.judges)]


def test_a_deck_without_the_tags_is_played_whole():
    plain = numbered_deck(score=5, catch=10, fix=40)
    assert JOBS[FIRST].deck(plain) == plain


def test_a_lead_needs_a_win_by_that_much():
    state = Table("larceny", "classic", 3, numbered_deck(score=5, catch=10, fix=40)).state
    state.seats[0].points, state.seats[1].points, state.winners = 5, 3, [0]
    goals = (Goal(points=5), Goal(points=6), Goal(lead=2), Goal(lead=3))
    assert [goal.is_met(state) for goal in goals] == [True, False, True, False]
    state.winners = []
    assert not Goal(lead=0).is_met(state)


def test_a_star_opens_a_job_and_the_best_try_goes_with_a_guest_into_their_account(deck, rigged):
    ada = Person("Ada")
    assert progress(ada) == (0, 2)
    assert refusal(ada.post(f"career/{list(JOBS)[2]}")) == (409, "job_not_open")
    ok(ada.post("career/no-such-job"), 404)

    won = play_out(ada, ok(ada.post(f"career/{FIRST}"), 201), "Pick me")
    lost = play_out(ada, ok(ada.post(f"career/{FIRST}"), 201), "Not me")
    assert [look(ada, view, "briefing")["stars"] for view in (won, lost)] == [3, 0]

    token = ok(ada.post("auth/register", username="ada", password="seven silver spoons"), 201)["token"]
    ada.client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {token}"
    assert progress(ada) == (3, 3)


def test_ending_a_job_while_ahead_earns_nothing(deck, rigged):
    ada = Person("Ada")
    view = look(ada, ok(ada.post(f"career/{FIRST}"), 201))
    for _ in range(JOBS[FIRST].goals[0].points):
        view = play_one(ada, view, "Pick me")
    assert ok(ada.get("career"))["results"][0]["game"] == view["id"]

    assert ok(ada.post(f"games/{view['id']}/end"))["winners"] == [0]
    assert progress(ada) == (0, 2)


def test_the_chief_sits_on_the_jury_of_a_gentlemen_thieves_job(ai):
    publish_deck("gentlemen_thieves")
    view = ok(Person("Ada").post("career/the-neighbours"), 201)
    assert next(seat["name"] for seat in view["seats"] if seat["kind"] == "judge") == "Nana Knuckles"
