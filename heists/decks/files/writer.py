"""Decks as files that a spreadsheet opens and the reader reads back unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from heists.decks.cells import KEY_COLUMN, cells_of, columns_of
from heists.decks.files.formulas import guard
from heists.rules.engine import Face, Ruleset
from heists.rules.registry import RULESETS

CONTENT_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
}


def write_deck(faces: Iterable[Face], ruleset: Ruleset[Any], file_type: str, keys: Sequence[str] = ()) -> bytes:
    """`file_type` is a key of `CONTENT_TYPES`. With the cards' `keys`, an import knows each under any title."""
    columns = columns_of(ruleset)
    rows = [columns, *([cells.get(column, "") for column in columns] for cells in map(cells_of, faces))]
    if keys:
        rows = [[*row, key] for row, key in zip(rows, [KEY_COLUMN, *keys], strict=True)]
    if file_type == "xlsx":
        return _workbook(rows)
    text = io.StringIO()
    # Every cell is quoted, or a spreadsheet that splits at semicolons could start a cell inside one.
    writer = csv.writer(text, delimiter="\t" if file_type == "tsv" else ",", quoting=csv.QUOTE_ALL)
    writer.writerows([guard(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the BOM, Excel reads UTF-8 as Windows-1252.


def write_bytes(faces: list[Face], ruleset_key: str, file_type: str, keys: Sequence[str]) -> bytes:
    """For another process, to which a Ruleset that has been played cannot be sent."""
    return write_deck(faces, RULESETS[ruleset_key], file_type, keys)


def _workbook(rows: list[list[str]]) -> bytes:
    # openpyxl is slow to import, and a server seldom needs it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*rows, strict=True), start=1):
        dimension = sheet.column_dimensions[get_column_letter(number)]
        dimension.width = min(60, max(12, *map(len, column)))
        dimension.number_format = "@"  # So that "1/2", typed into a new row, does not become a date.

    def as_text(value: str) -> Any:
        # A text cell is never run, so only an apostrophe that the reader would take off needs guarding.
        cell = WriteOnlyCell(sheet, guard(value) if value.startswith("'") else value)
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in rows:
        sheet.append([as_text(_escaped(value)) if value else None for value in row])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _escaped(value: str) -> str:
    """XLSX reads "_x0041_" as "A" unless its underscore is itself escaped."""
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value)
