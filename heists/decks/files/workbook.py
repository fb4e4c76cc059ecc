"""XLSX workbooks: every visible sheet that has a header."""

import fnmatch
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

import openpyxl
from openpyxl.utils.escape import unescape

from heists.decks.errors import UnreadableFileError
from heists.decks.files.sheets import (
    MAX_CARDS,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
    Cell,
    Row,
    Sheet,
    Spoiled,
    find_header,
)

# Formatted but empty cells cost time without being cards, so they have a limit of their own.
MAX_CELLS = 3_000_000
RETYPE = "Format the column as Text and type it again."

_VALUE = re.compile(rb"<(?:\w+:)?(?:v>[^<]|is>)")
_PLAIN_NUMBER = re.compile(r"(?P<grouped>#,##)?(?P<whole>0+)(?:\.(?P<decimals>0+))?(?P<percent>%)?")
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
)


def read_sheets(data: bytes) -> Iterator[Sheet]:
    with _refusing_damage():
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive)
        book = _Book(data)
    for name in book.visible:
        rows = book.rows(name)
        if header := find_header(rows):
            yield Sheet(header, rows, name=name if len(book.visible) > 1 else "")


def _check_size(archive: zipfile.ZipFile) -> None:
    """From the bytes alone, because parsing a workbook that is too large takes many seconds."""
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > MAX_UNPACKED_BYTES:
        raise UnreadableFileError(
            f"The workbook unpacks to {unpacked // MEGABYTE} MB; the limit is {MAX_UNPACKED_BYTES // MEGABYTE} MB."
        )
    for name in fnmatch.filter(archive.namelist(), "xl/worksheets/*.xml"):
        # A header or a card has two values or more. A title above the header, or a formatted empty row, has not.
        filled = sum(len(_VALUE.findall(row)) >= 2 for row in archive.read(name).split(b"row>"))
        if filled > MAX_CARDS + 1:
            raise UnreadableFileError(
                f"A sheet has rows for more than {MAX_CARDS:,} cards. Split it into several files."
            )


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """openpyxl has no error class of its own for a broken file: it raises whatever its parser met."""
    try:
        yield
    except _DAMAGE as error:
        raise UnreadableFileError(
            "The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV."
        ) from error


class _Book:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._cells_left = MAX_CELLS
        self._as_typed = self._open(results=False)
        self.visible = [sheet.title for sheet in self._as_typed.worksheets if sheet.sheet_state == "visible"]

    @cached_property
    def _as_calculated(self) -> openpyxl.Workbook:
        return self._open(results=True)

    def _open(self, *, results: bool) -> openpyxl.Workbook:
        # It warns of styles and extensions that it drops, which hold no cards.
        with warnings.catch_warnings(action="ignore"):
            return openpyxl.load_workbook(io.BytesIO(self._data), read_only=True, data_only=results, keep_links=False)

    def rows(self, name: str) -> Iterator[Row]:
        with _refusing_damage():
            # openpyxl gives formulas or their results, never both. The second pass starts at the first formula.
            results: Iterator[tuple[int, Any]] | None = None
            for number, cells in _numbered_rows(self._as_typed[name]):
                self._cells_left -= len(cells) or 1
                if self._cells_left < 0:
                    raise UnreadableFileError(
                        f"The workbook spans over {MAX_CELLS:,} cells. Copy the cards into a new one."
                    )
                if all(cell.value is None for cell in cells):
                    continue
                calculated = cells
                if any(cell.data_type == "f" for cell in cells):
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
            return Spoiled(f'"{typed.value}" has become a formula, with no saved result. {RETYPE}')
        return ""
    if cell.data_type == "e":
        return Spoiled(f'The cell holds the spreadsheet error "{value}". {RETYPE}')
    if isinstance(value, date | time | timedelta):
        return Spoiled(f"The cell has become a date or time ({str(value).removesuffix(' 00:00:00')}). {RETYPE}")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _as_shown(value, cell.number_format)
    return unescape(value)


def _as_shown(number: float, number_format: str) -> Cell:
    """A number as the spreadsheet shows it, so that 7 formatted as 000 is "007"."""
    if number_format in ("General", "@"):
        return f"{number:.15g}"
    plain = _PLAIN_NUMBER.fullmatch(number_format)
    if not plain:
        return Spoiled(f'The cell has become the number {number:.15g}, formatted as "{number_format}". {RETYPE}')
    decimals = len(plain["decimals"] or "")
    width = len(plain["whole"]) + (decimals + 1 if decimals else 0)
    return format(number, f"0{width}{',' if plain['grouped'] else ''}.{decimals}{plain['percent'] or 'f'}")
