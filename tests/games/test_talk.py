import pytest

from heists.decks.models import Flag
from heists.games.live import broadcast
from tests.games.support import Party, ok, refusal, walk

pytestmark = pytest.mark.usefixtures("commits")


def heard(party, person):
    page = ok(party.get(person, "chat")) if person else party.watch("chat")
    return [message["text"] for message in page["results"]]


def test_table_chat_reaches_everyone_as_plain_text_and_is_no_move():
    party = Party(3)
    before = party.view()

    first = ok(party.post(party.people[1], "chat", text="<b>Hello</b>"), 201)
    ok(party.post(party.host, "chat", text="Quiet."), 201)

    assert (first["seat"], first["name"], first["audience"]) == (1, "Bruno", "table")
    assert heard(party, party.people[2]) == heard(party, None) == ["<b>Hello</b>", "Quiet."]
    assert [m["text"] for m in ok(party.get(party.host, f"chat?after={first['id']}"))["results"]] == ["Quiet."]
    assert party.view() == before


def test_team_chat_reaches_neither_the_chief_nor_a_spectator(pushed):
    party = Party(3, mode="heist", options={"first_seat": 0})
    chief, bruno, cleo = party.people
    assert (party.view(chief)["team"], party.view(bruno)["team"]) == ([], [1, 2])
    pushed.clear()

    ok(party.post(bruno, "chat", text="Save the crowbar.", audience="team"), 201)

    assert [heard(party, who) for who in (chief, cleo, None)] == [[], ["Save the crowbar."], []]
    assert [group for group, _ in pushed] == [broadcast.player_group(party.game.id, p.user.pk) for p in (bruno, cleo)]
    assert party.post(chief, "chat", text="Me too?", audience="team").status_code == 400


@pytest.mark.parametrize(
    "body", [{}, {"text": ""}, {"text": " \n"}, {"text": "x" * 501}, {"text": 7}, {"text": "a", "audience": "team"}]
)
def test_a_bad_message_is_refused(body):
    party = Party(1, start=False)

    assert refusal(party.post(party.host, "chat", **body)) == (400, "invalid")


def test_chat_has_a_rate_for_each_person(rate_limits):
    rate_limits["chat"] = (2, 60)
    party = Party(2, start=False)

    assert [party.post(party.host, "chat", text="Hi").status_code for _ in range(3)] == [201, 201, 429]
    ok(party.post(party.people[1], "chat", text="Hi"), 201)


def test_a_reaction_is_to_a_card_that_everyone_has_seen_and_a_second_replaces_it(pushed):
    party = Party(3, options={"first_seat": 0})
    bruno = party.people[1]
    entry, card = next((e["number"], part["id"]) for e in party.log() for part in walk(e) if "title" in part)
    mine = party.view(bruno)["table"]["hand"][0]["id"]
    assert party.post(bruno, "reactions", entry=entry, card=mine, reaction="laugh").status_code == 400
    assert party.post(bruno, "reactions", entry=999, reaction="laugh").status_code == 400

    for reaction in ("laugh", "groan"):
        view = ok(party.post(bruno, "reactions", entry=entry, card=card, reaction=reaction), 201)

    assert view == {"seat": 1, "entry": entry, "card": card, "reaction": "groan"}
    assert ok(party.get(party.host, "reactions"))["results"] == [view]
    assert pushed[-1] == (broadcast.watch_group(party.game.watch_code), {"type": "reaction", "reaction": view})


def test_a_player_flags_a_card_they_have_seen_and_learns_nothing_of_any_other():
    party = Party(3, options={"first_seat": 0})
    bruno, cleo = party.people[1:]
    card = party.view(bruno)["table"]["hand"][0]

    assert ok(party.post(cleo, "flags", card=card["id"]), 400) == ok(party.post(cleo, "flags", card="00000000"), 400)
    ok(party.post(bruno, "flags", card=card["id"], reason="Dull."), 204)

    assert list(Flag.objects.values_list("card__title", "reason")) == [(card["title"], "Dull.")]
