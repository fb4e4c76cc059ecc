"""What every file format is reduced to, and the limits that hold for all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from heists.decks.cells import keyword

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 40 * MEGABYTE
MAX_CARDS = 10_000
MAX_ROWS_ABOVE_HEADER = 100


@dataclass(frozen=True, slots=True)
class Spoiled:
    """A cell in which the spreadsheet has replaced what was typed. It matters only in a column that is read."""

    reason: str


Cell = str | Spoiled


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As a spreadsheet numbers it: empty rows count, and a quoted line break does not."""
    cells: Sequence[Cell]
    fault: str = ""
    """Why the row could not be split into cells."""


@dataclass(frozen=True, slots=True)
class Sheet:
    header: Row
    rows: Iterator[Row]
    name: str = ""
    """Set only where there are several sheets to tell apart."""
    separator: str = ""
    """Empty for a workbook, whose cells cannot spill into the next column."""
    note: str = ""


def is_header(row: Row) -> bool:
    return {"kind", "title"} <= {keyword(cell) for cell in row.cells if isinstance(cell, str)}


def find_header(rows: Iterator[Row]) -> Row | None:
    """Read up to the header, past any titles and notes above it, and leave `rows` at the first card."""
    for _, row in zip(range(MAX_ROWS_ABOVE_HEADER + 1), rows, strict=False):
        if is_header(row):
            return row
    return None
