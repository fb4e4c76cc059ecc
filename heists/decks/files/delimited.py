"""Text files: CSV and TSV as spreadsheets and editors save them, and lists of one card a line."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from heists.decks.cells import quoted
from heists.decks.errors import UnreadableFileError
from heists.decks.files import lists
from heists.decks.files.headers import Likeness, find_header, holds_kinds
from heists.decks.files.sheets import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS_ABOVE_HEADER,
    Allowance,
    Row,
    Sheet,
    too_wide,
)

SEPARATORS = ",;\t"
MAX_LINES = 1_048_576
"""As in a spreadsheet."""

_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)


def read_sheet(text: str) -> Sheet:
    """Split by whichever separator gives the file a header or columns. Without one, each line is a cell."""
    separators = SEPARATORS
    if hint := _SEP_LINE.match(text):
        # Excel hides this line, so it is not counted as a row.
        text, separators = text[hint.end() :], hint[1] + SEPARATORS
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise UnreadableFileError(f"The file has more than {MAX_LINES:,} lines. Delete the empty ones.")
    lines = io.StringIO(text, newline=None).readlines()
    tops = {each: Allowance().take(islice(_rows(lines, each), MAX_ROWS_ABOVE_HEADER + 20)) for each in separators}
    likeness = {each: find_header(top)[0] for each, top in tops.items()}
    separator = max(likeness, key=likeness.__getitem__)
    if likeness[separator] == Likeness.NONE:
        separator = next((each for each, top in tops.items() if _has_columns(top, lines, each)), "")
    if separator:
        return Sheet(Allowance().take(_rows(lines, separator)), separator=separator, is_typed_list=True)
    return Sheet(_one_column(lines), is_typed_list=True)


def _has_columns(top: list[Row], lines: list[str], separator: str) -> bool:
    """With no header to go by. "Salt, Pepper" is a phrase and "1.<tab>Rope" a list's line, but "Rope,Long" is a row."""
    wide = [row for row in top if len(row.filled) > 1]
    if 2 * len(wide) <= len(top) or lists.is_bulleted([line for line in lines[: len(top)] if line.strip()]):
        return False
    if any(holds_kinds(wide, index) for index in wide[0].filled):
        return True
    tight = re.compile(rf"{re.escape(separator)}(?!\s|\d{{3}}\b)")
    return separator == "\t" or (len(wide) > 1 and sum(bool(tight.search(line)) for line in lines[:500]) >= len(wide))


def _one_column(lines: list[str]) -> list[Row]:
    """A spreadsheet that saves one column quotes some cells, and may add empty ones. A person who types does not."""
    first = next((line.rstrip("\n") for line in lines if line.strip()), ",")
    rows = Allowance().take(_rows(lines, first[-1] if first[-1] in SEPARATORS else ","))
    if not any(row.fault or len(row.filled) > 1 for row in rows):
        return rows
    return Allowance().take(Row(number, [line]) for number, line in enumerate(lines, start=1) if not line.isspace())


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    # After a stray quote, reading starts again at the next line, so a file of them would be read once for each.
    allowed = 4 * MAX_BYTES

    def lines_from(first: int) -> Iterator[str]:
        nonlocal allowed
        for index in range(first, len(lines)):
            if (allowed := allowed - len(lines[index]) - 10) < 0:
                raise UnreadableFileError("The file has too many quotes that are not closed.")
            if lines[index].count(separator) >= MAX_COLUMNS:
                raise too_wide(number + 1)
            yield lines[index]

    start = number = 0
    while start < len(lines):
        reader = csv.reader(lines_from(start), delimiter=separator, skipinitialspace=True, strict=True)
        first = start
        try:
            for cells in reader:
                number, start = number + 1, first + reader.line_num
                if any(cells):
                    yield Row(number, cells)
        except csv.Error as error:
            yield _misquoted(number + 1, lines[start].rstrip("\n"), separator, error)
            number, start = number + 1, start + 1


def _misquoted(number: int, line: str, separator: str, error: csv.Error) -> Row:
    if separator == "\t":
        # Google Sheets writes TSV with no quoting at all, so there a quote is only a quote.
        return Row(number, line.split("\t"))
    cause = "a cell that is far too long, or a quote that is not closed" if "limit" in str(error) else "a stray quote"
    advice = 'Put quotes around a whole cell, and double any quote inside it ("").'
    return Row(number, [line], fault=f"{quoted(line)} has {cause}. {advice}")
