from random import Random

from django.test import Client

from heists.games.models import Game
from tests.games.support import Person, ok, refusal
from tests.solo.support import act, look, play_one, play_out, seed_of


def start(person):
    return look(person, ok(person.post("daily"), 201))


def titles(cards):
    return [card["title"] for card in cards]


def test_there_is_one_try_a_day_and_it_can_be_resumed(deck, rigged, time_machine):
    ada = Person("Ada")
    before = ok(ada.get("daily"))
    assert (before["date"], before["game"], before["streak"], before["share"]) == ("2030-01-01", None, 0, None)

    view = play_one(ada, start(ada))
    again = ok(ada.post("daily"))
    assert (again["id"], again["table"]["round"]) == (view["id"], 2)
    ok(ada.post(f"games/{view['id']}/leave"), 204)
    assert ok(ada.post("daily"))["id"] == ok(ada.get("daily"))["game"] == view["id"]

    time_machine.move_to("2030-01-02T00:00:00Z", tick=False)
    assert seed_of(start(ada)) != seed_of(view)


def test_everyone_meets_the_same_cards_and_rivals_whatever_they_play_or_a_curator_edits(deck):
    def met(person, words, rng):
        view, held, rounds = start(person), set(), []
        while view["status"] == "playing":
            table = view["table"]
            assert table["hires"] == {}
            rounds.append((table["score"]["title"], titles(table["catches"]), set(titles(table["hand"])) - held))
            held |= set(titles(table["hand"]))
            objection = next((one for one in view["actions"] if one["name"] == "object"), None)
            if objection and rng:
                view = act(person, view, "object", play=[objection["fields"][0]["options"][0]["value"]], text="But!")
            view = play_one(person, view, words, rng)
        verdicts = [entry["data"] for entry in look(person, view, "log")["results"] if entry["action"] == "verdict"]
        plays = [play for verdict in verdicts for ruling in verdict["rulings"] for play in ruling["plays"]]
        rivals = sorted((play["seat"], titles(play["cards"]), play["pitch"]) for play in plays if play["seat"])
        return [seat["name"] for seat in view["seats"][1:]], rounds, rivals

    first = met(Person("Ada"), "", None)
    deck.cards.filter(kind="catch").delete()

    assert met(Person("Bruno"), "I wave it about until they give up.", Random(1)) == first
    assert (len(first[1]), len(first[2])) == (3, 12)


def test_the_seed_follows_the_secret_and_is_never_sent(deck, rigged, settings):
    ada = Person("Ada")
    view = play_out(ada, start(ada))
    routes = ["daily", "me/export", *(f"games/{view['id']}{route}" for route in ("", "/log", "/briefing", "/replay"))]
    assert [route for route in routes if seed_of(view) in ada.get(route).content.decode()] == []

    settings.SECRET_KEY = "another"
    assert seed_of(start(Person("Bruno"))) != seed_of(view)


def test_a_daily_cannot_be_changed_joined_watched_shared_or_played_again(deck, settings):
    settings.HEISTS_LLM_MODEL = "any"
    ada, bruno = Person("Ada"), Person("Bruno")
    view = start(ada)
    at, refused = f"games/{view['id']}", (409, "action_not_available")

    assert (view["llm_available"], view["llm"], view["sealed"]) == (True, False, True)
    for change in ({"llm": True}, {"closed": False}, {"table_cards": True}, {"turn_seconds": 5}):
        assert refusal(ada.request("PATCH", at, change)) == refused
    assert refusal(ada.post(f"{at}/kick", seat=1)) == refused
    assert refusal(ada.post(f"{at}/skip", step=view["step"], seat=0)) == refused
    assert ada.post(f"{at}/cards", kind="fix", title="Skeleton Key").status_code in (403, 409)
    ok(bruno.post(f"invites/{view['invite_code']}/join"), 404)
    ok(Client().get(f"/api/v1/watch/{view['watch_code']}"), 404)
    ok(ada.post(f"{at}/end"))
    assert refusal(ada.post(f"{at}/rematch")) == refusal(ada.post(f"{at}/share")) == refused
    assert Game.objects.count() == 1


def test_the_result_names_no_card_and_a_streak_counts_days_played_out(deck, rigged, time_machine):
    ada = Person("Ada")
    play_out(ada, start(ada), "Not me")
    time_machine.move_to("2030-01-02T23:59:00Z", tick=False)
    assert ok(ada.get("daily"))["streak"] == 1

    view = play_one(ada, play_one(ada, start(ada), "Pick me"), "Not me")
    assert ok(ada.get("daily"))["share"] is None
    time_machine.move_to("2030-01-03T00:01:00Z", tick=False)
    play_out(ada, view, "Pick me")
    assert look(ada, view, "briefing")["daily"]["share"] == "Heists 2030-01-02 · 6/9\n🟨🟨💎\n⬛⬛\n🟨🟨💎\n🔥 2 days"

    ok(ada.post(f"games/{start(ada)['id']}/end"))
    assert ok(ada.get("daily"))["streak"] == 2
    time_machine.move_to("2030-01-04T00:00:00Z", tick=False)
    assert ok(ada.get("daily"))["streak"] == 0


def test_only_those_who_have_finished_read_pitches_and_only_those_that_are_shown(deck, rigged):
    ada, bruno = Person("Ada"), Person("Bruno")

    def read():
        return {(pitch["name"], pitch["text"]) for pitch in ok(bruno.get("daily/pitches"))["results"]}

    hers = play_one(ada, start(ada), "Pick me")
    assert ok(ada.request("PATCH", "daily", {"shown": True}))["shown"]
    his = start(bruno)
    assert refusal(bruno.get("daily/pitches")) == (409, "not_finished")
    play_out(bruno, his, "Pick me too")
    assert read() == set()

    play_out(ada, hers, "Not me")
    assert read() == {("Ada", "Pick me")}
    ok(ada.request("PATCH", "daily", {"shown": False}))
    assert read() == set()


def test_staff_see_only_shown_pitches_and_one_that_they_take_down_stays_down(deck, rigged, admin_client):
    ada, bruno = Person("Ada"), Person("Bruno")
    play_out(ada, start(ada), "Pick me <b>rudely</b>")
    play_out(bruno, start(bruno), "Pick me in private")
    ok(ada.request("PATCH", "daily", {"shown": True}))
    page = admin_client.get("/admin/solo/dailytry/").text
    assert "Pick me &lt;b&gt;rudely" in page
    assert "in private" not in page

    admin_client.post("/admin/solo/dailytry/", {"action": "take_down", "_selected_action": ada.user.dailies.get().pk})

    assert refusal(ada.request("PATCH", "daily", {"shown": True})) == (409, "taken_down")
    assert ok(bruno.get("daily/pitches"))["results"] == []
    assert ok(ada.get("daily"))["streak"] == 1


def test_staff_can_delete_a_player_and_are_not_shown_their_private_things(deck, admin_client):
    ada = Person("Ada")
    start(ada)
    ada.user.decks.create(ruleset="larceny", name="Secret jokes", status="private")
    address = f"/admin/accounts/user/{ada.user.pk}/delete/"
    assert "Secret jokes" not in admin_client.get(address).text
    assert admin_client.post(address, {"post": "yes"}).status_code == 302
    ok(ada.get("me"), 401)


def test_a_deleted_account_takes_its_dailies_with_it_and_leaves_the_others(deck, rigged, time_machine):
    ada, bruno = Person("Ada"), Person("Bruno")
    play_out(ada, start(ada), "Pick me")
    time_machine.move_to("2030-01-02T12:00:00Z", tick=False)
    play_one(ada, start(ada), "Pick me")
    his = start(bruno)
    ok(ada.post("me/delete"), 204)
    assert [str(game.pk) for game in Game.objects.all()] == [his["id"]]
