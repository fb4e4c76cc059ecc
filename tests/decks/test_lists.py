"""Card lists as people keep them."""

import json
from pathlib import Path

import pytest

from heists.decks.errors import KindNeededError, UnreadableFileError
from tests.decks.support import cards, read, workbook

LISTS = Path(__file__).parent / "lists"
DUCK, LADDER, STRAW = "fix:Rubber Duck", "fix:Borrowed Ladder", "fix:A Very Long Straw"
BISCUIT, PORTER = "score:The Last Biscuit", "catch:Sleepy Porter"
FLOATS, DUE, WAKES = "/Floats, and listens.", "/Due back at six.", "/Wakes for the kettle."


def outcome(data, kind="", ruleset="larceny"):
    reading = read(data, ruleset, kind)
    assert reading.faults == []
    found = [f"{face.kind}:{face.title}/{face.text}".removesuffix("/") for face in reading.faces]
    return found, [str(note) for note in reading.notes]


@pytest.mark.parametrize(
    ("name", "kind", "expected", "noted"),
    [
        ("fixes.txt", "fix", [DUCK, STRAW, "fix:Salt, Pepper and Nerve", LADDER], None),
        ("no-kind.csv", "fix", [DUCK + FLOATS, LADDER + DUE], '"set" is not a column'),
        ("type-name-qty.csv", "", [DUCK, PORTER, BISCUIT], 'dealt once, whatever "Qty" says'),
        ("description-column.csv", "", [DUCK + FLOATS, PORTER + WAKES], None),
        ("column-per-kind.csv", "", [BISCUIT, PORTER, "catch:Squeaky Stair", DUCK, LADDER, STRAW], None),
        ("sheet-per-kind.xlsx", "", [DUCK + FLOATS, LADDER + DUE, PORTER + WAKES], None),
        ("one-sheet-missed.xlsx", "", [DUCK, LADDER, PORTER], 'sheet "To do": It is left out.'),
        ("one-sheet-missed.xlsx", "fix", [DUCK, LADDER, PORTER], 'sheet "To do": It is left out.'),
        ("lists.json", "", [BISCUIT, PORTER, DUCK, LADDER], '"name" is not a list of cards'),
    ],
)
def test_a_sample_gives_its_cards_and_says_what_was_left_out(name, kind, expected, noted):
    found, notes = outcome((LISTS / name).read_bytes(), kind)
    assert found == expected
    assert [noted in note for note in notes] == ([True] if noted else [])


def test_a_title_may_be_a_sentence():
    assert [len(face.title) for face in cards((LISTS / "long-titles.csv").read_bytes())] == [11, 99]


@pytest.mark.parametrize(
    "data",
    [
        "Rope\nSalt, Pepper\n",
        "- Rope\n* Salt, Pepper",
        "•Rope\r\n•\tSalt, Pepper\r\n",
        "1. Rope\n2) Salt, Pepper\n",
        "1.\tRope\n2.\tSalt, Pepper\n",
        "1 - Rope\n2 - Salt, Pepper\n",
        "- [ ] Rope\n- [x] Salt, Pepper\n",
        'Rope\n"Salt, Pepper"\n',
        'Rope,,\n"Salt, Pepper",,\n',
        "Rope;\nSalt, Pepper;\n",
        "title\nRope\nSalt, Pepper\n",
        "Name\nRope\nSalt, Pepper\n",
        "Fixes\nRope\nSalt, Pepper\n",
        "Our jokes\n\n## Fixes\n- Rope\n---\n- Salt, Pepper\n",
        "Fix: Rope\nfix: Salt, Pepper\n",
        'fix,Rope\nFixes,"Salt, Pepper"\n',
        "Rope\tfix\nSalt, Pepper\tfix\n",
        "No.;Card Name\n1;Rope\n2;Salt, Pepper\n",
        "Jokes\nCategory;Text\nfixes;Rope\n;Salt, Pepper\n",
        "Name\tType\nRope\ttool\nSalt, Pepper\tfood\n",
        "Name;Score\nRope;7\nSalt, Pepper;9\n",
        '["Rope", "Salt, Pepper"]',
        '```json\n// Our jokes\n["Rope", "Salt, Pepper"]\n```\n',
        "```\nRope\nSalt, Pepper\n```",
        '[{"name": "Rope", "tags": []}, {"text": "Salt, Pepper"}]',
        '{"cards": [{"type": "Fix", "title": "Rope"}, "Salt, Pepper"], "authors": ["Ann"]}',
        '{"deck": {"title": "Ours", "cards": {"fixCards": ["Rope", "Salt, Pepper"]}}}',
        '[{"name": "Fixes", "cards": ["Rope"]}, {"name": "Fixes", "cards": ["Salt, Pepper"]}]',
        '{"title": "Rope"}\n{"title": "Salt, Pepper"}\n',
        '[["kind", "title"], ["fix", "Rope"], ["fix", "Salt, Pepper"]]',
        workbook(["Rope"], ["Salt, Pepper"]),
        workbook(["Read me"], Fixes=[["Rope"], ["Salt, Pepper"]]),
    ],
    ids=lambda data: data if isinstance(data, str) else "xlsx",
)
def test_a_list_gives_the_same_cards_however_it_is_kept(data):
    assert outcome(data, "fix")[0] == ["fix:Rope", "fix:Salt, Pepper"]


@pytest.mark.parametrize(
    "titles",
    [
        ["3 Blind Mice", "1.5 Litres", "#1 Fan", "-1", "[Redacted]"],
        ["Rope", "Label", "Score", "Name"],
        ["Salt, Pepper", "Bell, Book", "1,000 Bees"],
        ['"Lucky" Pete', "Rope"],
        ["Rope", "Fix, or Bodge", "Name, Rank and Number"],
    ],
)
def test_a_line_that_only_looks_like_a_bullet_or_a_header_is_a_card(titles):
    assert outcome("\n".join(titles), "fix") == ([f"fix:{title}" for title in titles], [])


@pytest.mark.parametrize(
    "data",
    [
        "Catches:\nGoose\n\nFix\nRope\n",
        "Catch,Fix cards\nGoose,Rope\n",
        "kind,title\ncatch,Goose\n,Rope\n",
        json.dumps({"Catches": {"Goose": ""}, "fix": [{"name": "Rope"}]}),
        workbook(["Type", "Name"], ["catch", "Goose"], Tools=[["Name"], ["Rope"]]),
    ],
    ids=lambda data: data if isinstance(data, str) else "xlsx",
)
def test_the_kind_that_a_file_gives_comes_before_the_one_that_is_asked_for(data):
    assert outcome(data, "fixes")[0] == ["catch:Goose", "fix:Rope"]


@pytest.mark.parametrize(("data", "found"), [("Scores,Catches,Fixes\n", []), ("fix,Rope\n", ["fix:Rope"])])
def test_a_lone_row_is_a_header_only_if_it_names_several_kinds(data, found):
    assert outcome(data)[0] == found


def test_each_kinds_column_may_have_its_text_beside_it():
    data = "Catches,Description,Fixes,Description\nGoose,Unpaid.,Rope,Long.\n,,Net,\n"
    assert outcome(data) == (["catch:Goose/Unpaid.", "fix:Rope/Long.", "fix:Net"], [])


def test_a_game_of_one_kind_needs_none_and_notes_a_con_with_no_type():
    reading = read("Name,Type,Value\nThe Plant,Hook,3\nThe Dud,,1\n", "hook_line_sinker")
    assert [face.traits for face in reading.faces] == [{"types": "hook", "value": "3"}, {"value": "1"}]
    assert [note.place.row for note in reading.notes] == [3]


@pytest.mark.parametrize(
    ("data", "note"),
    [
        ("Rope and more\nkind,title\nfix,Rope\n", 'row 1: "Rope and more" is above the header'),
        (
            "kind,title,,text\nfix,Rope,Long\n",
            'row 1, column C: This column has no name, so it is left out, from "Long"',
        ),
        ("kind,title,text,description\nfix,Rope,,Long\n", 'row 1, column D: "description" is not a column'),
        (f"kind,title,description\nfix,Rope,{'x' * 241}\n", "column C: It has cells of over 240 characters"),
        ("type,text\nfix,Rope\n", "column B: There is no column of titles"),
        ("id,kind,title\n7,fix,Rope\n", '"7" is not an id from an export'),
        ("Fixes,Rooms\nRope,Hall\n", 'column B: "Rooms" is not a column in Larceny'),
        ('{"fixes": ["Rope"], "white": ["Net"]}', 'list "white": It is left out.'),
        ('{"fixes": [{"title": "Rope", "by": {"name": "Ann"}}]}', '"by" is not a column'),
        (workbook(["kind", "title"], ["fix", "Rope", "Long"]), "column C: This column has no name"),
    ],
    ids=lambda data: data if isinstance(data, str) else "xlsx",
)
def test_nothing_is_left_out_without_a_note(data, note):
    found, [only] = outcome(data)
    assert found == ["fix:Rope"]
    assert note in only


@pytest.mark.parametrize("name", ["fixes.txt", "no-kind.csv"])
def test_a_list_with_no_kind_asks_for_one(name):
    with pytest.raises(KindNeededError, match=r"starts with .* what kind its cards are \(score, catch, fix\)"):
        read((LISTS / name).read_bytes())


@pytest.mark.parametrize(
    ("data", "kind", "cause"),
    [
        ("Rope\tLong.\nNet\tWide.\n", "fix", 'no header. The file starts with "Rope", "Long."'),
        ("Rope\n", "gear", "a kind of card in Gentlemen Thieves"),
        ('{"fixes": ["Rope",]}', "", "not valid JSON at line 1, column"),
        ('{"fixes": ["Rope"], "fixes": ["Net"]}', "", 'has "fixes" twice'),
        ('{"name": []}', "", "no list of cards"),
    ],
)
def test_an_ambiguous_file_is_refused_with_what_was_found(data, kind, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        read(data, kind=kind)
