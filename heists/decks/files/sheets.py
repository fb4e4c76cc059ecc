"""What every file format is reduced to, and the limits that hold for all of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from heists.decks.cells import is_blank, quoted
from heists.decks.errors import UnreadableFileError

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_CARDS = 10_000
MAX_ROWS_ABOVE_HEADER = 100
MAX_ROWS = MAX_ROWS_ABOVE_HEADER + 1 + MAX_CARDS
MAX_COLUMNS = 16_384
"""As in a spreadsheet, which may write them all out when they are only formatted."""
MAX_SHEETS = 200
MAX_FILLED_COLUMNS = 500
MAX_FILLED_CELLS = 400_000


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

    def cell(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else ""

    def text(self, index: int) -> str:
        cell = self.cell(index)
        return cell if isinstance(cell, str) else ""

    @property
    def filled(self) -> list[int]:
        return [at for at, cell in enumerate(self.cells) if cell and (isinstance(cell, Spoiled) or not is_blank(cell))]

    @property
    def words(self) -> str:
        """Enough of the row to recognise it in a message."""
        return ", ".join(quoted(self.text(index).strip()) for index in self.filled[:6])


@dataclass(frozen=True, slots=True)
class Place:
    row: int = 0
    """0 for the whole sheet, or the whole file."""
    sheet: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.sheet, f"row {self.row}" if self.row else ""])) or "the file"


@dataclass(frozen=True, slots=True)
class Remark:
    place: Place
    column: str
    """Its letter and its name, such as "B (title)"; empty when the remark is on the whole row."""
    message: str

    def __str__(self) -> str:
        return f"{self.place}, column {self.column}: {self.message}" if self.column else f"{self.place}: {self.message}"


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: Sequence[Row]
    """Those that are not empty. One more than `MAX_ROWS` means that the rest was not read."""
    name: str = ""
    label: str = ""
    """How a message names it, where there are several to tell apart."""
    separator: str = ""
    """Empty where cells cannot spill into the next column."""
    is_typed_list: bool = False
    """Whether a sheet of one column may have bullets and headings, as a list that someone typed does."""

    def remark(self, row: Row | None, message: str, column: str = "") -> Remark:
        return Remark(Place(row.number if row else 0, self.label), column, message)


@dataclass(slots=True)
class Book:
    sheets: list[Sheet] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)


class Allowance:
    """How much more of one file may be kept in memory."""

    def __init__(self) -> None:
        self._cells = MAX_FILLED_CELLS

    def take(self, rows: Iterable[Row]) -> list[Row]:
        return list(islice(filter(self._keeps, rows), MAX_ROWS + 1))

    def _keeps(self, row: Row) -> bool:
        if len(row.cells) > MAX_COLUMNS:
            raise too_wide(row.number)
        filled = len(row.filled)
        if filled > MAX_FILLED_COLUMNS:
            raise too_wide(row.number, f"{MAX_FILLED_COLUMNS} filled")
        self._cells -= filled
        if self._cells < 0:
            raise UnreadableFileError(f"The file has over {MAX_FILLED_CELLS:,} filled cells. Split it into several.")
        return bool(filled)


def too_wide(row: int, limit: str = f"{MAX_COLUMNS:,}") -> UnreadableFileError:
    return UnreadableFileError(f"Row {row} has more than {limit} columns. Put each card in a row of its own.")


def too_many_cards() -> UnreadableFileError:
    return UnreadableFileError(f"The file has more than {MAX_CARDS:,} cards. Split it into several.")


def too_many_sheets() -> UnreadableFileError:
    return UnreadableFileError(f"The file has more than {MAX_SHEETS} sheets or lists. Split it into several.")


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
