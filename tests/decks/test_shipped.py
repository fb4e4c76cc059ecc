import pytest
from django.core.exceptions import ImproperlyConfigured
from msgspec.structs import replace

from harness.rules import shipped_deck
from heists.decks import review
from heists.decks.cells import cells_of, columns_of
from heists.decks.files.writer import write_deck
from heists.decks.models import Deck
from heists.decks.services import load_shipped_decks, shipped
from heists.decks.services.cards import add_cards, delete_cards, save_card
from heists.rules.engine import Face
from heists.rules.registry import RULESETS
from tests.decks.support import CROWBAR, CROWN, GOOSE, faces_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Start a version of Heists that comes with just these cards."""
    monkeypatch.setattr(shipped, "SHIPPED", tmp_path)

    def ship(*faces, ruleset="larceny"):
        monkeypatch.setattr(shipped, "RULESETS", {ruleset: RULESETS[ruleset]})
        (tmp_path / f"{ruleset}.csv").write_bytes(write_deck(faces, RULESETS[ruleset], "csv"))
        load_shipped_decks()
        return Deck.objects.get(shipped=True)

    return ship


def edit(deck, old_title, **changes):
    card = deck.cards.get(title=old_title)
    save_card(card=card, face=replace(card.face, **changes), user=None)


def test_every_game_ships_a_published_deck_that_serves_all_its_tables(django_assert_num_queries):
    load_shipped_decks()
    for key, ruleset in RULESETS.items():
        deck = Deck.objects.get(ruleset=key, shipped=True, status="published")
        assert [face.title for face in faces_in(deck)] == [face.title for face in shipped_deck(key)]
        assert [served.shortfall for served in review.coverage(ruleset, faces_in(deck)) if served.shortfall] == []
    with django_assert_num_queries(1):
        load_shipped_decks()


def test_an_upgrade_adds_changes_and_withdraws_cards_and_keeps_their_counts(ship):
    ship(CROWBAR, GOOSE).cards.update(dealt=4)
    deck = ship(replace(CROWBAR, text="New joke."), CROWN)
    assert faces_in(deck) == [replace(CROWBAR, text="New joke."), CROWN]
    assert deck.cards.get(title="Crowbar").dealt == 4
    assert {change.summary for change in deck.changes.all()} == {
        "Loaded 2 shipped cards",
        "Deleted the Catch “Guard Goose”",
        "Added the Score “The Crown”",
        "Changed the Fix “Crowbar”",
    }


def test_an_upgrade_keeps_a_curators_cells_and_refreshes_the_others(ship):
    edit(ship(CROWBAR), "Crowbar", title="Jemmy", text="Ours.", traits={})
    ship(replace(CROWBAR, text="Theirs.", icon="lever", traits={"silly": "2"}))
    deck = ship(replace(CROWBAR, text="Theirs again.", icon="wrench"))
    assert faces_in(deck) == [replace(CROWBAR, title="Jemmy", text="Ours.", icon="wrench", traits={})]


def test_a_card_that_a_curator_deleted_stays_deleted(ship):
    deck = ship(CROWBAR, GOOSE)
    delete_cards(deck=deck, cards=[deck.cards.get(title="Crowbar")], user=None)
    ship(replace(CROWBAR, text="New joke."), GOOSE)
    assert faces_in(ship(CROWBAR, GOOSE, CROWN)) == [GOOSE, CROWN]


def test_a_withdrawn_card_stays_if_a_curator_changed_it(ship):
    edit(ship(CROWBAR, GOOSE), "Crowbar", text="Ours.")
    assert faces_in(ship(GOOSE)) == [replace(CROWBAR, text="Ours."), GOOSE]


def test_a_curators_own_card_wins_over_a_new_shipped_one_of_its_title(ship):
    add_cards(deck=ship(GOOSE), faces=[Face("fix", "crowbar", "Ours.")], user=None)
    ship(GOOSE, CROWBAR)
    assert faces_in(ship(GOOSE)) == [GOOSE, Face("fix", "crowbar", "Ours.")]


def test_where_two_changes_make_no_valid_card_the_curators_stands_whole(ship):
    card = Face("con", "The Plant", traits={"types": "hook", "effect": "if_starter", "amount": "2"})
    ours = {"types": "hook", "effect": "if_starter", "amount": "5"}
    edit(ship(card, ruleset="hook_line_sinker"), "The Plant", traits=ours)
    deck = ship(replace(card, traits={"types": "hook", "effect": "direct_swap"}), ruleset="hook_line_sinker")
    assert faces_in(deck)[0].traits == ours


def test_an_upgrade_that_would_spoil_a_curated_deck_leaves_it_as_it_was(ship):
    first, *others = shipped_deck("hook_line_sinker")
    edit(ship(first, *others, ruleset="hook_line_sinker"), first.title, text="Ours.")
    before = faces_in(Deck.objects.get())
    deck = ship(replace(first, title="Its Successor"), *others, ruleset="hook_line_sinker")
    assert faces_in(deck) == before
    assert "This deck has 19" in deck.changes.first().summary


def test_an_upgrade_leaves_the_decks_name_and_status_alone(ship):
    ship(CROWBAR)
    Deck.objects.update(name="House deck", status="retired")
    deck = ship(GOOSE)
    assert (deck.name, deck.status) == ("House deck", "retired")


def test_a_damaged_shipped_file_stops_the_start(ship):
    with pytest.raises(ImproperlyConfigured, match="row 2"):
        ship(Face("gadget", "Laser"))


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_a_template_shows_every_kind_in_a_few_rows(ruleset):
    examples = shipped.example_cards(ruleset)
    assert {face.kind for face in examples} == set(ruleset.kinds)
    assert {column for face in examples for column in cells_of(face)} >= set(columns_of(ruleset)) - {"tags"}
    assert len(examples) <= 12
