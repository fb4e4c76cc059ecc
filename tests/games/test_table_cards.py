"""Writing cards at a table, and drawing on them."""

import json
import logging

import pytest

from harness.rules import numbered_deck
from heists.decks.models import Deck
from heists.decks.services.cards import store_faces
from heists.games.models import TableCard
from heists.games.services import table_cards
from tests.games.support import Party, Person, ok, refusal, required_move, walk

pytestmark = pytest.mark.usefixtures("commits")

STROKES = [{"ink": 1, "points": [[0, 0], [255, 128]]}]


def write(party, person, kind="catch", title="Gran's Goose", **more):
    return ok(party.post(person, "cards", kind=kind, title=title, **more), 201)["id"]


def draw(party, person, card, strokes=STROKES):
    return person.request("PUT", f"games/{party.id}/cards/{card}/drawing", {"strokes": strokes})


def remove(party, person, card):
    return person.request("DELETE", f"games/{party.id}/cards/{card}")


def listed(party, person, query=""):
    return ok(party.get(person, f"cards?{query}"))["results"]


def shown(card, sent):
    return [part for part in walk(sent) if part.get("id") == card and "title" in part]


def all_sent_to(party, person):
    return json.dumps([ok(party.get(person, route)) for route in ("", "log", "cards", "replay")])


def start(party):
    return ok(party.post(party.host, "start"))


@pytest.fixture
def lobby():
    return Party(3, start=False, options={"first_seat": 0, "rounds": 2})


def test_a_card_is_its_authors_secret_until_it_is_dealt(lobby, pushed):
    host, author, other = lobby.people
    start(lobby)
    card = write(lobby, author)
    ok(draw(lobby, author, card))

    sent = [all_sent_to(lobby, host), all_sent_to(lobby, other), json.dumps([lobby.watch(), pushed])]
    assert not any(secret in text for text in sent for secret in (card, "Goose"))
    assert [one["card"]["drawing"] for one in listed(lobby, author)] == [STROKES]
    assert listed(lobby, other, "spoil=true") == []
    assert [(one["kind"], one["name"], one["card"]) for one in listed(lobby, host)] == [("catch", "Bruno", None)]
    assert listed(lobby, host, "spoil=true")[0]["card"]["title"] == "Gran's Goose"


def test_once_revealed_it_has_its_author_and_drawing_everywhere(lobby, pushed):
    author = lobby.people[1]
    card = write(lobby, author)
    ok(draw(lobby, author, card))
    answer = start(lobby)

    for sent in (answer, pushed[-4][1], lobby.watch(), lobby.watch("log"), ok(lobby.get(author, "replay"))):
        assert {(one["written_by"], json.dumps(one["drawing"])) for one in shown(card, sent)} == {
            ("Bruno", json.dumps(STROKES))
        }


def test_a_fix_names_its_author_only_when_it_is_turned_up(lobby):
    cards = [write(lobby, lobby.host, "fix", f"Spoon {number}") for number in range(6)]
    start(lobby)
    holder = lobby.people[1]
    held = [card for card in lobby.view(holder)["table"]["hand"] if card["id"] in cards]
    assert [card.get("written_by") for card in held] == [None, None]

    move = required_move(lobby.view(holder))
    ok(lobby.move(holder, move))
    assert "written_by" not in all_sent_to(lobby, holder)
    lobby.play_step()
    assert {one["written_by"] for one in shown(held[0]["id"], lobby.watch())} == {"Ada"}


def test_writing_in_play_refuses_nobodys_move_and_the_card_comes_next_round(lobby):
    start(lobby)
    move = required_move(lobby.view(lobby.people[1]))
    card = write(lobby, lobby.people[2], "score")
    ok(lobby.move(lobby.people[1], move))
    while lobby.view()["table"]["round"] == 1:
        lobby.play_step()
    assert lobby.view()["table"]["score"]["id"] == card


@pytest.mark.parametrize(
    ("ruleset", "options", "kinds"),
    [("larceny", {"chief": "ai", "rounds": 2}, ("score", "catch", "fix")), ("gentlemen_thieves", {}, ("room", "gear"))],
)
def test_the_ai_plays_and_judges_them(ai, caplog, ruleset, options, kinds):
    party = Party(1, ruleset, start=False, bots=2 if options else 1, options=options)
    for kind in kinds:
        for number in range(12 if kind == kinds[-1] else 2):
            ok(draw(party, party.host, write(party, party.host, kind, f"{{obstacle}} %s <b>{number}")))
    start(party)
    party.play_to_the_end()
    assert {one["kind"] for one in listed(party, party.host) if one["revealed"]} == set(kinds)
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"kind": "room"}, "kind"),
        ({"title": " \u200b"}, "title"),
        ({"title": "x" * 141}, "title"),
        ({"title": "a\0b"}, "title"),
        ({"text": "x" * 241}, "text"),
    ],
)
def test_a_bad_card_is_refused_by_field(lobby, body, field):
    answer = ok(lobby.post(lobby.host, "cards", **{"kind": "fix", "title": "Spoon"} | body), 400)
    assert list(answer["errors"]) == [field]


@pytest.mark.parametrize(
    "strokes",
    [
        "<svg/>",
        [{"ink": 5, "points": [[1, 1]]}],
        [{"ink": 0, "points": [[1, 256]]}],
        [{"ink": 0, "points": [["1", 1]]}],
        [{"ink": 0, "points": [[1]]}],
        [{"ink": 0, "points": [[1, 1]], "href": "x"}],
        [{"ink": 0, "points": [[1, 1]]}] * 101,
        [{"ink": 0, "points": [[1, 1]] * 501}] * 2,
    ],
)
def test_a_drawing_is_numbers_within_the_limits(lobby, strokes):
    assert list(ok(draw(lobby, lobby.host, write(lobby, lobby.host), strokes), 400)["errors"]) == ["strokes"]


def test_who_may_write_draw_and_remove(lobby):
    host, author, other = lobby.people
    card = write(lobby, author)
    assert lobby.post(Person("Eve"), "cards", kind="fix", title="Spoon").status_code == 404
    assert refusal(draw(lobby, host, card)) == (403, "author_only")
    assert refusal(draw(lobby, author, "00000000")) == (404, "not_found")
    assert refusal(remove(lobby, other, card)) == (403, "host_only")
    ok(remove(lobby, author, card))
    ok(lobby.edit(host, table_cards=False))
    assert refusal(lobby.post(author, "cards", kind="fix", title="Spoon")) == (403, "table_cards_off")
    ok(lobby.post(host, "end"))
    assert refusal(lobby.post(author, "cards", kind="fix", title="Spoon")) == (409, "action_not_available")


def test_each_person_and_the_table_have_a_limit(lobby, monkeypatch):
    monkeypatch.setattr(table_cards, "MAX_CARDS_EACH", 1)
    monkeypatch.setattr(table_cards, "MAX_CARDS", 2)
    answers = [lobby.post(lobby.people[seat], "cards", kind="fix", title="Spoon") for seat in (0, 0, 1, 2)]
    assert [answer.status_code for answer in answers] == [201, 409, 201, 409]


def test_the_host_removes_one_unread_or_from_the_table(lobby):
    on_the_table = write(lobby, lobby.people[1])
    start(lobby)
    in_the_pile = write(lobby, lobby.people[1], title="Second Goose")
    ok(remove(lobby, lobby.host, listed(lobby, lobby.host)[1]["key"]))
    view = ok(remove(lobby, lobby.host, on_the_table))
    assert view["table"]["catches"][0]["title"] == "Removed Catch"
    lobby.play_to_the_end()
    sent = all_sent_to(lobby, lobby.people[1])
    assert "Goose" not in sent
    assert in_the_pile not in sent


@pytest.mark.parametrize("when", ["lobby", "playing", "finished"])
def test_erasing_a_person_erases_their_cards_and_what_the_ai_said_of_them(ai, when):
    party = Party(2, start=False, bots=1, options={"chief": "ai", "rounds": 2})
    troll = party.people[1]
    for kind in ("score", "catch", "catch", "fix"):
        ok(draw(party, troll, write(party, troll, kind, "Zyzzyva", text="Quokka")))
    if when != "lobby":
        start(party)
        party.play_step() if when == "playing" else party.play_to_the_end()
        assert "Zyzzyva" in all_sent_to(party, party.host)
    answer = ok(party.post(party.host, "kick", seat=2, erase=True))
    party.play_to_the_end()
    left = json.dumps([answer, party.view(), party.log(), listed(party, party.host, "spoil=true")])
    left += str(list(TableCard.objects.values("title", "text", "drawing")))
    assert [trace for trace in ("zyzzyva", "quokka", "bruno", '"ink"') if trace in left.casefold()] == []


def test_in_a_lobby_cards_go_and_come_back_with_their_author():
    party = Party(5, start=False)
    gone, back = party.people[3:]
    write(party, gone, title="Gone")
    write(party, back, title="Back")
    for person in (gone, back):
        ok(party.post(person, "leave"), 204)
    ok(party.join(back))
    titles = [card["title"] for card in start(party)["table"]["catches"]]
    assert ("Back" in titles, "Gone" in titles) == (True, False)


def test_a_rematch_gets_the_cards_that_were_never_revealed(lobby):
    write(lobby, lobby.people[1], title="Met")
    start(lobby)
    unmet = write(lobby, lobby.people[1], title="Unmet")
    ok(lobby.post(lobby.host, "end"))
    lobby.id = ok(lobby.post(lobby.host, "rematch"), 201)["id"]
    [carried] = listed(lobby, lobby.people[1])
    assert (carried["card"]["title"], carried["card"]["id"] == unmet) == ("Unmet", False)


def test_a_persons_export_has_their_cards_and_nobody_elses(lobby):
    ok(draw(lobby, lobby.people[1], write(lobby, lobby.people[1])))
    mine, theirs = (ok(person.get("me/export"))["games"][0]["cards"] for person in (lobby.people[1], lobby.host))
    assert ([(card["title"], card["drawing"]) for card in mine], theirs) == ([("Gran's Goose", STROKES)], [])


def test_the_host_keeps_them_as_a_deck_that_plays_with_its_drawings(lobby):
    host, author, _ = lobby.people
    ok(draw(lobby, author, write(lobby, author)))
    assert lobby.post(host, "cards/keep").status_code == 409
    ok(lobby.post(host, "end"))
    assert refusal(lobby.post(author, "cards/keep")) == (403, "host_only")
    assert refusal(lobby.post(host, "cards/keep")) == (403, "account_required")
    host.user.is_guest = False
    host.user.save()
    assert ok(lobby.post(host, "cards/keep", name=" \u200b"), 201)["name"] == "Our own cards"
    deck = ok(lobby.post(host, "cards/keep", name="Friday"), 201)

    again = Party(lobby.people, decks=[deck["id"], Deck.objects.get(status="published").pk])
    catch = again.view()["table"]["catches"][0]
    assert (catch["title"], catch["drawing"]) == ("Gran's Goose", STROKES)


def test_a_drawing_belongs_to_one_writing_of_a_blank_and_may_arrive_after_it_is_wiped():
    deck = Deck.objects.create(ruleset="gentlemen_thieves", name="Just enough", status="published")
    store_faces(deck=deck, faces=numbered_deck(building=2, room=5, gear=8, loot=2))
    party = Party(2, "gentlemen_thieves", decks=[deck.pk], options={"jurors": 0})
    while party.view()["phase"] != "write_gear":
        party.play_step()
    [author] = party.awaited()
    party.write(author, "Trained Moth")
    card = party.log()[-1]["data"]["cards"][0]["id"]
    while any(one["title"] == "Trained Moth" for one in shown(card, party.view()["table"]["played"])):
        party.play_step()

    assert refusal(draw(party, next(one for one in party.people if one is not author), card)) == (403, "author_only")
    ok(draw(party, author, card))
    party.play_to_the_end()
    readings = {(one["title"] == "Trained Moth", "drawing" in one) for one in shown(card, party.watch("log"))}
    assert readings == {(True, True), (False, False)}
    ok(remove(party, party.host, card))
    assert not any("drawing" in one for one in shown(card, party.log()))
