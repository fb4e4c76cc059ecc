"""How a host finds and chooses decks."""

import pytest
from msgspec.structs import replace

from harness.rules import shipped_deck
from heists.accounts.models import User
from heists.core.errors import Problem
from heists.decks.errors import CurationError
from heists.decks.selectors import faces_for, still_usable
from heists.decks.services.cards import delete_cards, save_card
from heists.decks.services.decks import set_status
from tests.decks.support import CROWBAR, CROWN, GOOSE, make_deck
from tests.games.support import Party, Person, ok, publish_deck

pytestmark = pytest.mark.django_db


def titles(*decks, user=None, ruleset="larceny"):
    return [face.title for face in faces_for(ruleset=ruleset, deck_ids=[deck.pk for deck in decks], user=user)]


def test_hosts_see_published_decks_only_with_the_shipped_one_first():
    ours = make_deck(CROWBAR, GOOSE, name="Aardvarks", status="published", family_friendly=True)
    make_deck(CROWN, name="Larceny", status="published", shipped=True)
    make_deck(name="Draft")
    make_deck(name="Old", status="retired")
    make_deck(name="Emptied", status="published")
    make_deck(*shipped_deck("hook_line_sinker"), name="Cons", ruleset="hook_line_sinker", status="published")
    make_deck(*shipped_deck("hook_line_sinker")[1:], name="Spoiled", ruleset="hook_line_sinker", status="published")
    host = Person("Ada")
    first, second = ok(host.get("decks?ruleset=larceny"))["results"]
    assert first["name"] == "Larceny"
    assert second == {
        "id": ours.pk,
        "ruleset": "larceny",
        "name": "Aardvarks",
        "description": "",
        "family_friendly": True,
        "shipped": False,
        "card_count": 2,
    }
    assert len(ok(host.get("decks"))["results"]) == 3
    assert list(ok(host.get("decks?ruleset=snap"), 400)["errors"]) == ["ruleset"]


@pytest.mark.parametrize(("signup", "status"), [("open", 200), ("invite", 401)])
def test_a_visitor_sees_the_decks_unless_the_server_is_for_the_invited(client, settings, signup, status):
    settings.HEISTS_SIGNUP = signup
    assert client.get("/api/v1/decks").status_code == status


def test_an_earlier_choice_loses_the_decks_that_can_no_longer_be_played():
    decks = [make_deck(CROWN, status=status) for status in ("retired", "published", "draft")]
    ids = [*(deck.pk for deck in decks), make_deck(status="published").pk, 999_999]
    assert still_usable(ruleset="larceny", deck_ids=ids, user=User.objects.create_guest("Ada")) == [decks[1].pk]


@pytest.mark.parametrize(("shipped", "kept", "loss"), [(False, 0, "could not start"), (True, 40, "For a table of")])
def test_a_published_deck_keeps_its_modes_and_a_shipped_one_its_largest_tables(shipped, kept, loss):
    deck = make_deck(*shipped_deck("larceny"), status="published", shipped=shipped)
    fixes = list(deck.cards.filter(kind="fix"))
    delete_cards(deck=deck, cards=[fixes.pop()], user=None)
    with pytest.raises(CurationError, match=loss):
        delete_cards(deck=deck, cards=fixes[kept:], user=None)
    assert deck.cards.filter(kind="fix").count() == len(fixes)


def test_a_small_published_deck_may_shrink_to_one_card():
    deck = make_deck(CROWBAR, GOOSE, status="published")
    delete_cards(deck=deck, cards=[deck.cards.first()], user=None)
    with pytest.raises(CurationError, match="no cards"):
        delete_cards(deck=deck, cards=[deck.cards.get()], user=None)


def test_a_card_in_two_decks_is_dealt_once_as_the_first_has_it():
    first = make_deck(CROWBAR, GOOSE, status="published")
    second = make_deck(replace(CROWBAR, title="CROWBAR"), CROWN, status="published")
    assert titles(first, second, first) == ["Crowbar", "Guard Goose", "The Crown"]


def test_no_choice_means_the_shipped_deck_until_it_is_retired():
    with pytest.raises(Problem, match="no published deck"):
        titles()
    make_deck(GOOSE, status="published")
    shipped = make_deck(CROWBAR, status="published", shipped=True)
    assert titles() == ["Crowbar"]
    shipped.status = "retired"
    shipped.save()
    assert titles() == ["Guard Goose"]


def test_only_a_curator_may_play_a_draft_and_nobody_a_retired_deck(curator):
    draft, retired = make_deck(CROWBAR), make_deck(GOOSE, status="retired")
    assert titles(draft, user=curator) == ["Crowbar"]
    for deck, user in [(draft, User.objects.create_guest("Ada")), (draft, None), (retired, curator)]:
        with pytest.raises(Problem, match="no published deck with the id"):
            titles(deck, user=user)


def test_hook_line_and_sinker_takes_just_one_deck_of_its_own():
    decks = [make_deck(ruleset="hook_line_sinker", status="published") for _ in range(2)]
    with pytest.raises(Problem, match="just one deck"):
        titles(*decks, ruleset="hook_line_sinker")
    with pytest.raises(Problem, match="no published deck with the id"):
        titles(make_deck(status="published"), ruleset="hook_line_sinker")


def test_no_edit_or_deletion_touches_a_running_game():
    party = Party(options={"rounds": 1})
    deck, before = publish_deck("larceny"), party.view()
    set_status(deck=deck, status="draft", user=None)
    for card in deck.cards.filter(kind="score"):
        save_card(card=card, face=replace(card.face, text="Edited."), user=None)
    delete_cards(deck=deck, cards=list(deck.cards.filter(kind="catch")), user=None)
    deck.delete()
    assert party.view() == before
    party.play_to_the_end()
    assert party.view()["status"] == "finished"
