"""The one reader of deck files, for the admin, the commands and the shipped decks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO, Any

from heists.decks.cells import COMMON_COLUMNS, cells_of, check_cells, columns_of, identity, keyword, quoted, tidy
from heists.decks.errors import UnreadableFileError
from heists.decks.files import delimited
from heists.decks.files.formulas import unguard
from heists.decks.files.sheets import (
    MAX_BYTES,
    MAX_CARDS,
    MAX_ROWS_ABOVE_HEADER,
    MEGABYTE,
    Row,
    Sheet,
    Spoiled,
    is_header,
)
from heists.rules.engine import Face, Ruleset

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, slots=True)
class Place:
    row: int
    sheet: str = ""

    def __str__(self) -> str:
        return f"sheet {quoted(self.sheet)}, row {self.row}" if self.sheet else f"row {self.row}"


@dataclass(frozen=True, slots=True)
class Remark:
    place: Place
    column: str
    """Its letter and its name, such as "B (title)"; empty when the remark is on the whole row."""
    message: str

    def __str__(self) -> str:
        return f"{self.place}, column {self.column}: {self.message}" if self.column else f"{self.place}: {self.message}"


@dataclass(slots=True)
class Reading:
    """A file's good cards in order, the faults that stop an import, and notes on what was passed over."""

    cards: dict[str, tuple[Place, Face]] = field(default_factory=dict)
    """By identity."""
    faults: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    @property
    def faces(self) -> list[Face]:
        return [face for _, face in self.cards.values()]


def read_deck(file: IO[bytes], ruleset: Ruleset[Any], stored: Mapping[str, Face] | None = None) -> Reading:
    """Read a deck, or part of one. A card that is `stored` keeps its text in the columns that the file lacks."""
    reading = Reading()
    # Every row is counted before any is checked, so that too long a file is refused at once.
    for sheet, rows in _card_rows(file.read(MAX_BYTES + 1)):
        table = _Table(sheet, ruleset, stored or {}, reading)
        for row in rows:
            table.read(row)
    return reading


def _card_rows(data: bytes) -> list[tuple[Sheet, list[Row]]]:
    found, count = [], 0
    for sheet in _sheets(data):
        rows = []
        for row in sheet.rows:
            if any(isinstance(cell, Spoiled) or tidy(cell) for cell in row.cells):
                rows.append(row)
                if (count := count + 1) > MAX_CARDS:
                    raise UnreadableFileError(f"The file has more than {MAX_CARDS:,} cards. Split it into several.")
        found.append((sheet, rows))
    if not found:
        raise UnreadableFileError(
            f'There is no header: none of the first {MAX_ROWS_ABOVE_HEADER} rows has both a "kind" and a "title" '
            "column. A deck is a CSV, TSV or XLSX file, with commas, semicolons or tabs between the columns."
        )
    return found


def _sheets(data: bytes) -> Iterator[Sheet]:
    if len(data) > MAX_BYTES:
        raise UnreadableFileError(f"The file is larger than {MAX_BYTES // MEGABYTE} MB. Split it into several.")
    if not data.strip():
        raise UnreadableFileError("The file is empty.")
    if data.startswith(_OLD_OFFICE):
        raise UnreadableFileError("This is an old XLS workbook, or has a password. Save it as a plain XLSX or CSV.")
    if data.startswith(_ZIP):
        from heists.decks.files import workbook  # openpyxl is slow to import, and a server seldom needs it.

        return workbook.read_sheets(data)
    return delimited.read_sheets(data)


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class _Table:
    """The rows under one header."""

    def __init__(self, sheet: Sheet, ruleset: Ruleset[Any], stored: Mapping[str, Face], reading: Reading) -> None:
        self.sheet, self.ruleset, self.stored, self.reading = sheet, ruleset, stored, reading
        self.columns: dict[str, int] = {}
        self._read_header(sheet.header)
        if sheet.note:
            reading.notes.append(self._remark(sheet.header, "", sheet.note))

    def _read_header(self, header: Row) -> None:
        known = {keyword(name): name for name in columns_of(self.ruleset)}
        self.columns, self.width = {}, len(header.cells)
        for index, cell in enumerate(header.cells):
            if isinstance(cell, Spoiled) or not keyword(cell):
                continue
            name = known.get(keyword(cell))
            if name is None:
                message = f"{quoted(cell)} is not a column in {self.ruleset.name}, so it is left out."
                self.reading.notes.append(Remark(self._place(header), _letter(index), message))
            elif self.columns.setdefault(name, index) != index:
                message = f"Column {_letter(index)} is also called {quoted(cell)}. Rename or remove one of them."
                self.reading.faults.append(self._remark(header, name, message))

    def read(self, row: Row) -> None:
        if row.fault:
            self.reading.faults.append(self._remark(row, "", row.fault))
            return
        if is_header(row):  # One table was pasted under another.
            self._read_header(row)
            return
        cells, faults = self._cells(row)
        face, wrong = check_cells(self.ruleset, cells)
        if stored := self.stored.get(identity(face)):
            face, wrong = check_cells(self.ruleset, cells_of(stored) | cells)
        if faults := wrong | faults:
            self.reading.faults += [self._remark(row, column, fault) for column, fault in faults.items()]
            return
        self._keep(row, face)
        own = {*COMMON_COLUMNS, *(column.name for column in self.ruleset.kinds[face.kind])}
        for column, cell in cells.items():
            if column not in own and tidy(cell):
                message = f"A {face.kind.title()} has no such column, so {quoted(cell)} is left out."
                self.reading.notes.append(self._remark(row, column, message))

    def _cells(self, row: Row) -> tuple[dict[str, str], dict[str, str]]:
        cells, faults = {}, {}
        for column, index in self.columns.items():
            cell = row.cells[index] if index < len(row.cells) else ""
            if isinstance(cell, Spoiled):
                faults[column] = cell.reason
            else:
                cells[column] = unguard(cell)
        spilled = [cell for cell in row.cells[self.width :] if isinstance(cell, str) and cell.strip()]
        if spilled and self.sheet.separator:
            faults[""] = (
                f"{quoted(spilled[0])} lies beyond the header's last column. "
                f"If a cell holds {quoted(self.sheet.separator)}, put quotes around that cell."
            )
        return cells, faults

    def _keep(self, row: Row, face: Face) -> None:
        place = self._place(row)
        first_place, first = self.reading.cards.setdefault(identity(face), (place, face))
        if first != face:
            message = f"{quoted(face.title)} is also in {first_place}, with other details. Rename or remove one."
            self.reading.faults.append(self._remark(row, "title", message))
        elif first_place != place:
            self.reading.notes.append(self._remark(row, "", f"{quoted(face.title)} repeats {first_place}."))

    def _place(self, row: Row) -> Place:
        return Place(row.number, self.sheet.name)

    def _remark(self, row: Row, column: str, message: str) -> Remark:
        label = f"{_letter(self.columns[column])} ({column})" if column in self.columns else column
        return Remark(self._place(row), label, message)
