import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from harness.rules import shipped_deck
from heists.judging.cases import read_cases


def card(title, **more):
    return {"title": title, "text": "", **more}


PICK = {
    "id": "p1",
    "kind": "pick",
    "group": "locks",
    "score": None,
    "catch": card("Padlock"),
    "options": [{"cards": [card("Sausage")], "pitch": ""}, {"cards": [card("Lockpick")], "pitch": "I pick it."}],
    "best": 1,
}
VOTE = {
    "id": 2,
    "kind": "vote",
    "group": "rules",
    "building": {"title": "Library", "text": "No loud noises."},
    "room": card("Brick Wall"),
    "cards": [card("Dynamite")],
    "plan": "I blast through the wall.",
    "succeeds": False,
}


@pytest.fixture
def cases(tmp_path):
    def write(*rows, encoding="utf-8", newline="\n"):
        path = tmp_path / "cases.jsonl"
        path.write_bytes(
            newline.join(row if isinstance(row, str) else json.dumps(row) for row in rows).encode(encoding)
        )
        return path

    return write


def run(*arguments):
    out = StringIO()
    call_command("judge", "eval", *map(str, arguments), stdout=out)
    return out.getvalue()


def test_eval_counts_right_answers_by_group_and_lists_the_misses(cases):
    report = json.loads(run(cases(PICK, VOTE, PICK | {"id": "p3", "best": 0}), "--json"))
    assert report["groups"] == {"locks": {"right": 1, "total": 2}, "rules": {"right": 1, "total": 1}}
    assert [(miss["id"], miss["expected"], miss["ruled"]) for miss in report["misses"]] == [("p3", 0, 1)]
    assert (report["judges"], report["embeddings"]) == ({"builtin": 3}, False)


def test_eval_prints_a_table_for_people(cases):
    assert run(cases(PICK, VOTE)).splitlines()[0].split() == ["locks", "1", "of", "1", "100%"]


def test_a_case_may_have_several_catches_ask_for_the_worst_or_carry_history(cases):
    spent = VOTE | {"building": None, "history": ["The dynamite was used up on the first room."]}
    rows = (PICK | {"catch": [card("Padlock"), card("Safe")]}, PICK | {"worst": True, "best": 0}, spent)
    fresh = VOTE | {"building": None, "succeeds": True}
    assert json.loads(run(cases(*rows, fresh), "--json"))["overall"] == {"right": 4, "total": 4}


def test_a_shipped_card_in_a_case_has_the_weaknesses_that_it_has_in_a_game(cases):
    catch = next(face for face in shipped_deck("larceny") if face.kind == "catch")
    ours, theirs = ({"title": catch.title, "text": text} for text in (catch.text, "Another deck's card."))
    read = read_cases(cases(PICK | {"catch": ours}, PICK | {"catch": theirs}))
    assert [case.contest().obstacles[0].listed("weak") for case in read] == [catch.listed("weak"), ()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(cases, encoding):
    assert len(read_cases(cases(PICK, "", VOTE, "", encoding=encoding, newline="\r\n"))) == 2


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("{not json", "line 2: JSON is malformed"),
        (PICK | {"best": 2}, "line 2: `best` is 2"),
        (PICK | {"kind": "poll"}, "line 2: Invalid value 'poll'"),
        (VOTE | {"cards": []}, r"line 2: .*\$.cards"),
        (VOTE | {"plan": "x" * 5001}, r"line 2: .*\$.plan"),
    ],
)
def test_a_bad_case_is_refused_with_its_line(cases, row, fault):
    with pytest.raises(CommandError, match=fault):
        run(cases(PICK, row))


def test_a_missing_or_empty_file_is_refused(cases, tmp_path):
    with pytest.raises(CommandError, match="Cannot read"):
        run(tmp_path / "missing.jsonl")
    with pytest.raises(CommandError, match="no cases"):
        run(cases(""))


def test_measuring_an_llm_needs_one(cases):
    with pytest.raises(CommandError, match="HEISTS_LLM_MODEL"):
        run(cases(PICK), "--judge", "llm")
