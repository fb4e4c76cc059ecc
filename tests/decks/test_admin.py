"""The admin's pages, without a browser."""

import re

import pytest
from django.contrib import admin
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from msgspec.structs import replace

from harness.rules import shipped_deck
from heists.accounts.models import User
from heists.core import db as core_db
from heists.decks.admin import importing
from heists.decks.cells import cells_of
from heists.decks.models import Blank, Card, Deck, Flag
from heists.decks.services import decks as deck_services
from heists.decks.services import flag_card, queue_blank
from heists.decks.services.shipped import example_cards
from heists.rules.engine import Face
from heists.rules.registry import RULESETS
from tests.decks.support import CROWBAR, CROWN, GOOSE, cards, faces_in, make_deck

pytestmark = pytest.mark.django_db

ROOT = "/admin/decks/"


def get(client, path):
    response = client.get(ROOT + path)
    assert response.status_code == 200
    return response


def post(client, path, /, **data):
    response = client.post(ROOT + path, data, follow=True)
    assert response.status_code == 200
    return response


def act(client, model, action, rows, **data):
    return post(client, f"{model}/", action=action, _selected_action=[row.pk for row in rows], **data)


def upload(client, path, text, **data):
    return post(client, path, file=SimpleUploadedFile("Office Party.csv", text.encode()), **data)


def token_in(response):
    return re.search(r'name="token" value="(.+?)"', response.text)[1]


def opened(client, path):
    """What a form would send, as it is first shown."""
    return sent_by(get(client, path))


def sent_by(page):
    return {field.name: field.value() for field in page.context["adminform"].form if field.value()}


def errors_on(page):
    return " ".join(error for errors in page.context["adminform"].form.errors.values() for error in errors)


def listed(client, query):
    return [card.title for card in get(client, f"card/?{query}").context["cl"].result_list]


def test_a_curator_may_open_the_decks_pages_and_no_others(office):
    for model in admin.site._registry:
        status = office.get(f"/admin/{model._meta.app_label}/{model._meta.model_name}/").status_code
        assert status == (200 if model._meta.app_label == "decks" else 403), model


def test_other_staff_can_neither_read_nor_change_decks(client):
    deck = make_deck(CROWBAR)
    client.force_login(User.objects.create_user("sam", is_staff=True))
    own = [f"deck/{deck.pk}/{page}" for page in ("check/", "try/", "import/", "history/", "export.csv")]
    for path in [*own, "deck/import/", "deck/template/larceny.csv", "card/add/", f"card/preview/{deck.pk}/"]:
        assert client.get(ROOT + path).status_code == 403, path
    for path in (f"deck/{deck.pk}/status/published/", f"deck/{deck.pk}/clone/", "blank/1/adopt/"):
        assert client.post(ROOT + path).status_code == 403, path


def test_every_page_shows_card_text_as_text_and_holds_nothing_inline(office, curator):
    markup = "<i>x</i>"
    deck = make_deck(name=markup)
    post(office, f"card/add/?deck={deck.pk}&kind=fix", kind="fix", title=markup, text=markup, tags=markup)
    card = deck.cards.get()
    Flag.objects.create(card=card, user=curator, reason=markup)
    queue_blank(ruleset="larceny", face=Face("fix", markup, markup))
    pages = ["deck/", "card/", "card/add/", "flag/", "blank/", f"card/preview/{deck.pk}/?kind=fix&title={markup}"]
    pages += [f"deck/{deck.pk}/{page}/" for page in ("change", "check", "try", "import", "history", "delete")]
    pages += [f"card/{card.pk}/{page}/" for page in ("change", "history", "delete")]
    for path in pages:
        html = get(office, path).text
        assert "&lt;i&gt;x" in html, path
        assert not re.search(r"<i>|<style|\sstyle=|<script(?![^>]*\ssrc=)", html), path


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_kind_of_card_goes_through_its_form_unchanged(office, ruleset):
    deck, examples = make_deck(ruleset=ruleset), example_cards(RULESETS[ruleset])
    for face in examples:
        post(office, f"card/add/?deck={deck.pk}&kind={face.kind}", **cells_of(face))
    assert faces_in(deck) == examples
    for card in deck.cards.all():
        form = get(office, f"card/{card.pk}/change/").context["adminform"].form
        assert {field.name: field.value() for field in form.visible_fields() if field.value()} == cells_of(card.face)


def test_the_form_refuses_what_the_reader_would_and_a_twin(office):
    deck = make_deck(GOOSE)
    path = f"card/add/?deck={deck.pk}&kind=catch"
    errors = post(office, path, kind="catch", title="guard  goose", weak="stelth").context["adminform"].form.errors
    assert errors == {
        "title": ["This deck already has a Catch with this title."],
        "weak": ['"stelth" is not a choice here. Did you mean "stealth"?'],
    }


def test_a_con_needs_a_type_to_be_saved_or_published(office):
    deck = make_deck(ruleset="hook_line_sinker")
    assert "needs at least one type" in errors_on(
        post(office, f"card/add/?deck={deck.pk}&kind=con", kind="con", title="Dud")
    )
    imported = make_deck(Face("con", "Dud"), *shipped_deck("hook_line_sinker")[1:], ruleset="hook_line_sinker")
    assert "“Dud” has none" in post(office, f"deck/{imported.pk}/status/published/").text
    assert (Card.objects.filter(deck=deck).count(), Deck.objects.filter(status="published").count()) == (0, 0)


def test_a_save_keeps_what_another_curator_changed_meanwhile(office):
    deck = make_deck(CROWBAR)
    path = f"card/{deck.cards.get().pk}/change/"
    first, second = opened(office, path), opened(office, path)
    post(office, path, **first | {"text": "Bends.", "silly": ""})
    post(office, path, **second | {"title": "Jemmy"})
    assert faces_in(deck) == [replace(CROWBAR, title="Jemmy", text="Bends.", traits={})]


@pytest.mark.parametrize(("model", "field"), [("card", "text"), ("deck", "description")])
def test_where_two_curators_changed_one_field_the_second_is_asked(office, model, field):
    deck = make_deck(CROWBAR)
    record = deck if model == "deck" else deck.cards.get()
    path = f"{model}/{record.pk}/change/"
    form = opened(office, path)
    post(office, path, **form | {field: "Theirs."})
    question = post(office, path, **form | {field: "Mine."})
    assert "someone else changed this to “Theirs.”" in errors_on(question)
    assert 'name="opened_as"' in question.text
    record.refresh_from_db()
    assert getattr(record, field) == "Theirs."
    post(office, path, **sent_by(question))
    record.refresh_from_db()
    assert getattr(record, field) == "Mine."


def test_a_change_of_kind_asks_before_it_drops_a_field(office):
    deck = make_deck(GOOSE)
    path = f"card/{deck.cards.get().pk}/change/"
    question = post(office, path, **opened(office, path) | {"kind": "fix"})
    assert "would be lost: weak (“bribe, charm”)" in errors_on(question)
    assert faces_in(deck) == [GOOSE]
    post(office, path, **sent_by(question))
    assert faces_in(deck) == [replace(GOOSE, kind="fix", traits={})]


def test_publishing_and_cloning_keep_what_was_just_typed(office):
    deck, _ = make_deck(CROWBAR), make_deck(name="Taken")
    typed = opened(office, f"deck/{deck.pk}/change/") | {"description": "Ours.", "family_friendly": "on"}
    refused = post(office, f"deck/{deck.pk}/status/published/", **typed | {"name": "taken"})
    assert "already has a deck called “Taken”" in errors_on(refused)
    assert not Deck.objects.filter(status="published").exists()
    deck = post(office, f"deck/{deck.pk}/status/published/", **typed).context["original"]
    assert (deck.status, deck.description, deck.family_friendly) == ("published", "Ours.", True)
    typed = opened(office, f"deck/{deck.pk}/change/") | {"description": "Newer."}
    assert post(office, f"deck/{deck.pk}/clone/", **typed).context["original"].description == "Newer."


def test_no_two_decks_of_a_game_get_one_name(office):
    deck = make_deck(CROWBAR)
    assert "already has a deck" in errors_on(post(office, "deck/add/", name="office  PARTY", ruleset="larceny"))
    act(office, "deck", "clone", [deck]), act(office, "deck", "clone", [deck])
    names = [each.name for each in Deck.objects.order_by("id")]
    assert names == ["Office Party", "Copy of Office Party", "Copy of Office Party 2"]


def test_no_page_can_spoil_a_published_deck(office):
    cons = shipped_deck("hook_line_sinker")
    deck = make_deck(*cons, ruleset="hook_line_sinker", status="published")
    spare = make_deck(replace(cons[0], title="One More"), ruleset="hook_line_sinker", name="Spare")
    before, snitch = faces_in(deck), deck.cards.get(title="The Snitch")
    pages = [
        post(office, f"card/add/?deck={deck.pk}&kind=con", kind="con", title="One More", types="hook"),
        post(office, f"card/{snitch.pk}/change/", kind="con", title="Reformed", types="hook"),
        post(office, f"card/{snitch.pk}/delete/", post="yes"),
        act(office, "card", "delete_selected", [spare.cards.get(), snitch], apply=""),
        act(office, "card", "copy_to_deck", spare.cards.all(), apply="", deck=deck.pk),
        upload(office, f"deck/{deck.pk}/import/", "title,types\nOne More,hook\n"),
    ]
    assert ["must stay playable" in page.text for page in pages] == [True] * 6
    assert (faces_in(deck), spare.cards.count()) == (before, 1)


def test_add_card_keeps_the_lists_deck_and_kind(office):
    deck, _ = make_deck(CROWBAR), make_deck(name="Other")
    add = f"card/add/?_changelist_filters=deck__id__exact%3D{deck.pk}"
    assert [(found, len(kinds)) for found, kinds in get(office, add).context["choices"]] == [(deck, 3)]
    form = office.get(f"{ROOT}{add}%26kind__exact%3Dcatch").url
    saved = office.post(form, {"kind": "catch", "title": "Goose"})
    assert saved.url == f"{ROOT}card/?deck__id__exact={deck.pk}&kind__exact=catch"


def test_the_preview_prints_the_rule_that_players_will_read(office):
    deck = make_deck(ruleset="hook_line_sinker")
    html = get(office, f"card/preview/{deck.pk}/?kind=con&types=hook&value=4&effect=if_starter&amount=2").text
    assert 'data-kind="hook"' in html
    assert "+2 if you start the Heist." in html


def test_the_history_says_who_changed_what(office, curator):
    deck = make_deck(CROWBAR, GOOSE)
    crowbar, goose = deck.cards.order_by("id")
    post(office, f"card/{crowbar.pk}/change/", **cells_of(replace(CROWBAR, title="Jemmy")))
    post(office, f"card/{goose.pk}/delete/", post="yes")
    post(office, f"deck/{deck.pk}/change/", name=deck.name, family_friendly="on")
    post(office, f"deck/{deck.pk}/status/published/")
    entries = list(get(office, f"deck/{deck.pk}/history/").context["entries"])
    assert {entry.user for entry in entries} == {curator}
    assert [(entry.summary, entry.details[:1]) for entry in entries] == [
        ("Published the deck", []),
        ("Changed the deck", [["family-friendly", "no", "yes"]]),
        ("Deleted the Catch “Guard Goose”", [["kind", "catch", ""]]),
        ("Changed the Fix “Jemmy”", [["title", "Crowbar", "Jemmy"]]),
    ]


def test_a_deck_that_no_table_could_use_is_not_published(office):
    decks = [make_deck(), make_deck(Face("con", "The Plant"), ruleset="hook_line_sinker"), make_deck(CROWN)]
    page = act(office, "deck", "publish", decks).text
    assert "has no cards" in page
    assert "exactly 18 cards" in page
    assert [deck.status for deck in Deck.objects.order_by("id")] == ["draft", "draft", "published"]


def test_a_clone_is_a_draft_with_the_same_cards_and_fresh_counts(office):
    deck = make_deck(CROWBAR, GOOSE, status="published", shipped=True)
    deck.cards.update(dealt=9)
    clone = post(office, f"deck/{deck.pk}/clone/").context["original"]
    assert (clone.name, clone.status, clone.shipped) == ("Copy of Office Party", "draft", False)
    assert faces_in(clone) == [CROWBAR, GOOSE]
    assert not clone.cards.filter(dealt__gt=0).exists()


def test_a_shipped_deck_can_be_retired_and_not_deleted(office):
    shipped, ours = make_deck(CROWBAR, shipped=True), make_deck(GOOSE)
    assert office.post(f"{ROOT}deck/{shipped.pk}/delete/", {"post": "yes"}).status_code == 403
    assert "retire it instead" in act(office, "deck", "delete_selected", [shipped, ours]).text
    act(office, "deck", "delete_selected", [ours], post="yes")
    act(office, "deck", "retire", [shipped])
    assert [(deck, deck.status) for deck in Deck.objects.all()] == [(shipped, "retired")]


def test_cards_are_retagged_copied_and_deleted_in_bulk(office):
    deck, other = make_deck(CROWBAR, GOOSE), make_deck(replace(GOOSE, text="Theirs."))
    both = list(deck.cards.all())
    assert "For 2 cards" in act(office, "card", "retag", both).text
    act(office, "card", "retag", both, apply="", add="Wits", remove="loud")
    assert [face.tags for face in faces_in(deck)] == [("force", "wits"), ("guard", "wits")]
    assert "Copied 1 of 2" in act(office, "card", "copy_to_deck", both, apply="", deck=other.pk).text
    act(office, "card", "delete_selected", both, apply="")
    assert (faces_in(deck), [face.text for face in faces_in(other)]) == ([], ["Theirs.", CROWBAR.text])


def test_more_cards_are_deleted_at_once_than_a_request_may_have_fields(office, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 10
    deck = make_deck(*(Face("fix", f"Memo {number}") for number in range(11)), CROWN)
    chosen = {"action": "delete_selected", "select_across": 1, "_selected_action": deck.cards.first().pk}
    question = post(office, "card/?kind__exact=fix", index=0, **chosen)
    assert deck.cards.count() == 12
    answer = post(office, "card/?kind__exact=fix", apply="", **dict(question.context["selection"]))
    assert "Deleted 11 cards" in answer.text
    assert faces_in(deck) == [CROWN]


@pytest.mark.parametrize(
    ("query", "back"),
    [
        ("", "card/?deck__id__exact={}"),
        ("from=check", "deck/{}/check/"),
        ("_changelist_filters=q%3Dbar", "card/?q=bar"),
    ],
)
def test_saving_a_card_leads_back_to_where_it_was_found(office, query, back):
    deck = make_deck(CROWBAR)
    saved = office.post(f"{ROOT}card/{deck.cards.get().pk}/change/?{query}", cells_of(CROWBAR))
    assert saved.url == ROOT + back.format(deck.pk)


def test_cards_are_found_by_search_tag_and_flag(office, curator):
    make_deck(CROWBAR, GOOSE, Face("fix", "Megaphone", tags=("very loud",)))
    Flag.objects.create(card=Card.objects.get(title="Guard Goose"), user=curator)
    assert listed(office, "q=arguments") == listed(office, "tag=loud") == ["Crowbar"]
    assert listed(office, "attention=flagged") == ["Guard Goose"]
    assert listed(office, "attention=icon") == ["Megaphone"]


def test_a_card_plays_well_or_falls_flat_beside_the_average_of_its_kind(office):
    records = {"Star": (20, 18, 12), "Fair": (20, 10, 5), "Dud": (20, 2, 1), "New": (2, 0, 0)}
    make_deck(*(Face("fix", title) for title in records), CROWN)
    for title, (dealt, played, won) in records.items():
        Card.objects.filter(title=title).update(dealt=dealt, played=played, won=won)
    assert (listed(office, "plays=well"), listed(office, "plays=flat")) == (["Star"], ["Dud"])
    assert listed(office, "plays=unknown") == ["New", "The Crown"]
    assert listed(office, "kind__exact=fix&o=-8") == ["Star", "Fair", "Dud", "New"]


def test_an_import_is_stored_once_and_only_when_confirmed(office):
    preview = upload(office, "deck/import/", "kind,title\nfix,Rope\n", ruleset="larceny")
    assert not Deck.objects.exists()
    assert "1 new" in post(office, "deck/import/", token=token_in(preview)).text
    assert "confirmed already" in post(office, "deck/import/", token=token_in(preview)).text
    deck = Deck.objects.get()
    assert (deck.name, deck.status, faces_in(deck)) == ("Office Party", "draft", [Face("fix", "Rope")])


def test_each_tab_has_its_own_preview(office):
    tokens = [token_in(upload(office, "deck/import/", "Rope\n", ruleset="larceny", kind="fix", name=n)) for n in "ABB"]
    pages = [post(office, "deck/import/", token=token).text for token in tokens]
    assert [(deck.name, faces_in(deck)) for deck in Deck.objects.order_by("id")] == [
        (name, [Face("fix", "Rope")]) for name in "AB"
    ]
    assert "already has a deck called" in pages[2]


def test_a_file_that_comes_again_as_a_new_deck_is_pointed_to_the_first(office):
    deck = make_deck(CROWBAR, name="office party")
    page = upload(office, "deck/import/", "kind,title\nfix,Rope\n", ruleset="larceny").text
    assert f'<a href="{ROOT}deck/{deck.pk}/import/">Import into it</a>' in page
    assert 'name="token"' not in page
    assert token_in(upload(office, "deck/import/", "kind,title\nfix,Rope\n", ruleset="larceny", name="Another"))


def test_a_faulty_file_offers_no_confirmation(office):
    for text, cause in [("kind,title\ngadget,Laser\n", "A (kind)"), ("Rope\n", "Choose their kind here")]:
        page = upload(office, "deck/import/", text, ruleset="larceny").text
        assert cause in page
        assert 'name="token"' not in page


def test_a_deck_that_changed_since_the_preview_is_previewed_again(office, time_machine):
    time_machine.move_to("2030-01-01", tick=False)
    office.force_login(User.objects.get())
    deck = make_deck(CROWBAR)
    path = f"deck/{deck.pk}/import/"
    preview = upload(office, path, "kind,title\nfix,Rope\n", remove_others="on")
    time_machine.shift(1)
    post(office, f"card/add/?deck={deck.pk}&kind=score", **cells_of(CROWN))
    again = post(office, path, token=token_in(preview))
    assert "1 new, 0 changed, 0 unchanged, 2 removed" in again.text
    assert faces_in(deck) == [CROWBAR, CROWN]
    post(office, path, token=token_in(again))
    assert faces_in(deck) == [Face("fix", "Rope")]


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
def test_exports_and_templates_download_as_files_that_import(office, file_type):
    export = get(office, f"deck/{make_deck(CROWBAR).pk}/export.{file_type}")
    assert export.headers["Content-Disposition"] == f'attachment; filename="office-party.{file_type}"'
    assert cards(export.content) == [CROWBAR]
    assert cards(get(office, f"deck/template/larceny.{file_type}").content) == example_cards(RULESETS["larceny"])


def test_one_click_moves_a_written_blank_into_a_deck(office):
    deck = make_deck()
    queue_blank(ruleset="larceny", face=Face("fix", "Scarf", "Knitted."))
    blank = Blank.objects.get()
    post(office, f"blank/{blank.pk}/adopt/", **{f"deck-{blank.pk}": deck.pk})
    assert faces_in(deck) == [Face("fix", "Scarf", "Knitted.")]
    assert "no longer there" in post(office, f"blank/{blank.pk}/adopt/", **{f"deck-{blank.pk}": deck.pk}).text


def test_a_blank_whose_title_the_deck_has_stays_in_the_queue(office):
    deck = make_deck(CROWBAR)
    queue_blank(ruleset="larceny", face=Face("fix", "Crowbar", "A better joke."))
    blank = Blank.objects.get()
    assert "still here" in post(office, f"blank/{blank.pk}/adopt/", **{f"deck-{blank.pk}": deck.pk}).text
    assert (faces_in(deck), Blank.objects.get()) == ([CROWBAR], blank)


def test_curators_read_a_flag_on_a_card_that_is_in_no_deck(office, curator):
    flag_card(face=Face("gear", "A Rude Blank", "Very."), user=curator, reason="Offensive")
    assert re.search("A Rude Blank.*Very.*Offensive", get(office, "flag/").text)


def test_a_flag_does_not_say_whose_it_is_and_can_be_dismissed(office):
    flag = Flag.objects.create(card=make_deck(CROWBAR).cards.get(), user=User.objects.create_guest("Zebedee"))
    for path in ("flag/", f"flag/{flag.pk}/change/", f"flag/{flag.pk}/delete/"):
        assert "Zebedee" not in get(office, path).text
    act(office, "flag", "dismiss", [flag])
    assert not Flag.objects.exists()


def test_a_curator_changes_their_password_where_every_player_does(office):
    assert office.get("/admin/password_change/").url == "/account/password"


def test_sign_ins_to_the_admin_are_limited(client, rate_limits):
    rate_limits["sign_in"] = (2, 60)
    tries = [client.post("/admin/login/", {"username": "cleo", "password": "guess"}) for _ in range(3)]
    assert [response.status_code for response in tries] == [200, 200, 429]


@pytest.mark.django_db(transaction=True)
def test_admin_writes_queue_with_the_moves_and_reading_a_file_does_not(office, monkeypatch):
    held = {}

    def watch(module, name):
        function = getattr(module, name)

        def watched(**arguments):
            held[name] = (
                core_db._sqlite_writer.locked() if connection.vendor == "sqlite" else connection.in_atomic_block
            )
            return function(**arguments)

        monkeypatch.setattr(module, name, watched)

    watch(deck_services, "save_deck")
    watch(importing, "plan_import")
    post(office, "deck/add/", name="New", ruleset="larceny")
    upload(office, "deck/import/", "kind,title\nfix,Rope\n", ruleset="larceny")
    assert held == {"save_deck": True, "plan_import": False}
