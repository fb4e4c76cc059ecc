"""XLSX workbooks: the cells of each visible sheet, as the spreadsheet shows them."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

import openpyxl
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from heists.decks.cells import quoted
from heists.decks.errors import UnreadableFileError
from heists.decks.files.sheets import Allowance, Book, Cell, Place, Remark, Row, Sheet, Spoiled
from heists.decks.files.workbook_limits import MeasuredArchive

# Formatted but empty cells cost time without being cards, so they have a limit of their own.
MAX_CELLS = 3_000_000
MAX_CELL_LENGTH = 4_000
RETYPE = "Format the column as Text and type it again."

_PLAIN_NUMBER = re.compile(r"(?P<grouped>#,##)?(?P<whole>0+)(?:\.(?P<decimals>0+))?(?P<percent>%)?")
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    ExpatError,
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
)


def read_book(data: bytes) -> Book:
    book, allowance = Book(), Allowance()
    with _refusing_damage():
        workbook = _Workbook(data)
        for sheet in workbook.sheets:
            label = f"sheet {quoted(sheet.title)}"
            if sheet.sheet_state != "visible":
                book.notes.append(Remark(Place(sheet=label), "", "It is hidden, so it is left out."))
            elif rows := allowance.take(workbook.rows(sheet.title)):
                book.sheets.append(Sheet(rows, sheet.title, label if workbook.has_several else "", is_typed_list=True))
    return book


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """openpyxl has no error class of its own for a broken file: it raises whatever its parser met."""
    try:
        yield
    except _DAMAGE as error:
        raise UnreadableFileError(
            "The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV."
        ) from error


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._archive = MeasuredArchive(io.BytesIO(data))
        self._cells_left = MAX_CELLS
        self._as_typed = self._open(results=False)
        self.sheets = self._as_typed.worksheets
        self.has_several = sum(sheet.sheet_state == "visible" for sheet in self.sheets) > 1

    @cached_property
    def _as_calculated(self) -> openpyxl.Workbook:
        return self._open(results=True)

    def _open(self, *, results: bool) -> openpyxl.Workbook:
        reader = ExcelReader(io.BytesIO(self._data), read_only=True, data_only=results, keep_links=False)
        reader.archive = self._archive
        # It warns of styles and extensions that it drops, which hold no cards.
        with warnings.catch_warnings(action="ignore"):
            reader.read()
        return reader.wb

    def rows(self, name: str) -> Iterator[Row]:
        # openpyxl gives formulas or their results, never both. The second pass starts at the first formula.
        results: Iterator[tuple[int, Any]] | None = None
        for number, cells in _numbered_rows(self._as_typed[name]):
            # A shared formula is written once, and worked out anew for each of its cells.
            formulas = sum(len(str(cell.value)) for cell in cells if cell.data_type == "f")
            self._cells_left -= (len(cells) or 1) + formulas
            if self._cells_left < 0:
                raise UnreadableFileError(
                    f"The workbook spans over {MAX_CELLS:,} cells. Copy the cards into a new one."
                )
            if all(cell.value is None for cell in cells):
                continue
            calculated = cells
            if formulas:
                results = results or _numbered_rows(self._as_calculated[name])
                calculated = next(row for at, row in results if at == number)
            yield Row(number, [_read(*pair) for pair in zip(cells, calculated, strict=True)])


def _numbered_rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs state a wrong size, which would cut the sheet short.
    return enumerate(sheet.iter_rows(), start=1)


def _read(typed: Any, cell: Any) -> Cell:
    value = cell.value
    if value is None:
        if typed.data_type == "f" and cell.data_type != "str":
            return Spoiled(f"{quoted(str(typed.value))} has become a formula, with no saved result. {RETYPE}")
        return ""
    if cell.data_type == "e":
        return Spoiled(f"The cell holds the spreadsheet error {quoted(str(value))}. {RETYPE}")
    if isinstance(value, date | time | timedelta):
        return Spoiled(f"The cell has become a date or time ({str(value).removesuffix(' 00:00:00')}). {RETYPE}")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _as_shown(value, cell.number_format)
    if len(value) > MAX_CELL_LENGTH:
        return Spoiled(f"The cell has {len(value):,} characters, which is far more than fits on a card.")
    return unescape(value)


def _as_shown(number: float, number_format: str) -> Cell:
    """A number as the spreadsheet shows it, so that 7 formatted as 000 is "007"."""
    if number_format in ("General", "@"):
        return f"{number:.15g}"
    plain = len(number_format) < 40 and _PLAIN_NUMBER.fullmatch(number_format)
    if not plain:
        return Spoiled(f"The cell has become the number {number:.15g}, formatted as {quoted(number_format)}. {RETYPE}")
    decimals = len(plain["decimals"] or "")
    width = len(plain["whole"]) + (decimals + 1 if decimals else 0)
    return format(number, f"0{width}{',' if plain['grouped'] else ''}.{decimals}{plain['percent'] or 'f'}")
