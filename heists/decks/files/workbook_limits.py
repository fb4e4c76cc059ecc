"""A workbook is a zip of XML, so a few kilobytes can hold millions of cells or styles, and openpyxl builds them all.

Each part is measured when openpyxl asks for it, whatever it is called. Parts that it never reads cost nothing.
"""

import re
import zipfile
from typing import IO, Any
from xml.parsers import expat

from heists.decks.errors import UnreadableFileError
from heists.decks.files.sheets import MAX_CARDS, MAX_COLUMNS, MEGABYTE

MAX_UNPACKED_BYTES = 40 * MEGABYTE
MAX_ELEMENTS = 1_200_000
"""In all the sheets and their texts. A filled cell takes about four."""
MAX_ROWS = 100_000
MAX_FORMATTING = 50_000
"""Elements that are not rows or texts, in the whole workbook: styles, names, rules and the like."""
MAX_OPENINGS = 1_000

_ITEMS = ("row", "si")
"""What openpyxl lets go of once it is read: a sheet's rows, and the texts that cells share."""
_ATTRIBUTES_PER_ELEMENT = 200
"""In characters. One attribute can list a million ranges."""
_ENDLESS_TAG = re.compile(rb"<[^<]{300000}")


def _too_much(what: str) -> UnreadableFileError:
    return UnreadableFileError(f"The workbook has {what}. Copy the cards into a new one, or save it as CSV.")


class MeasuredArchive(zipfile.ZipFile):
    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        unpacked = sum(member.file_size for member in self.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise UnreadableFileError(
                f"The workbook unpacks to {unpacked // MEGABYTE} MB; the limit is {MAX_UNPACKED_BYTES // MEGABYTE} MB."
            )
        self._count = _Count()
        self._measured: set[tuple[str, bool]] = set()
        self._openings = self._bytes_opened = 0

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        """openpyxl holds all of such a part in memory."""
        self._measure(name, is_streamed=False)
        with super().open(name) as part:
            return part.read()

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        self._measure(name, is_streamed=True)
        return super().open(name)

    def _measure(self, name: str, *, is_streamed: bool) -> None:
        # Any number of sheets can point to one part. An honest one is opened four times at most.
        self._openings += 1
        self._bytes_opened += self.getinfo(name).file_size
        if self._openings > MAX_OPENINGS or self._bytes_opened > 4 * MAX_UNPACKED_BYTES:
            raise _too_much("too many sheets")
        if (name, is_streamed) not in self._measured:
            self._measured.add((name, is_streamed))
            with super().open(name) as part:
                self._count.add(part.read(), is_streamed=is_streamed)


class _Count:
    """A workbook's elements so far. It refuses as soon as one limit is passed."""

    def __init__(self) -> None:
        self._elements = self._rows = self._formatting = 0

    def add(self, xml: bytes, *, is_streamed: bool) -> None:
        if xml.count(b"<") > 2 * MAX_ELEMENTS:
            raise _too_much("too many cells" if is_streamed else "too many styles or names")
        if _ENDLESS_TAG.search(xml):
            raise _too_much("a cell or a rule that is far too long")
        self._is_streamed = is_streamed
        self._depth = self._in_item = self._values = self._cards = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.Parse(xml, True)

    def _refuse_entities(self, *declaration: object) -> None:
        raise _too_much("a document type, which no spreadsheet writes")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise _too_much("too many cells")
        if self._depth:
            self._depth += 1
            self._in_item += 1
            self._values += name in ("v", "is")
            if self._in_item > 3 * MAX_COLUMNS:
                raise _too_much(f"a row of more than {MAX_COLUMNS:,} cells")
        elif self._is_streamed and name in _ITEMS:
            self._depth, self._in_item, self._values = 1, 0, 0
            self._rows += name == "row"
            if self._rows > MAX_ROWS:
                raise _too_much(f"more than {MAX_ROWS:,} rows, counting formatted empty ones")
        else:
            self._formatting += 1 + sum(map(len, attributes.values())) // _ATTRIBUTES_PER_ELEMENT * 50
            if self._formatting > MAX_FORMATTING:
                raise _too_much("too many styles, names or rules")

    def _end(self, tag: str) -> None:
        if not self._depth:
            return
        self._depth -= 1
        # A header or a card has two values or more. A title above the header, or a formatted empty row, has not.
        self._cards += self._depth == 0 and self._values >= 2
        if self._cards > MAX_CARDS + 1:
            raise UnreadableFileError(
                f"A sheet has rows for more than {MAX_CARDS:,} cards. Split it into several files."
            )
