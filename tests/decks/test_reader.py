import unicodedata
from datetime import date

import pytest

from heists.decks.errors import UnreadableFileError
from heists.decks.files import workbook as workbook_reader
from heists.decks.files import workbook_limits
from heists.decks.files.sheets import MAX_BYTES, MAX_CARDS
from heists.decks.files.workbook_limits import MAX_UNPACKED_BYTES
from heists.rules.engine import Face
from tests.decks.support import cards, faults, read, repacked, workbook

HEADER = ["kind", "title", "text"]


def test_every_column_is_read_in_its_plain_form():
    data = 'Kind,Title,Tags,Icon,Line 1,SILLY,action\n FIX ,Rope,"Agility; Nerve",Rope Coil,I climb.,2.0,Pick Pocket\n'
    traits = {"line_1": "I climb.", "silly": "2", "action": "pickpocket"}
    assert cards(data) == [Face("fix", "Rope", "", "rope-coil", ("agility", "nerve"), traits)]


@pytest.mark.parametrize("title", ["007", "1/2", "1e3", "TRUE", "NaN", "#1 Fan", "'Tis a Pity", "3.50", "-1"])
def test_a_title_stays_as_typed(title):
    for data in (f"kind,title\nfix,{title}\n", workbook(HEADER, ["fix", title])):
        assert cards(data)[0].title == title


@pytest.mark.parametrize("cell", ["1", "+1", "1.0", "1,00", "1E+00", "１"])
def test_a_number_may_be_spelled_as_a_spreadsheet_does(cell):
    assert cards(f"kind;title;silly\nfix;Rope;{cell}\n")[0].traits == {"silly": "1"}


@pytest.mark.parametrize("cell", ["3", "-1", "1.5", "1,000", "NaN", "1e999", "about 1"])
def test_a_number_outside_its_column_is_refused(cell):
    assert faults(f"kind;title;silly\nfix;Rope;{cell}\n") == [
        f'row 2, column C (silly): "{cell}" is not a whole number from 0 to 2.'
    ]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    data = 'sep=;\nMy cards\n\nkind;title;text\nfix;Rope;"Two\nlines"\n\ngadget;Laser;\n'
    assert faults(data) == [
        'row 6, column A (kind): "gadget" is not a kind of card in Larceny. Use one of: score, catch, fix.'
    ]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("fixx,Rope", 'column A (kind): "fixx" is not a kind of card in Larceny. Did you mean "fix"?'),
        ("Gear,Rope", '"Gear" is a kind of card in Gentlemen Thieves, and this deck is for Larceny.'),
        (",Rope", "column A (kind): This is empty. Use one of: score, catch, fix."),
        ("fix,,Long.", "column B (title): The card has no title."),
        (f"fix,{'x' * 141}", "has 141 characters; the limit is 140."),
        (f"fix,Rope,{'x' * 241}", "has 241 characters; the limit is 240."),
        ("fix,Ro\x1bpe", r'"Ro\x1bpe" holds the control character U+001B.'),
        ("fix,Rope,,../logo", 'column D (icon): "../logo" is not the name of an icon'),
        ("catch,Goose,,,stelth", 'column E (weak): "stelth" is not a choice here. Did you mean "stealth"?'),
        ("fix,Rope,Long,,,strong", '"strong" lies beyond the header\'s last column. If a cell holds ","'),
    ],
)
def test_a_bad_cell_is_named_with_its_cause(row, fault):
    [found] = faults(f"kind,title,text,icon,weak\n{row}\n")
    assert found.startswith("row 2")
    assert fault in found


def test_the_rules_have_their_say_on_a_card():
    [fault] = faults("kind,title,effect,amount\ncon,The Rat,snitch,2\n", "hook_line_sinker")
    assert fault.startswith("row 2, column D (amount): ")


def test_what_is_left_out_is_noted():
    reading = read("kind,title,weak,Remarks\nfix,Rope,force,fine\n")
    assert reading.faces == [Face("fix", "Rope")]
    assert [str(note) for note in reading.notes] == [
        'row 1, column D: "Remarks" is not a column in Larceny, so it is left out.',
        'row 2, column C (weak): A Fix has no such column, so "force" is left out.',
    ]


def test_a_repeated_row_is_one_card_and_a_conflicting_one_is_a_fault():
    assert cards("kind,title\nfix,Rope\nfix,Rope\nscore,Rope\n") == [Face("fix", "Rope"), Face("score", "Rope")]
    assert faults("kind,title,text\nfix,Rope,Long.\nfix,ROPE,Short.\n") == [
        'row 3, column B (title): "ROPE" is also in row 2, with other details. Rename or remove one.'
    ]


def test_two_columns_of_one_name_are_ambiguous():
    assert faults("kind,title,Title\nfix,A,B\n") == [
        'row 1, column B (title): Column C is also called "Title". Rename or remove one of them.'
    ]


def test_a_table_pasted_under_another_brings_its_own_header():
    assert cards("kind,title\nfix,Rope\ntitle,kind\nGoose,catch\n") == [Face("fix", "Rope"), Face("catch", "Goose")]


def test_a_stray_quote_is_a_fault_in_a_card_and_harmless_above_the_header():
    reading = read('"Lucky" cards\nkind,title\nfix,"Laser\nfix,Net\n')
    assert reading.faces == [Face("fix", "Net")]
    assert str(*reading.faults).startswith('row 3: "fix,"Laser" has a stray quote.')


def test_unquoted_tsv_keeps_its_quotes():
    [pete, rope] = cards('kind\ttitle\ttext\nfix\t"Lucky" Pete\tIs not.\nfix\tRope\t"Two\nlines"\n')
    assert (pete.title, rope.text) == ('"Lucky" Pete', "Two\nlines")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("title", ["é", "Ã©", "ßКлюч", "مفتاحمفتاح", "鍵", "🔑"])
def test_a_file_of_one_card_in_any_script_is_decoded(encoding, title):
    assert cards(f"kind\ttitle\nfix\t{title}\n\x1a".encode(encoding)) == [Face("fix", title)]


def test_windows_1252_is_read_with_a_note():
    reading = read("kind,title\nfix,“Café…” – €5 àéîõü\n".encode("cp1252"))
    assert reading.faces[0].title == "“Café…” – €5 àéîõü"
    assert "Windows-1252" in reading.notes[0].message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"what,why\nRope,Long\n", 'starts with "what", "why". Put a row above the cards'),
        ("kind,title\nfix,Café\n".encode() + "fix,Crème\n".encode("cp1252"), "mixes UTF-8 with another"),
        ("kind,title\nfix,Rope\n".encode("utf-16")[:-1], "not UTF-8, UTF-16 or Windows-1252"),
        (b"\xd0\xcf\x11\xe0 and so on", "old XLS"),
        (workbook(HEADER)[:200], "damaged"),
        (repacked(workbook(HEADER, ["fix", "Rope"]), lambda xml: xml[:-150]), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        read(data)


def test_a_file_may_hold_ten_thousand_cards_and_no_more():
    data = "kind,title\n" + "".join(f"score,{number}\n" for number in range(MAX_CARDS))
    assert len(cards(data + ",\n")) == 10_000
    with pytest.raises(UnreadableFileError, match="more than 10,000 cards"):
        read(data + "score,One more\n")


def test_a_workbook_of_too_many_cards_is_refused_before_it_is_parsed(monkeypatch):
    monkeypatch.setattr(workbook_limits, "MAX_CARDS", 3)
    rows = [["My cards"], HEADER, *(["score", number] for number in range(3))]
    assert len(cards(workbook(*rows, formats={"A50": "@", "B50": "@"}))) == 3

    monkeypatch.delattr(workbook_reader, "_numbered_rows")
    with pytest.raises(UnreadableFileError, match="more than 3 cards"):
        read(workbook(*rows, ["score", "One more"]))


def test_a_file_past_five_megabytes_is_refused():
    with pytest.raises(UnreadableFileError, match="larger than 5 MB"):
        read(b"kind,title\n".ljust(MAX_BYTES + 1, b"\n"))


def test_a_workbook_that_unpacks_too_far_is_refused():
    with pytest.raises(UnreadableFileError, match="the limit is 40 MB"):
        read(repacked(workbook(HEADER), lambda xml: xml + b" " * MAX_UNPACKED_BYTES))


@pytest.mark.parametrize(
    ("part", "before", "filler", "cause"),
    [
        ("sheet1.xml", b"</row>", b"<c/>" * 2_500_000, "too many cells"),
        ("sheet1.xml", b"</row>", b"<c/>" * 50_000, "a row of more than 16,384 cells"),
        ("sheet1.xml", b"</sheetData>", b"<row/>" * 100_001, "more than 100,000 rows"),
        ("sheet1.xml", b"</worksheet>", b"<mergeCell/>" * 50_001, "too many styles"),
        ("sheet1.xml", b"</worksheet>", b'<dataValidation sqref="' + b"A1 " * 200_000 + b'"/>', "far too long"),
        ("styles.xml", b"</cellXfs>", b"<xf/>" * 50_001, "too many styles"),
        ("styles.xml", b"</cellXfs>", b"<row><c/></row>" * 25_001, "too many styles"),
        ("sheet1.xml", b"<worksheet", b"<!DOCTYPE a>", "document type"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_small_workbook_of_countless_things_is_refused_by_counting_them(part, before, filler, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        read(repacked(workbook(HEADER), lambda xml: xml.replace(before, filler + before, 1), part))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("kind,title" + ",x" * 16_383, "more than 16,384 columns"),
        ("kind,title\n" + "\n" * 1_048_576, "more than 1,048,576 lines"),
        ("kind,title" + ",x" * 499, "more than 500 filled columns"),
        ("kind,title\n" + ("x," * 500 + "\n") * 801, "over 400,000 filled cells"),
        ("kind,title\n" + f'{"x" * 500}",y,"\n' * 2_000, "quotes that are not closed"),
        ("[" * 100_000, "nested more than 8"),
        ("[" + "[]," * 200_001 + "]", "over 400,000 values"),
    ],
    ids=lambda value: value[:20],
)
def test_a_text_file_past_a_limit_is_refused(data, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        read(data)


@pytest.mark.parametrize("row", ["fix,{}", "{},Rope", "fix,Rope,{}", "kind,title,{}"])
def test_a_cell_is_measured_before_it_is_normalised(monkeypatch, row):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    reading = read("kind,title,text\n" + row.format("a" + "\u0301\u0316" * 1_000))
    assert not reading.cards
    assert max(lengths, default=0) < 100


def test_checking_stops_at_five_hundred_faults():
    found = faults("kind,title\n" + "gadget,Laser\n" * 600)
    assert (len(found), found[-1]) == (501, "the file: There are more faults. Mend these first.")


def test_direction_overrides_are_dropped_and_emoji_stay_whole():
    flag = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    assert cards(f"kind,title\nfix,\u202eRo\u2066pe {flag} 👩\u200d🚒\n")[0].title == f"Rope {flag} 👩\u200d🚒"


def test_a_workbook_of_too_many_empty_cells_is_refused(monkeypatch):
    monkeypatch.setattr(workbook_reader, "MAX_CELLS", 1000)
    with pytest.raises(UnreadableFileError, match="spans over 1,000 cells"):
        read(workbook(HEADER, formats={"A2000": "@"}))


@pytest.mark.parametrize(
    ("value", "number_format", "title"),
    [
        (7, "000", "007"),
        (1984, "General", "1984"),
        (0.5, "0%", "50%"),
        (1.5, "0.00", "1.50"),
        (1e6, "#,##0", "1,000,000"),
    ],
)
def test_a_number_in_a_workbook_is_read_as_it_is_shown(value, number_format, title):
    assert cards(workbook(HEADER, ["fix", value], formats={"B2": number_format}))[0].title == title


@pytest.mark.parametrize(
    ("value", "formats", "cause"),
    [
        (date(2030, 1, 2), {}, "a date or time (2030-01-02)"),
        (0.5, {"B3": "# ?/?"}, "the number 0.5"),
        ("#NAME?", {}, 'the spreadsheet error "#NAME?"'),
        ("=1+1", {}, '"=1+1" has become a formula'),
    ],
)
def test_a_cell_that_the_spreadsheet_changed_is_reported_by_row_and_column(value, formats, cause):
    [fault] = faults(workbook(HEADER, [], ["fix", value], formats=formats))
    assert fault.startswith("row 3, column B (title): ")
    assert cause in fault


def test_a_date_in_an_extra_column_does_no_harm():
    assert cards(workbook(["kind", "title", "added"], ["fix", "Rope", date(2030, 1, 2)])) == [Face("fix", "Rope")]


def test_a_formula_gives_its_saved_result():
    data = repacked(workbook(HEADER, ["fix", "Rope"], ["fix", "=1+1"]), lambda xml: xml.replace(b"<v />", b"<v>2</v>"))
    assert [face.title for face in cards(data)] == ["Rope", "2"]


def test_every_sheet_with_a_header_is_read_and_a_fault_names_its_sheet():
    reading = read(
        workbook(["Read me"], Fixes=[HEADER, ["fix", "Rope"]], Catches=[HEADER, ["catch", "Goose"], ["catch"]])
    )
    assert [face.title for face in reading.faces] == ["Rope", "Goose"]
    assert str(reading.faults[0]) == 'sheet "Catches", row 3, column B (title): The card has no title.'
