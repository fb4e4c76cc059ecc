"""CSV and TSV as spreadsheets and editors save them."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from heists.decks.cells import quoted
from heists.decks.errors import UnreadableFileError
from heists.decks.files.sheets import Row, Sheet, find_header

SEPARATORS = ",;\t"
SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or as XLSX.'

_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
# Windows-1252 can form valid UTF-8 by accident, as "é…”" does, but never these: Western accents and punctuation.
_WESTERN = re.compile("[\xa0-\xff\u2010-\u2026]")


def read_sheets(data: bytes) -> Iterator[Sheet]:
    """Yield the file's one sheet, split by whichever separator gives it a header."""
    text, encoding = _decode(data)
    separators = SEPARATORS
    if hint := _SEP_LINE.match(text):
        # Excel hides this line, so it is not counted as a row.
        text, separators = text[hint.end() :], hint[1] + SEPARATORS
    note = "The file is not UTF-8, so it was read as Windows-1252. Check its accents." if encoding == "cp1252" else ""
    for separator in dict.fromkeys(separators):
        rows = _rows(text, separator)
        if header := find_header(rows):
            yield Sheet(header, rows, separator=separator, note=note)
            return


def _decode(data: bytes) -> tuple[str, str]:
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise UnreadableFileError(f"The file is not UTF-8, UTF-16 or Windows-1252 text. {SAVE_AS_UTF8}") from None
    return text.lstrip("\ufeff").rstrip("\x1a"), encoding


def _encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    readable = data.decode("utf-8", errors="ignore")
    if len(readable.encode()) == len(data):
        return "utf-8"
    if _WESTERN.search(readable):
        raise UnreadableFileError(f"The file mixes UTF-8 with another encoding. {SAVE_AS_UTF8}")
    return "cp1252"


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline=None).readlines()
    start = number = 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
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
