"""What holds for any cards, however they are saved."""

import csv
import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from harness.rules import shipped_deck
from heists.decks.cells import cells_of, identity, tidy
from heists.decks.errors import UnreadableFileError
from heists.decks.files.writer import CONTENT_TYPES, write_deck
from heists.rules.engine import Face
from heists.rules.registry import RULESETS
from tests.decks.support import CROWBAR, GOOSE, LARCENY, cards, read, workbook

WESTERN = ["a", "Zed", "007", "1/2", " ", ",", ";", "\t", '"', "\n", "café", "it’s", "Noël", "kind", "#"]
AWKWARD = [*WESTERN, "=", "+", "-", "@", "'", "_x0041_", "鍵", "🔑", "sep=", "<b>", "&"]


def decks(pieces):
    text = st.lists(st.sampled_from(pieces), max_size=6).map("".join).map(tidy)
    tags = st.lists(st.sampled_from(["force", "wits", "old school"]), unique=True).map(tuple)
    face = st.builds(Face, kind=st.sampled_from(list(LARCENY.kinds)), title=text.filter(bool), text=text, tags=tags)
    return st.lists(face, min_size=1, max_size=4, unique_by=identity)


def laid_out(draw, faces):
    """The cards as rows, under a header in any case, order and spacing, among things that are not cards."""
    spell = st.sampled_from([str, str.upper, str.title, " {} ".format])
    columns = draw(st.permutations(["kind", "title", "text", "tags", "Remarks"]))
    rows = draw(st.sampled_from([[], [["Our cards; v2, final"]], [["Deck"], [], ["", "by Cleo"]]])).copy()
    rows.append([draw(spell)(column) for column in columns])
    for face in faces:
        cells = cells_of(face) | {"kind": draw(spell)(face.kind), "Remarks": "checked"}
        rows += [[cells.get(column, "") for column in columns], *draw(st.sampled_from([[], [[]], [[""] * 5]]))]
    return rows


@settings(max_examples=120)
@given(decks(WESTERN), st.data())
def test_text_files_give_the_same_cards_however_they_are_saved(faces, data):
    separator = data.draw(st.sampled_from(",;\t"))
    text = io.StringIO()
    if data.draw(st.booleans()):
        text.write(f"sep={separator}\n")
    quoting = data.draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(laid_out(data.draw, faces))
    saved = text.getvalue().replace("\n", data.draw(st.sampled_from(["\n", "\r\n", "\r"])))
    encoding = data.draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]))
    assert cards(saved.encode(encoding)) == faces


@settings(max_examples=25)
@given(decks(WESTERN), st.data())
def test_workbooks_give_the_same_cards_however_they_are_laid_out(faces, data):
    assert cards(workbook(*laid_out(data.draw, faces))) == faces


@pytest.mark.parametrize("file_type", CONTENT_TYPES)
@settings(max_examples=25)
@given(faces=decks(AWKWARD))
@example(faces=[Face("fix", "=1+1", "'=2"), Face("fix", "''-", "_x0041_"), Face("fix", "_x005F_", "_x005F_x0041_")])
def test_an_export_reads_back_as_the_same_cards(file_type, faces):
    assert cards(write_deck(faces, LARCENY, file_type)) == faces


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_shipped_deck_survives_an_export_with_every_column(ruleset):
    faces = cards(write_deck(shipped_deck(ruleset), RULESETS[ruleset], "csv"), ruleset)
    assert [cells_of(face).keys() for face in faces] == [cells_of(face).keys() for face in shipped_deck(ruleset)]
    assert cards(write_deck(faces, RULESETS[ruleset], "tsv"), ruleset) == faces


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_cell_that_starts_like_a_formula_stays_text(title):
    faces = [Face("fix", title)]
    [_, row] = csv.reader(io.StringIO(write_deck(faces, LARCENY, "csv").decode("utf-8-sig")))
    assert row[1] == f"'{title}"
    cell = openpyxl.load_workbook(io.BytesIO(write_deck(faces, LARCENY, "xlsx"))).active["B2"]
    assert (cell.value, cell.data_type, cell.number_format) == (title, "s", "@")


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
@settings(max_examples=60)
@given(at=st.floats(0, 1), junk=st.binary(min_size=1, max_size=8))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(file_type, at, junk):
    data = SAMPLES[file_type]
    cut = int(at * len(data))
    with suppress(UnreadableFileError):
        reading = read(data[:cut] + junk + data[cut + len(junk) :])
        assert all(face.title and face.kind in LARCENY.kinds for face in reading.faces)


def without_clock(data):
    """A workbook holds the time at which it was written, which would move its bytes from run to run."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            if name != "docProps/core.xml":
                new.writestr(zipfile.ZipInfo(name), old.read(name), zipfile.ZIP_DEFLATED)
    return out.getvalue()


SAMPLES = {
    "csv": write_deck([CROWBAR, GOOSE], LARCENY, "csv"),
    "xlsx": without_clock(write_deck([CROWBAR, GOOSE], LARCENY, "xlsx")),
}
