from heists.decks.models import Card
from heists.decks.services.play import add_up_uses
from tests.games.support import Party, ok


def test_solo_play_is_one_create_and_one_start(ai):
    party = Party(1, bots=3, options={"chief": "ai", "rounds": 2}, start=False)

    view = ok(party.post(party.host, "start"))
    assert [seat["kind"] for seat in view["seats"]] == ["human", "bot", "bot", "bot", "judge"]
    assert len({seat["name"] for seat in view["seats"]}) == 5
    assert view["seats"][4]["blurb"]
    party.play_to_the_end()

    view = party.view()
    assert (view["status"], view["waiting_on"], view["actions"]) == ("finished", [], [])
    best = max(seat["points"] for seat in view["seats"])
    assert view["winners"] == [seat["seat"] for seat in view["seats"][:4] if seat["points"] == best]
    assert party.log()[-1]["data"]["type"] == "game_over"


def test_what_people_are_dealt_and_play_reaches_the_curators_once_the_game_is_over(ai):
    party = Party(3)
    party.play_step()
    add_up_uses()
    assert not Card.objects.filter(dealt__gt=0)

    ok(party.post(party.host, "end"))
    add_up_uses()

    assert sum(Card.objects.values_list("played", flat=True)) == 4
    assert sum(Card.objects.filter(kind="fix").values_list("dealt", flat=True)) >= 14
