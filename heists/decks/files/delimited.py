"""CSV and TSV as spreadsheets and editors save them."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from heists.decks.errors import UnreadableFileError
from heists.decks.files.sheets import Row, Sheet, find_header

SEPARATORS = ",;\t"
SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or as XLSX.'

_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
# Western words never have this many accents in a row. Other alphabets, read as Windows-1252, always do.
_OTHER_ALPHABET = re.compile(r"[À-ÿ]{4}|(?:[ƒˆ‰Š‹ŒŽ˜š›œžŸ‚„†‡¡-¿][^\s,;]?){4}")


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
        # Under the wrong separator, quotes close in the wrong places.
        with suppress(UnreadableFileError):
            if header := find_header(rows):
                break
    else:
        return
    yield Sheet(header, rows, separator=separator, note=note)


def _decode(data: bytes) -> tuple[str, str]:
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise UnreadableFileError(f"The file is not UTF-8, UTF-16 or Windows-1252 text. {SAVE_AS_UTF8}") from None
    if encoding == "cp1252" and (odd := _OTHER_ALPHABET.search(text)):
        raise UnreadableFileError(
            f'The file is not UTF-8, and read as Windows-1252 it gives "{odd[0]}". {SAVE_AS_UTF8}'
        )
    return text.lstrip("\ufeff").rstrip("\x1a"), encoding


def _encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    readable = data.decode("utf-8", errors="ignore")
    if len(readable.encode()) == len(data):
        return "utf-8"
    # Windows-1252 forms a valid UTF-8 sequence only by rare accident, as in "É”".
    if re.search("[\xa0-\xff\u2000-\ufeff]", readable):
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
            number += 1
            line = lines[start].rstrip("\n")
            if separator != "\t":
                cause = "a cell that is far too long" if "limit" in str(error) else "a quote that is not closed"
                raise UnreadableFileError(
                    f"Row {number} has {cause}: {line[:80]!r}. "
                    'Put quotes around the whole cell, and double any quote inside it ("").'
                ) from None
            # Google Sheets writes TSV with no quoting at all, so there a quote is only a quote.
            yield Row(number, line.split("\t"))
            start += 1
