"""The model-labelled lines in `lines/`.

A file has `# Obstacle | its text`, then `@ Tool + Tool`, then that set's pitches, each after the letter of its label.
"""

import csv
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
LABELS = {
    "w": "works",
    "v": "vague",
    "x": "futile",
    "b": "backfires",
    "o": "off_subject",
    "e": "empty",
    "n": "fails",  # for a reason that was not recorded
    "f": "foreign",
}
_ONE_IN_THIS_MANY_IS_KEPT_BACK = 16


@dataclass(frozen=True)
class Line:
    obstacle: str
    text: str
    tools: tuple[str, ...]
    pitch: str
    label: str


Contrast = list[Line]
"""Pitches for one obstacle with the same tools."""


def split() -> tuple[list[Contrast], list[Contrast]]:
    """The sets to train on, and those kept back to tune the judge's weights on. The test's obstacles are in neither."""
    shipped, reserved = _shipped_texts(), _test_obstacles()
    training: list[Contrast] = []
    kept_back: list[Contrast] = []
    for path in sorted((ROOT / "training" / "lines").glob("*.txt")):
        for lines in _read(path, shipped):
            first = lines[0]
            if _key(first.obstacle) not in reserved:
                # A shipped obstacle is met in play with new pitches. Any other is new altogether.
                name = f"{first.obstacle}{first.tools}" if first.obstacle in shipped else _key(first.obstacle)
                (training if zlib.crc32(name.encode()) % _ONE_IN_THIS_MANY_IS_KEPT_BACK else kept_back).append(lines)
    return training, kept_back


def _read(path: Path, shipped: dict[str, str]) -> Iterator[Contrast]:
    obstacle, text, tools = "", "", ("",)
    lines: Contrast = []
    for row in path.read_text(encoding="utf-8").splitlines():
        mark, rest = row[0], row[2:]
        if mark in LABELS:
            lines.append(Line(obstacle, shipped.get(obstacle, text), tools, rest, LABELS[mark]))
            continue
        if lines:
            yield lines
            lines = []
        if mark == "#":
            obstacle, _, text = rest.partition(" | ")
        else:
            tools = tuple(rest.split(" + "))
    yield lines


def _key(title: str) -> str:
    return title.lower().removeprefix("the ").removeprefix("a ").removeprefix("an ")


def _shipped_texts() -> dict[str, str]:
    texts = {}
    for path in (ROOT / "heists" / "decks" / "shipped").glob("*.csv"):
        for card in csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()):
            if card["kind"] in ("catch", "room") or card.get("obstacle"):
                texts[card.get("obstacle") or card["title"]] = card["text"]
    return texts


def _test_obstacles() -> set[str]:
    cases = map(json.loads, (ROOT / "bench" / "cases" / "writing.jsonl").read_text(encoding="utf-8").splitlines())
    return {_key((case.get("catch") or case["room"])["title"]) for case in cases if case["group"].endswith("unseen")}
