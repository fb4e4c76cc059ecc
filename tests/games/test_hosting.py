import pytest

from harness.rules import numbered_deck
from heists.decks.models import Deck
from heists.decks.services.cards import store_faces
from heists.games.signals import game_over
from tests.games.support import Party, Person, ok, publish_deck, refusal, required_move

pytestmark = pytest.mark.usefixtures("commits")


def test_calling_it_a_night_lets_the_leader_win_even_from_a_pause():
    party = Party(3, options={"first_seat": 0})
    party.play_step()
    party.play_step()
    ok(party.post(party.host, "pause"))

    view = ok(party.post(party.host, "end"))

    best = max(seat["points"] for seat in view["seats"])
    assert view["status"] == "finished"
    assert view["winners"] == [seat["seat"] for seat in view["seats"] if seat["points"] == best]
    assert refusal(party.post(party.host, "resume")) == (409, "action_not_available")


def test_the_end_of_a_game_is_signalled_once_with_its_people():
    party, heard = Party(2, bots=1), []

    def listen(game_id, user_ids, **kwargs):
        heard.append((str(game_id), user_ids))

    game_over.connect(listen)
    try:
        ok(party.post(party.host, "end"))
        ok(party.post(party.host, "share"))
    finally:
        game_over.disconnect(listen)

    assert heard == [(party.id, [person.user.pk for person in party.people])]


def test_the_host_hands_the_role_to_a_person_and_loses_it():
    party = Party(2, bots=1)
    assert party.post(party.host, "host", seat=1).status_code == 400

    assert ok(party.post(party.host, "host", seat=2))["host"] == 2

    assert refusal(party.post(party.host, "pause")) == (403, "host_only")
    ok(party.post(party.people[1], "pause"))


def test_a_spectator_gets_the_invite_only_while_the_host_shows_it():
    party = Party(3)
    view = party.watch()
    assert (view["you"], view["invite_code"], view["actions"], view["table"]["hand"]) == (None, None, [], [])

    assert not party.view()["show_invite_chosen"]

    ok(party.edit(party.host, show_invite=True))
    assert party.watch()["invite_code"] == party.game.invite_code

    assert ok(party.edit(party.host, show_invite=False))["show_invite_chosen"]


def test_a_rematch_seats_the_same_people_and_rivals_and_everyone_can_follow_it(api):
    party = Party(3, bots=1, name="Friday", turn_seconds=60, options={"rounds": 2, "first_seat": 4})
    assert refusal(party.post(party.host, "rematch")) == (409, "action_not_available")
    rival = party.view()["seats"][1]["name"]
    ok(party.post(party.people[2], "leave"), 204)
    ok(party.post(party.host, "end"))

    new = ok(party.post(party.host, "rematch"), 201)

    assert [seat["name"] for seat in new["seats"]] == ["Ada", "Bruno", rival]
    assert (new["status"], new["name"], new["turn_seconds"]) == ("lobby", "Friday", 60)
    assert (new["options"]["rounds"], new["options"]["first_seat"]) == (2, None)
    assert ok(party.people[1].get(f"games/{party.view(party.people[1])['rematch']['id']}"))["you"] == 1
    assert ok(api.get(f"/api/v1/watch/{party.watch()['rematch']['watch_code']}"))["id"] == new["id"]
    assert ok(party.post(party.host, "rematch"), 201) == new


def test_the_evenings_invite_leads_to_its_latest_table_which_is_open_again():
    party = Party(3)
    ok(party.edit(party.host, closed=True))
    latest = party.view()
    for _ in range(2):
        ok(party.host.post(f"games/{latest['id']}/end"))
        latest = ok(party.host.post(f"games/{latest['id']}/rematch"), 201)
        ok(party.host.post(f"games/{latest['id']}/start"))

    assert ok(party.join(Person("Late")))["id"] == latest["id"]


def test_a_rematch_that_came_to_nothing_makes_way_for_another():
    party = Party(3)
    ok(party.post(party.host, "end"))
    first = ok(party.post(party.host, "rematch"), 201)
    ok(party.host.post(f"games/{first['id']}/leave"), 204)
    assert ok(party.post(party.host, "rematch"), 201)["id"] == first["id"]

    ok(party.people[1].post(f"games/{first['id']}/end"))

    assert party.view()["rematch"] is None
    assert ok(party.post(party.host, "rematch"), 201)["id"] != first["id"]


def test_someone_removed_from_a_rematch_is_not_led_into_those_that_replace_it():
    party = Party(3)
    ok(party.post(party.host, "end"))
    lobby = ok(party.post(party.host, "rematch"), 201)
    ok(party.host.post(f"games/{lobby['id']}/kick", seat=1))

    for _ in range(2):
        ok(party.host.post(f"games/{lobby['id']}/end"))
        lobby = ok(party.post(party.host, "rematch"), 201)

        assert [seat["name"] for seat in lobby["seats"]] == [party.view()["seats"][at]["name"] for at in (0, 2)]
        assert party.view(party.people[1])["rematch"] is None
        assert ok(party.join(party.people[1]))["id"] == party.id


def test_a_retired_deck_strands_neither_a_lobby_nor_a_rematch():
    publish_deck("larceny")
    deck = Deck.objects.create(ruleset="larceny", name="Party pack", status="published")
    store_faces(deck=deck, faces=list(numbered_deck(score=12, catch=40, fix=110)))
    lobby, edited, played = (Party(3, decks=[deck.pk], start=start) for start in (False, False, True))
    ok(played.post(played.host, "end"))

    assert lobby.watch()["deck_names"] == ["Party pack"]

    Deck.objects.filter(pk=deck.pk).update(status="retired")

    assert lobby.watch()["deck_names"] == []
    assert ok(lobby.post(lobby.host, "start"))["decks"] is None
    assert ok(edited.edit(edited.host, mode="brainstorming", decks=[deck.pk]))["decks"] is None
    assert ok(played.post(played.host, "rematch"), 201)["decks"] is None
    assert played.host.post("games", ruleset="larceny", mode="classic", decks=[deck.pk]).status_code == 400


def test_a_hosts_own_deck_is_dealt_and_is_left_out_under_another_host():
    party = Party(3, start=False)
    deck = Deck.objects.create(ruleset="larceny", name="Mine", status="private", owner=party.host.user)
    store_faces(deck=deck, faces=list(numbered_deck(score=12, catch=40, fix=110)))
    ok(party.edit(party.host, decks=[deck.pk]))

    assert ok(party.post(party.host, "start"))["decks"] == [deck.pk]

    ok(party.post(party.host, "end"))
    ok(party.post(party.host, "host", seat=1))
    assert ok(party.post(party.people[1], "rematch"), 201)["decks"] is None


def test_a_rematch_can_be_another_game_with_as_many_rivals_as_fit():
    party = Party(2, bots=5, options={"rounds": 2})
    ok(party.post(party.host, "end"))

    new = ok(party.post(party.host, "rematch", ruleset="hook_line_sinker", mode="under_the_gun"), 201)

    assert [seat["kind"] for seat in new["seats"]] == ["human", "human", "bot"]


def test_the_host_shares_a_replay_that_lets_nobody_in_and_can_take_it_back(api):
    party = Party(3, options={"rounds": 1})
    assert refusal(party.post(party.host, "share")) == (409, "action_not_available")
    party.play_to_the_end()

    code = ok(party.post(party.host, "share"))["replay_code"]

    response = api.get(f"/api/v1/replays/{code}")
    assert ok(response)["entries"] == party.watch("log")["results"]
    assert ok(response)["winners"] == party.view()["winners"]
    for secret in (party.id, party.watch_code, party.game.invite_code):
        assert secret not in response.content.decode()
    watch_code = party.watch_code
    ok(party.host.request("DELETE", f"games/{party.id}/share"))
    assert api.get(f"/api/v1/watch/{watch_code}/log").status_code == 404
    assert api.get(f"/api/v1/replays/{code}").status_code == 404


def test_the_best_pitches_are_the_winning_ones_with_the_most_reactions_first():
    party = Party(3, mode="best_laid_plans", options={"rounds": 2, "first_seat": 0})
    for words in ("The first round's plan, which is the longer.", "A short plan."):
        for person in party.awaited():
            move = required_move(party.view(person))
            move["fields"] = {name: words if isinstance(v, str) else v for name, v in move["fields"].items()}
            ok(party.move(person, move))
        party.play_step()

    def highlights():
        return ok(party.get(party.host, "replay"))["highlights"]

    longer, short = highlights()
    assert (short["text"], short["name"]) == ("A short plan.", party.view()["seats"][short["seat"]]["name"])
    ok(party.post(party.host, "reactions", entry=short["entry"], card=short["cards"][0]["id"], reaction="laugh"), 201)

    assert highlights() == [short | {"reactions": 1}, longer]


def test_a_table_says_when_its_text_goes_to_an_llm_and_the_host_can_stop_that(settings):
    party = Party(3, start=False)
    assert (party.view()["llm"], party.view()["llm_available"]) == (False, False)

    settings.HEISTS_LLM_MODEL = "some-model"
    assert party.watch()["llm"]
    assert ok(party.host.get(f"invites/{party.game.invite_code}"))["llm"]
    assert not Party(2, "hook_line_sinker", start=False).view()["llm"]

    view = ok(party.edit(party.host, llm=False))
    assert (view["llm"], view["llm_available"]) == (False, True)
