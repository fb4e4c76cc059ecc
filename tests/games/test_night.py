import copy
import json
from importlib import import_module

import pytest
from django.apps import apps

from heists.games.models import Game
from heists.games.storage import night
from tests.games.support import Party, Person, ok, refusal
from tests.games.test_audience import to_a_contest, vote

pytestmark = pytest.mark.usefixtures("commits")


def finish(party, *winners):
    """End the game, with the people at these places in the party as its winners."""
    if party.game.status == "lobby":
        ok(party.post(party.host, "start"))
    ok(party.post(party.host, "end"))
    party.game.seats.update(won=False)
    party.game.seats.filter(user__in=[party.people[place].user for place in winners]).update(won=True)
    return party


def rematch(party, **settings):
    following = copy.copy(party)
    following.id = ok(party.post(party.host, "rematch", **settings), 201)["id"]
    return following


def board(view):
    return view["night"]["games"], [(one["name"], one["wins"]) for one in view["night"]["standings"]]


def names(party):
    return [person.user.name for person in party.people]


def awards(party):
    given = ok(party.get(party.host, "awards"))["results"]
    assert given == party.watch("awards")["results"]
    return {award["key"]: award["names"] for award in given}


def test_rematches_share_one_scoreboard_across_games_and_each_shows_it_up_to_itself():
    first = finish(Party(3), 1)
    ann, bob, cy = names(first)
    assert first.view()["night"] is None
    second = rematch(first, mode="on_the_run")
    assert board(second.view()) == (1, [(bob, 1), (ann, 0), (cy, 0)])

    third = rematch(finish(second, 1, 2))

    assert board(third.view()) == board(third.watch()) == (2, [(bob, 2), (cy, 1), (ann, 0)])
    assert board(first.view())[0] == 1


def test_an_abandoned_rematch_counts_for_nothing():
    second = rematch(finish(Party(3), 0))
    ok(second.post(second.host, "end"))

    assert board(rematch(second).view())[0] == 1


def test_someone_erased_or_deleted_is_nowhere_in_the_night():
    second = rematch(finish(Party(4), 1, 2))
    _, erased, deleted, _ = names(second)
    ok(second.post(second.host, "kick", seat=1, erase=True))
    ok(second.people[2].post("me/delete"), 204)

    shown = json.dumps(second.view())
    assert erased not in shown
    assert deleted not in shown


def test_a_namesake_who_comes_later_gets_none_of_the_wins():
    first = finish(Party(3), 2)
    name = names(first)[2]
    ok(first.post(first.people[2], "leave"), 204)
    second = rematch(first)

    standings = dict(board(ok(second.join(Person(name))))[1])

    assert (standings[name], standings[f"{name} 2"]) == (0, 1)


def test_a_night_has_a_longest_length(monkeypatch):
    monkeypatch.setattr(night, "MAX_GAMES", 2)

    assert rematch(finish(rematch(finish(Party(3), 0)), 0)).view()["night"] is None


def test_rematches_from_before_there_were_nights_are_gathered_into_them():
    third = rematch(finish(rematch(finish(Party(3), 0)), 0))
    before = third.view()["night"]
    Game.objects.update(night=None, night_place=0)

    import_module("heists.games.migrations.0010_gather_earlier_nights").gather_nights(apps, None)

    assert third.view()["night"] == before


def test_awards_go_only_to_those_who_earned_them():
    first = finish(Party(3), 1)
    assert awards(first) == {}

    second = rematch(first, mode="on_the_run")
    assert awards(second) == {}
    bob = [names(first)[1]]
    assert awards(finish(second, 1)) == {"mastermind": bob, "all_rounder": bob}
    assert awards(finish(rematch(second), 1))["hot_streak"] == bob


def test_the_crowds_choice_and_winning_pitches_make_awards():
    party = to_a_contest(Party(3, mode="on_the_run", options={"first_seat": 0}))
    ok(vote(party, Person("Fan")), 201)
    party.play_step()
    backed = party.watch()["crowd"][0]["favourites"][0]["name"]
    assert awards(finish(party)) == {"crowd_favourite": [backed]}

    swept = Party(3, options={"first_seat": 0})
    for person in swept.awaited():
        swept.write(person, "We walk in.")
    piles = swept.view(swept.people[1])["table"]
    mine = {f"winner_{play['catch'] + 1}": [play["id"]] for play in piles["my_plays"]}
    ok(swept.post(swept.host, "moves", action="verdict", step=swept.game.step, fields=mine))
    assert awards(finish(swept)) == {"silver_tongue": [names(swept)[1]]}


@pytest.mark.parametrize(("people", "options"), [(2, {"chief": "ai"}), (3, {}), (6, {})])
def test_each_game_that_is_offered_next_seats_the_table(people, options):
    party = finish(Party(people, options=options))
    offered = party.view()["next_games"]

    assert len(offered) > 3
    for game in offered:
        path = f"rulesets/{game['ruleset']}/modes/{game['mode']}/describe"
        described = ok(party.host.post(path, options=game["options"]))
        assert described["min_seats"] <= people <= described["max_seats"]


def test_what_the_host_chose_carries_over_to_the_next_mode():
    chosen = {"chief": "ai", "ai_waits": True}
    offered = finish(Party(3, options=chosen)).view()["next_games"]

    assert next(game for game in offered if game["mode"] == "on_the_run")["options"].items() >= chosen.items()


def test_each_person_has_one_vote_on_the_next_game_until_it_is_chosen():
    party = Party(3)

    def choose(place, mode):
        return party.people[place].request("PUT", f"games/{party.id}/next", {"ruleset": "larceny", "mode": mode})

    assert refusal(choose(1, "classic")) == (409, "action_not_available")
    finish(party)
    ok(choose(1, "classic"))
    ok(choose(1, "heist"))
    view = ok(choose(2, "heist"))

    assert {game["mode"]: game["votes"] for game in view["next_games"] if game["votes"]} == {"heist": [1, 2]}
    assert refusal(choose(1, "nothing")) == (400, "invalid")
    rematch(party)
    assert refusal(choose(0, "heist")) == (409, "action_not_available")
