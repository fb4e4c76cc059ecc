"""A list of one card a line, with any bullets, numbers and headings that a person typed."""

import re
from collections.abc import Sequence

from heists.decks.cells import keyword, kind_named, quoted
from heists.decks.files.headers import column_called, kind_in
from heists.decks.files.sheets import Cell, Remark, Row, Sheet

_BULLET = re.compile(r"(?:[-*+–—]\s+|[•·▪◦‣●○■☐\uf0b7]\s*|\(?\d{1,5}[.)](?!\d)\s*)(?:\[[ xX]?\]\s+)?(?=\S)")
_BARE_NUMBER = re.compile(r"#?(\d{1,5})(?:\s*[-–:]\s+|\s+)(?=\S)")
_RULE = re.compile(r"[-=_*]{3,}")
_MARKDOWN_HEADING = re.compile(r"#+\s")
_KIND_FIRST = re.compile(r"(\w{3,12}):\s+(?=\S)")
_ROWS_OF_TITLE = 3


def is_bulleted(lines: Sequence[str]) -> bool:
    lines = [line.strip() for line in lines]
    return 2 * sum(bool(_BULLET.match(line)) for line in lines) > len(lines) or _counts_up(lines)


def _counts_up(lines: Sequence[str]) -> bool:
    """ "3 Blind Mice" is a title, unless it is the third line of a list in which every line has its number."""
    numbers = (_BARE_NUMBER.match(line) for line in lines)
    return len(lines) > 1 and all(found and int(found[1]) == at for at, found in enumerate(numbers, start=1))


def cards_in(sheet: Sheet) -> tuple[list[Row], list[Remark]]:
    """Each card as a row of its kind, where the list gives one, and its title. Also notes on the lines left out."""
    lines = [(row, row.cell(row.filled[0])) for row in sheet.rows]
    texts = [cell.strip() if isinstance(cell, str) else "" for _, cell in lines]
    if not sheet.is_typed_list:
        return [Row(row.number, ["", cell]) for row, cell in lines], []
    start = _start(texts)
    notes = [sheet.remark(row, f"{row.words} is above the list, so it is left out.") for row in sheet.rows[:start]]
    if start < len(texts) and _is_header(texts[start]):
        start += 1
    marker = _BARE_NUMBER if _counts_up(texts[start:]) else _BULLET
    rows: list[Row] = []
    kind = ""
    for at in range(start, len(lines)):
        (row, cell), text = lines[at], texts[at]
        if heading := _heading(text, expected=at == start or bool(kind)):
            kind = heading
        elif _MARKDOWN_HEADING.match(text):
            notes.append(sheet.remark(row, f"{quoted(text)} is a heading, so it is left out."))
        elif not _RULE.fullmatch(text):
            rows.append(Row(row.number, _card(marker, text, kind) if text else [kind, cell]))
    return rows, notes


def _start(texts: Sequence[str]) -> int:
    """Where the list begins, under any title: at its header, its first heading or its first bullet."""
    for at, text in enumerate(texts[: _ROWS_OF_TITLE + 1]):
        if (_is_header(text) and (at == 0 or keyword(text) == "title")) or _heading(text, expected=at == 0):
            return at
        if _BULLET.match(text):
            return at if at == 1 and len(texts) > 2 and all(map(_BULLET.match, texts[1:])) else 0
    return 0


def _is_header(text: str) -> bool:
    return column_called(text) in ("title", "text") and not _BULLET.match(text)


def _heading(text: str, *, expected: bool) -> str | None:
    """ "Fixes" and "# Fix" are headings anywhere. A bare "Score" may be a card, unless a heading is `expected`."""
    kind = None if _BULLET.match(text) else kind_in(text)
    is_plain = not re.search(r"^[#\[*=]|:$", text)
    return None if kind and is_plain and not expected and not _is_plural_of(text, kind) else kind


def _is_plural_of(text: str, kind: str) -> bool:
    return kind_named(text) == kind and keyword(text) != kind


def _card(marker: re.Pattern[str], text: str, kind: str) -> list[Cell]:
    if bullet := marker.match(text):
        text = text[bullet.end() :]
    if not kind and (first := _KIND_FIRST.match(text)) and kind_named(first[1]):
        return [first[1], text[first.end() :]]
    return [kind, text]
