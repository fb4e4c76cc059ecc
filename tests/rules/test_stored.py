"""What the rules store has types of its own, and opens whatever release wrote it."""

import json
import lzma
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from heists.rules.engine import Face, Words, structs_in
from heists.rules.larceny.events import TookPlayBack
from heists.rules.registry import RULESETS

SHAPES = Path(__file__).parent / "shapes"
FIRST_RELEASE = Path(__file__).parents[1] / "releases" / "0.1.0" / "heists.sqlite3.xz"


def structs_of(kind):
    return [part for part in structs_in(inspect.type_info(kind)) if isinstance(part, inspect.StructType)]


def name_of(kind):
    match kind:
        case inspect.StructType():
            return kind.cls.__name__
        case inspect.UnionType():
            return " | ".join(sorted(map(name_of, kind.types)))
        case inspect.ListType():
            return f"list[{name_of(kind.item_type)}]"
        case inspect.DictType():
            return f"dict[{name_of(kind.key_type)}, {name_of(kind.value_type)}]"
        case inspect.LiteralType():
            return " | ".join(sorted(map(repr, kind.values)))
    return type(kind).__name__.removesuffix("Type").lower()


def shape_of(kind):
    """A line for each struct and each field. A question mark means that it may be left out."""
    lines = set()
    for struct in structs_of(kind):
        lines.add(struct.cls.__name__)
        for place, field in enumerate(struct.fields):
            key = place if struct.array_like else field.encode_name
            lines.add(f"{struct.cls.__name__}.{key}{'' if field.required else '?'}: {name_of(field.type)}")
    return lines


def breaks(recorded, now):
    """What old rows cannot be read through: a line that has gone, or a new field that they would need."""
    needed = {line for line in now - recorded if "?" not in line and line.partition(".")[0] in recorded}
    return sorted((recorded - now) | needed)


@pytest.mark.parametrize("what", ["snapshot", "log"])
@pytest.mark.parametrize("key", RULESETS)
def test_a_stored_shape_changes_only_with_an_upgrade(key, what):
    """Add a step to the ruleset's `upgrades` or `log_upgrades`, then record the new format with RECORD=1."""
    rules = RULESETS[key]
    kind, number = (rules.state_type, rules.format) if what == "snapshot" else (rules.record_type, rules.log_format)
    path, now = SHAPES / f"{key}.{what}.{number}.txt", shape_of(kind)
    if os.environ.get("RECORD") and not (path.exists() and breaks(set(path.read_text().splitlines()), now)):
        path.write_text("".join(f"{line}\n" for line in sorted(now)))
    assert breaks(set(path.read_text().splitlines()), now) == []


def test_a_renamed_or_newly_required_field_breaks_a_shape_and_an_optional_one_does_not():
    def broken(*fields):
        return breaks(shape_of(msgspec.defstruct("Row", [("a", int)])), shape_of(msgspec.defstruct("Row", fields)))

    assert broken(("b", int)) == ["Row.a: int", "Row.b: int"]
    assert broken(("a", int), ("b", int)) == ["Row.b: int"]
    assert broken(("a", int), ("b", int, 0)) == []


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_no_struct_of_a_view_is_stored(rules):
    stored = {struct.cls for kind in (rules.state_type, rules.record_type) for struct in structs_of(kind)}
    assert stored.isdisjoint(struct.cls for struct in structs_of(rules.table_type))


def test_a_log_entry_from_a_newer_version_is_refused():
    rules = RULESETS["larceny"]
    row = json.loads(rules.dump_record(TookPlayBack())) | {"format": 99}
    with pytest.raises(ValueError, match="newer version"):
        rules.load_record(json.dumps(row), 0)


def cut_to(value, old):
    """`value` without the fields that have been added since `old`."""
    if isinstance(old, dict):
        return {key: cut_to(value[key], part) for key, part in old.items()}
    return [cut_to(*pair) for pair in zip(value, old, strict=True)] if isinstance(old, list) else value


def test_the_first_releases_log_reads_as_it_did_and_its_snapshots_words_have_seats():
    with closing(sqlite3.connect(":memory:")) as database:
        image = bytearray(lzma.decompress(FIRST_RELEASE.read_bytes()))
        image[18:20] = b"\1\1"  # A database in memory cannot be in WAL mode.
        database.deserialize(image)
        rows = database.execute("SELECT game_id, seat, data FROM games_logentry").fetchall()
        games = database.execute(
            "SELECT id, ruleset, state, card_ids, faces FROM games_game JOIN games_deal ON game_id = id "
            "JOIN games_frozendeck ON deck_id = digest"
        ).fetchall()
    plays = {}
    for game, key, state, ids, deck in games:
        faces = dict(zip(ids.split(), msgspec.json.decode(deck, type=list[Face]), strict=True))
        plays[game] = RULESETS[key], RULESETS[key].load(state, faces)
    found = [part for _, play in plays.values() for part in structs_in(play.state) if isinstance(part, Words) and part]
    assert found
    assert all(words.seat is not None for words in found)
    assert rows
    for game, seat, data in rows:
        rules, play = plays[game]
        event = msgspec.json.encode(rules.show(rules.load_record(data, seat), play.faces))
        assert cut_to(json.loads(event), json.loads(data)) == json.loads(data)
