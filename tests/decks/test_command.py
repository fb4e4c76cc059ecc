import io
import json

import pytest
from django.core.management import CommandError, call_command

from harness.server import run_heists
from heists.decks.management.commands import decks as command
from heists.decks.models import Deck
from tests.decks.support import CROWBAR, GOOSE, cards, faces_in, make_deck


@pytest.fixture
def run(db, tmp_path, monkeypatch):
    """Run `heists decks` in a folder that holds party.csv."""
    monkeypatch.setattr(command, "prepare_database", lambda: None)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "party.csv").write_text("kind,title\nfix,Rope\n")

    def run(line, answer=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        out = io.StringIO()
        call_command("decks", *line.split(), stdout=out, stderr=out)
        return out.getvalue()

    return run


@pytest.mark.live
def test_check_prints_cards_as_json_in_any_locale_and_stores_nothing(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text("kind,title,Remarks\nfix,Café,x\nscore,007,y\n", encoding="utf-8")
    done = run_heists(tmp_path, "decks", "check", path, "--ruleset", "larceny", env={"PYTHONIOENCODING": "ascii"})
    assert json.loads(done.stdout) == [
        {"kind": "fix", "title": "Café", "text": "", "tags": [], "icon": ""},
        {"kind": "score", "title": "007", "text": "", "tags": [], "icon": ""},
    ]
    assert "Remarks" in done.stderr
    assert not list(tmp_path.glob("*.sqlite3"))


def test_check_fails_on_a_bad_row_and_names_it(run, tmp_path):
    (tmp_path / "bad.csv").write_text("kind,title\nfix,Rope\n\ngadget,Laser\n")
    with pytest.raises(CommandError, match=r'row 4, column A \(kind\): "gadget"'):
        run("check bad.csv --ruleset larceny")


def test_a_plain_list_asks_for_its_kind_and_takes_it(run, tmp_path):
    (tmp_path / "jokes.txt").write_text("Rope\n")
    with pytest.raises(CommandError, match="give it with --kind"):
        run("check jokes.txt --ruleset larceny")
    assert json.loads(run("check jokes.txt --ruleset larceny --kind catch"))[0]["kind"] == "catch"
    assert 'new fix "Rope"' in run("import jokes.txt --ruleset larceny --kind fix --dry-run")


def test_import_stores_nothing_until_it_is_confirmed(run):
    assert 'row 2: new fix "Rope"' in run("import party.csv --ruleset larceny --dry-run")
    with pytest.raises(CommandError, match="Nothing was stored"):
        run("import party.csv --ruleset larceny")
    assert not Deck.objects.exists()
    run("import party.csv --ruleset larceny", answer="y\n")
    assert "larceny\tdraft\t1 cards\tparty" in run("list")


def test_importing_again_finds_the_deck_by_name_or_id(run):
    run("import party.csv --ruleset larceny --yes")
    assert "0 new, 0 changed, 1 unchanged" in run("import party.csv --yes")
    run(f"import party.csv --deck {Deck.objects.get().pk} --publish --yes")
    assert Deck.objects.get().status == "published"


def test_a_number_that_names_a_file_is_not_taken_for_an_id(run, tmp_path):
    deck = make_deck(CROWBAR)
    (tmp_path / "party.csv").rename(tmp_path / f"{deck.pk}.csv")
    run(f"import {deck.pk}.csv --ruleset larceny --yes")
    assert faces_in(deck) == [CROWBAR]
    assert Deck.objects.get(name=deck.pk).cards.count() == 1


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.XLSX"])
def test_export_then_import_loses_nothing(run, tmp_path, name):
    make_deck(CROWBAR, GOOSE, shipped=True)
    run(f"export {name} --ruleset larceny")
    assert cards((tmp_path / name).read_bytes()) == [CROWBAR, GOOSE]
    run(f"import {name} --ruleset larceny --deck Copy --yes")
    assert faces_in(Deck.objects.get(name="Copy")) == [CROWBAR, GOOSE]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check missing.csv --ruleset larceny", "missing.csv: No such file"),
        ("import party.csv --yes", "name its game with --ruleset"),
        (f"import party.csv --ruleset larceny --deck {'x' * 81}", "cannot be a deck's name"),
        ("import party.csv --deck twin --yes", "could mean any of the decks"),
        ("export out.pdf --deck twin", "must end in"),
        ("export out.csv", "Name a deck"),
        ("export out.csv --deck nothing", "There is no deck"),
    ],
)
def test_a_wrong_command_names_its_cause(run, line, cause):
    make_deck(name="Twin"), make_deck(name="twin")
    with pytest.raises(CommandError, match=cause):
        run(line)
