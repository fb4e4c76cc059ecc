import pytest
from msgspec.structs import replace

from harness.rules import shipped_deck
from heists.decks.downloads import export_of
from heists.decks.errors import CurationError
from heists.decks.models import Card, Change, Deck, Flag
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


def exported(deck):
    return export_of(deck, "csv").content.decode()


def test_an_export_that_is_edited_keeps_each_cards_counts_and_flags():
    deck = make_deck(CROWBAR, GOOSE)
    Flag.objects.create(card=deck.cards.get(kind="fix"))
    deck.cards.update(dealt=5)
    planned = plan(deck, exported(deck).replace('"Crowbar"', '"Jemmy"'), remove_others=True)
    assert planned.summary == "0 new, 1 changed, 1 unchanged"
    store(planned)
    assert faces_in(deck) == [replace(CROWBAR, title="Jemmy"), GOOSE]
    assert (Flag.objects.get().card.title, Flag.objects.get().card.dealt) == ("Jemmy", 5)


def test_cards_may_swap_titles_and_a_copied_row_is_a_new_card():
    deck = make_deck(*(Face("fix", title) for title in "ABC"))
    a, b, c = deck.cards.order_by("id").values_list("key", flat=True)
    store(plan(deck, f"kind,title,id\nfix,B,{a}\nfix,A,{b}\nfix,D,{c}\nfix,C,{c}\n"))
    *old, (title, key) = deck.cards.order_by("id").values_list("title", "key")
    assert (old, title, key != c) == ([("B", a), ("A", b), ("C", c)], "D", True)


def test_a_card_cannot_take_the_title_of_one_that_stays():
    deck = make_deck(CROWBAR, Face("fix", "Rope"))
    data = f"kind,title,id\nfix,Rope,{deck.cards.get(title='Crowbar').key}\n"
    assert "another card called" in plan(deck, data).faults[0].message
    store(plan(deck, data, remove_others=True))
    assert faces_in(deck) == [replace(CROWBAR, title="Rope")]


def test_another_decks_ids_rename_nothing():
    deck = make_deck(Face("fix", "Rope"))
    store(plan(deck, exported(make_deck(CROWBAR, name="Other"))))
    assert faces_in(deck) == [Face("fix", "Rope"), CROWBAR]


def test_one_import_may_replace_a_card_of_a_published_deck_that_takes_no_more():
    deck = make_deck(*shipped_deck("hook_line_sinker"), ruleset="hook_line_sinker", status="published")
    rows = [row for row in exported(deck).splitlines() if "Idle Scooter" not in row]
    store(plan(deck, "\n".join([*rows, "con,Tandem,,,,sinker"]), remove_others=True))
    assert (deck.cards.count(), faces_in(deck)[-1].title) == (18, "Tandem")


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
