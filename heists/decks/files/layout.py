"""Where a sheet keeps its cards: under a header, in a column for each kind, or one to a line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from heists.decks.cells import KEY_COLUMN, MAX_TEXT, columns_of, keyword, kind_named, quoted
from heists.decks.files import lists
from heists.decks.files.headers import (
    OTHER_NAMES,
    QUANTITIES,
    Likeness,
    column_called,
    find_header,
    holds_kinds,
    is_our_header,
    kind_in,
)
from heists.decks.files.sheets import Remark, Row, Sheet, letter
from heists.rules.engine import Ruleset


@dataclass(frozen=True, slots=True)
class Table:
    """Rows that have a card each, in the same columns."""

    rows: Sequence[Row]
    columns: dict[str, int]
    kind: str = ""
    """That of a card whose row gives none: what its column or its sheet is called."""
    width: int | None = None
    """The header's, where a cell beyond it means that a row was split in the wrong place."""
    is_lettered: bool = True
    """Whether the file has these columns too, so that a message can give their letters."""


@dataclass(slots=True)
class Layout:
    sheet: Sheet
    tables: list[Table] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    faults: list[Remark] = field(default_factory=list)
    has_header: bool = False

    @property
    def gives_kinds(self) -> bool:
        return any(table.kind or "kind" in table.columns for table in self.tables)


def lay_out(sheet: Sheet, ruleset: Ruleset[Any]) -> Layout:
    """It has no tables if the sheet has several columns, and nothing tells what they hold."""
    layout = Layout(sheet)
    named = kind_in(sheet.name)
    kind = named if named and named in ruleset.kinds else ""
    likeness, at = find_header(sheet.rows)
    if likeness != Likeness.NONE:
        layout.has_header = True
        layout.notes += [
            sheet.remark(row, f"{row.words} is above the header, so it is left out.") for row in sheet.rows[:at]
        ]
        for header, rows in _under_each_header(sheet.rows[at:]):
            _Header(layout, header, rows, ruleset).add_tables(kind)
    elif all(len(row.filled) == 1 for row in sheet.rows) and len({row.filled[0] for row in sheet.rows}) == 1:
        rows, layout.notes = lists.cards_in(sheet)
        columns = {"kind": 0, "title": 1} if any(row.cells[0] for row in rows) else {"title": 1}
        layout.tables.append(Table(rows, columns, kind, is_lettered=False))
        layout.has_header = column_called(sheet.name) == "title" or (bool(rows) and _starts_with_a_name(sheet))
    else:
        _add_bare_table(layout)
    return layout


def _starts_with_a_name(sheet: Sheet) -> bool:
    first = sheet.rows[0]
    return column_called(first.text(first.filled[0])) == "title"


def _under_each_header(rows: Sequence[Row]) -> Iterator[tuple[Row, list[Row]]]:
    """One table may have been pasted under another."""
    header, under = rows[0], list[Row]()
    for row in rows[1:]:
        if is_our_header(row) or (len(row.filled) > 1 and row.cells == header.cells):
            yield header, under
            header, under = row, []
        else:
            under.append(row)
    yield header, under


def _add_bare_table(layout: Layout) -> None:
    """With no header, a column of kinds still tells what the rest is: a title, and then a text."""
    sheet = layout.sheet
    used = sorted({index for row in sheet.rows for index in row.filled})
    kinds = next((index for index in used[:3] if holds_kinds(sheet.rows, index)), None)
    if kinds is None or len(used) > 3 or not kind_named(sheet.rows[0].text(kinds)):
        return
    others = [index for index in used if index != kinds]
    if all(row.text(others[0]).strip().isdecimal() for row in sheet.rows):
        return
    columns = {"kind": kinds} | dict(zip(("title", "text"), others, strict=False))
    layout.tables.append(Table(sheet.rows, columns))
    taken = ", ".join(f"{letter(index)} as the {name}" for name, index in columns.items())
    layout.notes.append(sheet.remark(None, f"There is no header, so these columns were read: {taken}."))


class _Header:
    """Gives each of a header's columns its meaning, and a note to each that has none."""

    def __init__(self, layout: Layout, row: Row, rows: list[Row], ruleset: Ruleset[Any]) -> None:
        self.layout, self.row, self.rows, self.ruleset = layout, row, rows, ruleset
        self.is_ours = is_our_header(row)
        self.known = {keyword(name): name for name in (*columns_of(ruleset), KEY_COLUMN)}
        self.unused = {index: keyword(row.text(index)) for index in row.filled if keyword(row.text(index))}

    def add_tables(self, sheet_kind: str) -> None:
        sheet, named = self.layout.sheet, set(self.unused)
        width = len(self.row.cells) if sheet.separator else None
        kinds = {} if self.is_ours else self._kind_columns()
        if kinds:
            # Each kind's column may have its own text and tags, to the right of it.
            for (start, kind), end in zip(kinds.items(), [*list(kinds)[1:], len(self.row.cells)], strict=True):
                columns = self._columns(range(start + 1, end), {"title": start})
                reaching = (row for row in self.rows if len(row.cells) > start)
                rows = [row for row in reaching if any(row.cell(index) for index in columns.values())]
                self.layout.tables.append(Table(rows, columns, kind))
            self._note_unnamed(named)
        elif "title" in (columns := self._columns(range(len(self.row.cells)), {})):
            self.layout.tables.append(Table(self.rows, columns, sheet_kind, width))
            self._note_unnamed(named, before=width)
        for index, name in self.unused.items():
            called = quoted(self.row.text(index))
            if name in QUANTITIES:
                self._note(index, f"A card is dealt once, whatever {called} says.")
            else:
                self._note(index, f"{called} is not a column in {self.ruleset.name}, so it is left out.")

    def _kind_columns(self) -> dict[int, str]:
        kinds = {index: kind for index in self.unused if (kind := kind_in(self.row.text(index))) in self.ruleset.kinds}
        # Beside a column of titles, a lone "Score" is a mark out of ten.
        if len(kinds) == 1 and any(column_called(name) in ("title", "kind") for name in self.unused.values()):
            return {}
        for index in kinds:
            del self.unused[index]
        return {index: str(kind) for index, kind in kinds.items()}

    def _columns(self, span: range, columns: dict[str, int]) -> dict[str, int]:
        for index in [index for index in self.unused if index in span and self.unused[index] in self.known]:
            name = self.known[self.unused.pop(index)]
            if (first := columns.setdefault(name, index)) == index:
                continue
            if name == KEY_COLUMN:
                self._note(index, f"Column {letter(first)} has the same name, so this one is left out.")
            else:
                called = quoted(self.row.text(index))
                message = f"Column {letter(index)} is also called {called}. Rename or remove one of them."
                self.layout.faults.append(self.layout.sheet.remark(self.row, message, f"{letter(first)} ({name})"))
        for name, others in OTHER_NAMES.items():
            found = [index for other in others for index, called in self.unused.items() if called == other]
            fitting = (index for index in found if index in span and self._may_be(name, index))
            if name not in columns and (index := next(fitting, -1)) >= 0:
                columns[name] = index
                del self.unused[index]
        # A game's own list may be named in the singular, as a Con's "Type" is.
        for index in [index for index in self.unused if index in span and not self.is_ours]:
            if (plural := self.known.get(f"{self.unused[index]}s")) and columns.setdefault(plural, index) == index:
                del self.unused[index]
        if "title" not in columns and "text" in columns:
            columns["title"] = columns.pop("text")
            self._note(columns["title"], "There is no column of titles, so this one is read as the title.")
        return columns

    def _may_be(self, name: str, index: int) -> bool:
        """Whether a column that goes by another name holds what ours does. "Type" may be "tool" or "food"."""
        if name == "kind":
            return not self.rows or any(kind_named(row.text(index)) for row in self.rows)
        if not self.is_ours:
            return True
        # Beside our own names, a description too long for a card is the writer's own remark.
        if name == "text" and any(len(row.text(index)) > MAX_TEXT for row in self.rows):
            del self.unused[index]
            self._note(
                index, f"It has cells of over {MAX_TEXT} characters, so it is left out, and not read as the text."
            )
            return False
        return name == "text"

    def _note_unnamed(self, named: set[int], before: int | None = None) -> None:
        firsts: dict[int, Row] = {}
        for row in self.rows:
            for index in row.filled:
                if index not in named and not row.fault and (before is None or index < before):
                    firsts.setdefault(index, row)
        for index, row in firsts.items():
            self._note(index, f"This column has no name, so it is left out, from {quoted(row.text(index))} on.")

    def _note(self, index: int, message: str) -> None:
        self.layout.notes.append(self.layout.sheet.remark(self.row, message, letter(index)))
