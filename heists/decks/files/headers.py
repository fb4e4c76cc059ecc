"""What people call the columns and the kinds of card, and which row of a sheet is its header."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from heists.decks.cells import keyword, kind_named
from heists.decks.files.sheets import MAX_ROWS_ABOVE_HEADER, Row

# By keyword, likeliest first. A column that has our own name always wins.
OTHER_NAMES = {
    "kind": ("cardkind", "cardtype", "type", "category", "class", "pile", "deck", "group"),
    "title": ("cardtitle", "cardname", "name", "card", "cards", "titles", "names", "noun", "phrase", "word", "label"),
    "text": (
        *("cardtext", "description", "carddescription", "desc", "flavortext", "flavourtext", "flavor", "flavour"),
        *("body", "content", "details", "subtitle", "blurb", "caption", "definition"),
    ),
    "tags": ("tag", "keywords"),
}
QUANTITIES = ("qty", "quantity", "count", "copies", "amount")

_COLUMN_CALLED = {name: column for column, others in OTHER_NAMES.items() for name in (column, *others)}
_AROUND_A_KIND = re.compile(r"\(.*\)|\b(?:cards?|list|deck|pile|the|our|my|new)\b|_cards?$|(?<=[a-z])Cards?$", re.I)
_LONGEST_HEADING = 60
_ROWS_SAMPLED = 20


class Likeness(IntEnum):
    """How surely a row is a header."""

    NONE = 0
    ONE_NAME = 1
    SEVERAL_NAMES = 2
    OUR_OWN = 3


def column_called(name: str) -> str | None:
    return _COLUMN_CALLED.get(keyword(name))


def kind_in(heading: str) -> str | None:
    """The kind that a heading or a sheet's name stands for: "Fixes", "Fix cards", "Catches (draft)"."""
    return _kind_in(heading) if len(heading) <= _LONGEST_HEADING else None


@lru_cache(maxsize=1024)
def _kind_in(heading: str) -> str | None:
    return kind_named(_AROUND_A_KIND.sub("", heading))


def is_our_header(row: Row) -> bool:
    return {"kind", "title"} <= {keyword(cell) for cell in row.cells if cell and isinstance(cell, str)}


def find_header(rows: Sequence[Row]) -> tuple[Likeness, int]:
    """The likeliest header, past any titles and notes above it, and its place among the rows."""
    top = rows[: MAX_ROWS_ABOVE_HEADER + 1]
    if (ours := next((at for at, row in enumerate(top) if is_our_header(row)), None)) is not None:
        return Likeness.OUR_OWN, ours
    for at, row in enumerate(top):
        names = _names_in(row, rows[at + 1 : at + 1 + _ROWS_SAMPLED])
        if len(names) > 1 and names - {"kind", "tags"}:
            return Likeness.SEVERAL_NAMES, at
    # A card may well be called "Label". One name makes a header only of the first row that has several cells.
    if (wide := next((at for at, row in enumerate(top) if len(row.filled) > 1), None)) is not None:
        row, below = rows[wide], rows[wide + 1 : wide + 1 + _ROWS_SAMPLED]
        # A line of a list may start with "Fix, or", but hardly with "Fixes,".
        singulars = {keyword(row.text(index)) for index in row.filled} - {"title", "text"}
        is_table = wide == 0 or 2 * sum(len(under.filled) > 1 for under in below) > len(below)
        if is_table and _names_in(row, below) - singulars - {"kind", "tags"}:
            return Likeness.ONE_NAME, wide
    return Likeness.NONE, 0


def _names_in(row: Row, below: Sequence[Row]) -> set[str]:
    """The columns and the kinds that a row names. A kind above more kinds is a card's, and names nothing."""
    names = set()
    for index in row.filled:
        if column := column_called(row.text(index)):
            names.add(column)
        elif kind := kind_in(row.text(index)):
            if holds_kinds(below, index):
                return set()
            names.add(kind)
    return names if below or len(names) > 1 or names <= OTHER_NAMES.keys() else set()


def holds_kinds(rows: Sequence[Row], index: int) -> bool:
    """Whether most of what a column holds are kinds of card."""
    cells = [cell for row in rows if (cell := row.text(index).strip())]
    return 2 * sum(kind_named(cell) is not None for cell in cells) > len(cells)
