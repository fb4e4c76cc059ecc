"""The judge's common sense, read from the files in `data`."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from heists.ai.judges.builtin.words import Stems, stems

Phrases = frozenset[str]

_LONGEST_PHRASE = 4


@dataclass(frozen=True)
class Approach:
    things: Phrases
    deeds: Phrases


@dataclass(frozen=True)
class Family:
    """A kind of obstacle."""

    names: Phrases
    weak: tuple[str, ...]
    remedies: Phrases


@dataclass(frozen=True)
class Ban:
    """Something that a Building may forbid."""

    cues: Phrases
    things: Phrases
    deeds: Phrases
    excuses: Phrases


def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "data" / f"{name}.toml").read_text(encoding="utf-8"))


def _listed(cell: str) -> tuple[str, ...]:
    return tuple(phrase for part in cell.split(",") if (phrase := " ".join(part.split())))


def _phrases(table: dict[str, str]) -> dict[str, Phrases]:
    return {key: frozenset(_listed(cell)) for key, cell in table.items()}


APPROACHES = {key: Approach(**_phrases(table)) for key, table in read_data("approaches").items()}
BANS = {key: Ban(**_phrases(table)) for key, table in read_data("restrictions").items()}
SIGNS = _phrases(read_data("signs"))
KINDS = _phrases(read_data("kinds"))
FAMILIES = tuple(
    Family(frozenset(_listed(table["names"])), _listed(table["weak"]), frozenset(_listed(table["remedies"])))
    for table in read_data("obstacles").values()
)

VOCABULARY = frozenset[str]().union(
    *(approach.things | approach.deeds for approach in APPROACHES.values()),
    *(family.names | family.remedies for family in FAMILIES),
    *(ban.things for ban in BANS.values()),
    *KINDS.values(),
    SIGNS["consumable"],
    SIGNS["miraculous"],
    SIGNS["silly"],
)
"""The phrases that a card or a pitch is compared with."""


@cache
def _by_stems(phrases: Phrases) -> dict[Stems, list[str]]:
    index: dict[Stems, list[str]] = {}
    for phrase in phrases:
        index.setdefault(stems(phrase), []).append(phrase)
    return index


def find(phrases: Phrases, text: Stems) -> Iterator[tuple[str, int, int]]:
    """Each phrase in the text, with its start and end. The longest wins: a fire extinguisher is not a fire."""
    index = _by_stems(phrases)
    start = 0
    while start < len(text):
        ends = range(min(start + _LONGEST_PHRASE, len(text)), start, -1)
        end = next((end for end in ends if text[start:end] in index), start + 1)
        for phrase in index.get(text[start:end], ()):
            yield phrase, start, end
        start = end


def says(phrases: Phrases, text: str) -> bool:
    return any(find(phrases, stems(text)))
