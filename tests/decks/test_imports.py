import pytest
from msgspec.structs import replace

from heists.decks.errors import CurationError
from heists.decks.models import Card, Change, Deck
from heists.decks.services.cards import add_cards
from heists.decks.services.imports import apply_import, plan_import
from heists.rules.engine import Face
from tests.decks.support import CROWBAR, CROWN, GOOSE, as_file, faces_in, make_deck

pytestmark = pytest.mark.django_db

UPDATE = "kind,title,text\nfix,CROWBAR,Bends.\nscore,The Crown,Heavy.\nfix,Rope,\n"


def plan(deck, data, **options):
    return plan_import(deck=deck, file=as_file(data), **options)


def store(planned):
    apply_import(plan=planned, file_name="cards.csv", user=None)


def test_a_preview_lists_what_is_new_and_changed_and_stores_nothing():
    deck = make_deck(CROWBAR, CROWN)
    planned = plan(deck, UPDATE)
    assert planned.summary == "1 new, 1 changed, 1 unchanged"
    assert [(edit.place.row, edit.face.title) for edit in planned.new] == [(4, "Rope")]
    assert planned.changed[0].differences == [("title", "Crowbar", "CROWBAR"), ("text", CROWBAR.text, "Bends.")]
    assert faces_in(deck) == [CROWBAR, CROWN]


def test_importing_again_updates_cards_and_keeps_their_counts_and_the_columns_that_the_file_lacks():
    deck = make_deck(CROWBAR, GOOSE)
    deck.cards.update(dealt=5)
    store(plan(deck, UPDATE))
    assert faces_in(deck) == [replace(CROWBAR, title="CROWBAR", text="Bends."), GOOSE, CROWN, Face("fix", "Rope")]
    assert deck.cards.get(title="CROWBAR").dealt == 5
    assert not plan(deck, UPDATE).changes_anything


def test_an_empty_cell_clears_its_column():
    deck = make_deck(CROWBAR)
    store(plan(deck, "kind,title,tags,silly\nfix,Crowbar,,\n"))
    assert faces_in(deck) == [replace(CROWBAR, tags=(), traits={})]


def test_cards_that_the_file_lacks_are_removed_only_on_request():
    deck = make_deck(GOOSE, CROWN)
    store(plan(deck, "kind,title\nscore,The Crown\n", remove_others=True))
    assert faces_in(deck) == [CROWN]


def test_one_bad_row_stores_nothing():
    with pytest.raises(CurationError, match="has faults"):
        store(plan(Deck(ruleset="larceny", name="New"), UPDATE + "gadget,Laser,\n"))
    assert not Deck.objects.exists()


def test_a_failure_half_way_stores_nothing(monkeypatch):
    deck = make_deck(CROWBAR)
    monkeypatch.setattr(Change.objects, "bulk_create", lambda changes: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        store(plan(deck, UPDATE))
    assert faces_in(deck) == [CROWBAR]


def test_a_preview_is_void_once_the_deck_has_changed(time_machine):
    time_machine.move_to("2030-01-01", tick=False)
    deck = make_deck(CROWBAR)
    planned = plan(deck, UPDATE)
    time_machine.shift(1)
    add_cards(deck=deck, faces=[GOOSE], user=None)
    with pytest.raises(CurationError, match="changed since the preview"):
        store(planned)
    assert faces_in(deck) == [CROWBAR, GOOSE]


def test_cards_are_stored_in_batches(django_assert_max_num_queries):
    data = "kind,title\n" + "".join(f"fix,Fix {number}\n" for number in range(500))
    with django_assert_max_num_queries(40):
        store(plan(Deck(ruleset="larceny", name="Big"), data))
    assert Card.objects.count() == 500
