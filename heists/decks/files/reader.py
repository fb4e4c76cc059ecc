"""The one reader of card lists, for the admin, the commands, players' own decks and the shipped ones."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO, Any

from heists.decks.cells import (
    COMMON_COLUMNS,
    KEY_COLUMN,
    BadCellError,
    cells_of,
    check_cells,
    check_kind,
    identity,
    is_blank,
    is_key,
    quoted,
    unfinished,
)
from heists.decks.errors import KindNeededError, UnreadableFileError
from heists.decks.files import delimited, json_lists
from heists.decks.files.decoding import decode
from heists.decks.files.formulas import unguard
from heists.decks.files.layout import Layout, Table, lay_out
from heists.decks.files.sheets import (
    MAX_BYTES,
    MAX_CARDS,
    MAX_ROWS,
    MAX_SHEETS,
    MEGABYTE,
    Book,
    Place,
    Remark,
    Row,
    Sheet,
    Spoiled,
    letter,
    too_many_cards,
    too_many_sheets,
)
from heists.rules.engine import Face, Ruleset
from heists.rules.registry import RULESETS

MAX_REMARKS = 500

_HEADER_NEEDED = 'Put a row above the cards that names the columns: "title", and any of "kind" and "text".'
_FENCE = re.compile(r"^```\w{0,10}(?=\r?$)", re.MULTILINE)
"""Around a list that was copied from a chat."""
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, slots=True)
class Entry:
    place: Place
    face: Face
    key: str
    """Which stored card it was exported from; empty if the file does not say."""


@dataclass(slots=True)
class Reading:
    """A file's good cards in order, the faults that stop an import, and notes on what was passed over."""

    cards: dict[str, Entry] = field(default_factory=dict)
    """By identity."""
    faults: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    @property
    def faces(self) -> list[Face]:
        return [entry.face for entry in self.cards.values()]


def read_deck(file: IO[bytes], ruleset: Ruleset[Any], *, kind: str = "") -> Reading:
    """Read a deck, or part of one. `kind` is that of each card that the file gives none."""
    return read_bytes(file.read(MAX_BYTES + 1), ruleset.key, kind, {})


def read_bytes(data: bytes, ruleset_key: str, kind: str, stored: Mapping[str, Face]) -> Reading:
    """A card that is `stored`, under its key, keeps its text in the columns that the file lacks."""
    ruleset = RULESETS[ruleset_key]
    try:
        kind = kind and check_kind(ruleset, kind)
    except BadCellError as error:
        raise UnreadableFileError(str(error)) from None
    book = _book(data)
    reading = Reading(notes=book.notes)
    layouts = [lay_out(sheet, ruleset) for sheet in book.sheets]
    if not kind and len(ruleset.kinds) == 1 and not any(layout.gives_kinds for layout in layouts):
        [kind] = ruleset.kinds
    chosen = _with_cards(layouts, ruleset, kind, reading)
    # Every row is counted before any is checked, so that too long a file is refused at once.
    count = sum(len(table.rows) for layout in chosen for table in layout.tables)
    if count > MAX_CARDS or any(len(layout.sheet.rows) > MAX_ROWS for layout in chosen):
        raise too_many_cards()
    checker = _Checker(ruleset, kind, stored, reading)
    for layout in chosen:
        checker.read(layout)
    reading.faults = _first(list(dict.fromkeys(reading.faults)), "There are more faults. Mend these first.")
    reading.notes = _first(reading.notes, f"There are {len(reading.notes) - MAX_REMARKS:,} more notes like these.")
    return reading


def _book(data: bytes) -> Book:
    if len(data) > MAX_BYTES:
        raise UnreadableFileError(f"The file is larger than {MAX_BYTES // MEGABYTE} MB. Split it into several.")
    if data.startswith(_OLD_OFFICE):
        raise UnreadableFileError("This is an old XLS workbook, or has a password. Save it as a plain XLSX or CSV.")
    if data.startswith(_ZIP):
        from heists.decks.files import workbook  # openpyxl is slow to import, and a server seldom needs it.

        book = workbook.read_book(data)
    else:
        text, note = decode(data)
        text = _FENCE.sub("", text)
        book = json_lists.read_book(text) if json_lists.is_json(text) else Book([delimited.read_sheet(text)])
        book.notes += [Remark(Place(), "", note)] if note else []
    book.sheets = [sheet for sheet in book.sheets if sheet.rows]
    if not book.sheets:
        raise UnreadableFileError("The file is empty, or has no list of cards.")
    if len(book.sheets) > MAX_SHEETS:
        raise too_many_sheets()
    return book


def _with_cards(layouts: list[Layout], ruleset: Ruleset[Any], kind: str, reading: Reading) -> list[Layout]:
    """The sheets to read. A bare list beside a sheet that is plainly of cards is more likely a list of chores."""
    any_is_plain = any(layout.gives_kinds or (layout.tables and layout.has_header) for layout in layouts)
    chosen = []
    for layout in layouts:
        if layout.gives_kinds or (kind and layout.tables and (layout.has_header or not any_is_plain)):
            chosen.append(layout)
            continue
        needed = _kinds_needed(ruleset) if layout.tables else _HEADER_NEEDED
        reading.notes.append(layout.sheet.remark(None, f"It is left out. {needed}"))
    if chosen:
        return chosen
    if kindless := next((layout for layout in layouts if layout.tables), None):
        raise KindNeededError(f"{_found(kindless.sheet)} {_kinds_needed(ruleset)}")
    raise UnreadableFileError(f"There is no header. {_found(layouts[0].sheet)} {_HEADER_NEEDED}")


def _found(sheet: Sheet) -> str:
    return f"The {sheet.label or 'file'} starts with {sheet.rows[0].words}."


def _kinds_needed(ruleset: Ruleset[Any]) -> str:
    return f'Nothing says what kind its cards are ({", ".join(ruleset.kinds)}), as a "kind" column or a heading would.'


def _first(remarks: list[Remark], more: str) -> list[Remark]:
    return remarks if len(remarks) <= MAX_REMARKS else [*remarks[:MAX_REMARKS], Remark(Place(), "", more)]


class _Checker:
    """Turns rows into a reading's cards, faults and notes."""

    def __init__(self, ruleset: Ruleset[Any], kind: str, stored: Mapping[str, Face], reading: Reading) -> None:
        self.ruleset, self.kind, self.reading = ruleset, kind, reading
        self.stored = {**stored, **{identity(face): face for face in stored.values()}}

    def read(self, layout: Layout) -> None:
        self.reading.notes += layout.notes
        self.reading.faults += layout.faults
        for table in layout.tables:
            self.sheet, self.table = layout.sheet, table
            self.reading.notes += self._foreign_keys(table)
            for row in table.rows:
                if len(self.reading.faults) <= MAX_REMARKS:
                    self._read(row)

    def _foreign_keys(self, table: Table) -> Iterator[Remark]:
        if (index := table.columns.get(KEY_COLUMN)) is not None:
            keys = ((row, row.text(index).strip()) for row in table.rows)
            if found := next(((row, key) for row, key in keys if key and not is_key(key)), None):
                message = f"{quoted(found[1])} is not an id from an export, so such ids are left out."
                yield self._remark(found[0], KEY_COLUMN, message)

    def _read(self, row: Row) -> None:
        if row.fault:
            self.reading.faults.append(self._remark(row, "", row.fault))
            return
        cells, faults = self._cells(row)
        given = cells.pop(KEY_COLUMN, "").strip()
        key = given if is_key(given) else ""
        if all(map(is_blank, cells.values())) and not faults and self.table.kind:
            return
        if is_blank(cells.get("kind", "")):
            cells["kind"] = self.table.kind or self.kind
        face, wrong = check_cells(self.ruleset, cells)
        if stored := self.stored.get(key) or self.stored.get(identity(face)):
            face, wrong = check_cells(self.ruleset, cells_of(stored) | cells)
        if faults := wrong | faults:
            self.reading.faults += [self._remark(row, column, fault) for column, fault in faults.items()]
            return
        self._keep(row, face, key)
        own = {*COMMON_COLUMNS, *(column.name for column in self.ruleset.kinds[face.kind])}
        for column, cell in cells.items():
            if column not in own and not is_blank(cell):
                self._note(row, column, f"A {face.kind.title()} has no such column, so {quoted(cell)} is left out.")
        if lack := unfinished(self.ruleset, face):
            self._note(row, "", f"{lack} Until {quoted(face.title)} has one, its deck cannot be published.")

    def _cells(self, row: Row) -> tuple[dict[str, str], dict[str, str]]:
        cells, faults = {}, {}
        for column, index in self.table.columns.items():
            cell = row.cell(index)
            if not isinstance(cell, Spoiled):
                cells[column] = unguard(cell)
            elif column != KEY_COLUMN:
                faults[column] = cell.reason
        width = len(row.cells) if self.table.width is None else self.table.width
        if spilled := next((cell for cell in row.cells[width:] if isinstance(cell, str) and cell.strip()), None):
            faults[""] = (
                f"{quoted(spilled)} lies beyond the header's last column. "
                f"If a cell holds {quoted(self.sheet.separator)}, put quotes around that cell."
            )
        return cells, faults

    def _keep(self, row: Row, face: Face, key: str) -> None:
        entry = Entry(Place(row.number, self.sheet.label), face, key)
        first = self.reading.cards.setdefault(identity(face), entry)
        if first.face != face:
            message = f"{quoted(face.title)} is also in {first.place}, with other details. Rename or remove one."
            self.reading.faults.append(self._remark(row, "title", message))
        elif first is not entry:
            self._note(row, "", f"{quoted(face.title)} repeats {first.place}.")

    def _note(self, row: Row, column: str, message: str) -> None:
        self.reading.notes.append(self._remark(row, column, message))

    def _remark(self, row: Row, column: str, message: str) -> Remark:
        index = self.table.columns.get(column) if self.table.is_lettered else None
        return self.sheet.remark(row, message, column if index is None else f"{letter(index)} ({column})")
