"""Players' own decks, through the API."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from heists.accounts.models import User
from heists.core.errors import Problem
from heists.decks.models import Card, Change, Deck, Flag
from heists.decks.selectors import combined_faces
from heists.decks.services import KeptCard, flag_card, keep_cards, own
from heists.decks.services import cards as card_services
from heists.rules.engine import Face
from tests.decks.support import CROWBAR, cards, faces_in
from tests.games.support import Person, ok, publish_deck

pytestmark = pytest.mark.django_db


def member(name):
    person = Person(name)
    User.objects.filter(pk=person.user.pk).update(is_guest=False, username=name.lower())
    person.user.refresh_from_db()
    return person


@pytest.fixture
def ada():
    return member("Ada")


@pytest.fixture
def deck(ada):
    """The path of Ada's deck, which has one card."""
    made = ok(ada.post("me/decks", ruleset="larceny", name="Secret Jokes"), 201)
    ok(ada.post(f"me/decks/{made['id']}/cards", kind="fix", title="Hidden Duck", tags=["Quacks"]), 201)
    return f"me/decks/{made['id']}"


def upload(person, deck, text, **fields):
    return person.client.post(f"/api/v1/{deck}/import", {"file": SimpleUploadedFile("list", text.encode()), **fields})


def titles(person, deck):
    return [card["title"] for card in ok(person.get(deck))["cards"]]


def test_cards_are_typed_rewritten_and_deleted_and_leave_no_history(ada, deck):
    card = ok(ada.post(f"{deck}/cards", kind="catch", title="Goose", traits={"weak": "Bribe"}), 201)
    assert (card["traits"], card["marks"]) == ({"weak": "bribe"}, ["catch"])
    ok(ada.request("PUT", f"{deck}/cards/{card['id']}", {"kind": "catch", "title": "Swan"}))
    assert titles(ada, deck) == ["Hidden Duck", "Swan"]
    ok(ada.request("DELETE", f"{deck}/cards/{card['id']}"), 204)
    assert [(each["name"], each["card_count"]) for each in ok(ada.get("me/decks"))["results"]] == [("Secret Jokes", 1)]
    assert not Change.objects.exists()
    ok(ada.request("DELETE", deck), 204)
    assert not Card.objects.exists()


@pytest.mark.parametrize(
    ("card", "field"),
    [
        ({"kind": "fix", "title": "hidden  duck"}, "title"),
        ({"kind": "fix", "title": "a" + "\u0301" * 10_000}, "title"),
        ({"kind": "fix", "title": "\x1b[2J"}, "title"),
        ({"kind": "gear", "title": "Rope"}, "kind"),
        ({"kind": "catch", "title": "Goose", "traits": {"weak": "stelth"}}, "weak"),
    ],
    ids=["twin", "long", "escape", "kind", "trait"],
)
def test_a_typed_card_gets_the_curators_checks(ada, deck, card, field):
    assert list(ok(ada.post(f"{deck}/cards", **card), 400)["errors"]) == [field]


def test_a_list_is_previewed_and_then_stored_whole_or_not_at_all(ada, deck):
    assert ok(upload(ada, deck, "Rope\nNet"), 400)["code"] == "kind_needed"
    preview = ok(upload(ada, deck, "title,Qty\nRope,2\nNet,1", kind="fix", dry_run=True))
    assert ([card["title"] for card in preview["cards"]], len(preview["notes"])) == (["Rope", "Net"], 1)
    assert "row 3" in ok(upload(ada, deck, "kind,title\nfix,Rope\ngadget,Laser"), 400)["detail"]
    ok(upload(ada, deck, "x" * 1_048_577, kind="fix"), 413)
    assert titles(ada, deck) == ["Hidden Duck"]
    assert ok(upload(ada, deck, "Rope\nNet", kind="fix"))["stored"]
    assert [face.title for face in cards(ada.get(f"{deck}/export/xlsx").content)] == ["Hidden Duck", "Rope", "Net"]


def test_nobody_else_can_read_change_or_play_a_deck(ada, deck):
    bea, stored = member("Bea"), Deck.objects.get()
    card = f"cards/{stored.cards.get().pk}"
    routes = ["GET ", "PATCH ", "DELETE ", "POST /cards", f"PUT /{card}", f"DELETE /{card}", "GET /export/csv"]
    for method, path in (route.split(" ") for route in [*routes, "POST /offer", "POST /import"]):
        assert bea.request(method, deck + path).status_code == 404, (method, path)
    assert ok(bea.get("me/decks"))["results"] == ok(bea.get("decks"))["results"] == []
    ok(bea.post("games", ruleset="larceny", mode="classic", decks=[stored.pk]), 400)


def test_curators_see_nothing_of_a_deck_but_what_is_flagged(office, ada, deck):
    stored = Deck.objects.get()
    card = stored.cards.get()
    for path in ("deck/", "card/", "card/add/", "flag/", "blank/", f"card/?deck__id__exact={stored.pk}"):
        page = office.get(f"/admin/decks/{path}").text
        assert not any(word in page for word in ("Secret Jokes", "Hidden Duck", "quacks")), path
    for path in (f"deck/{stored.pk}/export.csv", f"deck/{stored.pk}/import/", f"card/{card.pk}/history/"):
        assert office.get(f"/admin/decks/{path}").status_code == 404, path
    flag_card(face=combined_faces([stored])[0], user=ada.user)
    assert (Flag.objects.get().card, Flag.objects.get().title) == (None, "Hidden Duck")


def test_a_small_deck_is_tried_solo_among_the_shipped_cards(ada, deck):
    Deck.objects.filter(pk=publish_deck("larceny").pk).update(shipped=True)
    details = ok(ada.get(deck))
    assert "needs" in details["shortfall"]
    game = ok(ada.post("games", ruleset="larceny", options={"chief": "ai"}, **details["solo"]), 201)
    hand = ok(ada.post(f"games/{game['id']}/start"))["table"]["hand"]
    assert "Hidden Duck" in [card["title"] for card in hand]


def test_a_link_shows_the_deck_and_gives_copies_until_it_is_withdrawn(client, ada, deck):
    def share(shared):
        return ok(ada.request("PATCH", deck, {"shared": shared}))["share_url"]

    link = f"shared-decks/{share(True).rsplit('/', 1)[1]}"
    assert [card["title"] for card in ok(client.get(f"/api/v1/{link}"))["cards"]] == ["Hidden Duck"]
    assert ok(Person("Guest").post(f"{link}/copy"), 403)["code"] == "account_required"
    bea = member("Bea")
    copy = ok(bea.post(f"{link}/copy"), 201)
    assert (share(False), copy["share_url"]) == (None, None)
    share(True)
    ok(bea.get(link), 404)
    assert titles(bea, f"me/decks/{copy['id']}") == ["Hidden Duck"]


def test_an_offer_gives_the_curators_a_draft_that_later_edits_do_not_reach(office, ada, deck):
    assert ok(ada.post(f"{deck}/offer"))["offer"] == "draft"
    assert ok(ada.post(f"{deck}/offer"), 409)["code"] == "already_offered"
    ok(ada.post(f"{deck}/cards", kind="fix", title="Later"), 201)
    [draft] = office.get("/admin/decks/deck/?status=offered").context["cl"].result_list
    office.post(f"/admin/decks/deck/{draft.pk}/status/published/")
    assert (ok(ada.get(deck))["offer"], [face.title for face in faces_in(draft)]) == ("published", ["Hidden Duck"])


def test_decks_and_cards_stop_at_their_limits(monkeypatch, ada, deck):
    monkeypatch.setattr(card_services, "MAX_OWN_CARDS", 2)
    assert "at most 2 cards" in ok(upload(ada, deck, "Rope\nNet", kind="fix"), 400)["detail"]
    ok(ada.post(f"{deck}/cards", kind="fix", title="Rope"), 201)
    assert ok(ada.post(f"{deck}/cards", kind="fix", title="Net"), 409)["code"] == "deck_full"
    assert list(ok(ada.post("me/decks", ruleset="larceny", name="secret jokes"), 400)["errors"]) == ["name"]
    monkeypatch.setattr(own, "MAX_OWN_DECKS", 1)
    assert ok(ada.post("me/decks", ruleset="larceny", name="More"), 409)["code"] == "too_many_decks"


def test_a_tables_cards_are_kept_with_their_drawings(ada, deck):
    drawn = KeptCard(Face("catch", "Goose"), drawing=[{"ink": 0, "points": [[1, 2], [3, 4]]}])
    kept = keep_cards(user=ada.user, ruleset="larceny", name="Secret Jokes", cards=[drawn, drawn])
    keep_cards(user=ada.user, ruleset="larceny", name="", cards=[KeptCard(CROWBAR), drawn], into=kept.pk)
    details = ok(ada.get(f"me/decks/{kept.pk}"))
    assert details["name"] == "Secret Jokes 2"
    assert [(card["title"], card["drawing"]) for card in details["cards"]] == [
        ("Goose", drawn.drawing),
        ("Crowbar", None),
    ]
    with pytest.raises(Problem, match="no such deck"):
        keep_cards(user=member("Bea").user, ruleset="larceny", name="", cards=[drawn], into=kept.pk)


def test_a_persons_decks_are_in_their_export_and_go_with_their_account(ada, deck):
    assert ok(ada.get("me/export"))["decks"][0]["cards"][0]["title"] == "Hidden Duck"
    ada.user.delete()
    assert not Deck.objects.exists()
