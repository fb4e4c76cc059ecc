"""JSON: a list of cards, or an object of such lists, at any depth. Each list becomes a sheet."""

import json
import re
from typing import Any

from heists.decks.cells import keyword, quoted
from heists.decks.errors import UnreadableFileError
from heists.decks.files.headers import OTHER_NAMES, column_called, kind_in
from heists.decks.files.sheets import (
    MAX_CARDS,
    MAX_FILLED_CELLS,
    MAX_SHEETS,
    Allowance,
    Book,
    Cell,
    Place,
    Remark,
    Row,
    Sheet,
    Spoiled,
    too_many_cards,
    too_many_sheets,
)

MAX_DEPTH = 8
MAX_KEYS = 100

# A CSV file may open with a title in brackets, but not like this.
_OPENING = re.compile(r'\s*(?:\{\s*(?:\}|"[^"\n]*"\s*:)|\[\s*["{\[\]])')
_COMMENT_LINE = re.compile(r"^[ \t]*(?://|#).*", re.MULTILINE)
_NOT_SPACE = re.compile(r"\S")


def is_json(text: str) -> bool:
    return bool(_OPENING.match(_COMMENT_LINE.sub("", text)))


def read_book(text: str) -> Book:
    if text.count("{") + text.count("[") + text.count(",") > MAX_FILLED_CELLS:
        raise UnreadableFileError(f"The file has over {MAX_FILLED_CELLS:,} values. Split it into several.")
    book = Book()
    _add(book, _parse(_COMMENT_LINE.sub("", text)), name="", allowance=Allowance(), depth=0)
    return book


def _parse(text: str) -> object:
    """Several documents in a row, as in JSON Lines, are one list. Numbers stay as they were typed."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_without_twins)
    documents, at = [], 0
    try:
        while start := _NOT_SPACE.search(text, at):
            document, at = decoder.raw_decode(text, start.start())
            documents.append(document)
            if len(documents) > MAX_CARDS:
                raise too_many_cards()
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise UnreadableFileError(f"The file is not valid JSON at {where}: {error.msg.lower()}.") from None
    except RecursionError:
        raise _too_deep() from None
    return documents[0] if len(documents) == 1 else documents


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise UnreadableFileError(f"An object has {quoted(key)} twice. Join the two, or rename one.")
    return found


def _too_deep() -> UnreadableFileError:
    return UnreadableFileError(f"The JSON is nested more than {MAX_DEPTH} levels deep. Give a list of cards.")


def _add(book: Book, value: object, *, name: str, allowance: Allowance, depth: int) -> None:
    label = f"list {quoted(name)}" if name else ""
    if depth > MAX_DEPTH:
        raise _too_deep()
    if isinstance(value, dict) and not any(map(_holds_cards, value.items())):
        if any(column_called(key) == "title" for key in value) and (depth == 0 or kind_in(name)):
            value = [value]
        elif kind_in(name):
            value = [{"title": title, "text": text} for title, text in value.items()]
    if len(book.sheets) > MAX_SHEETS:
        raise too_many_sheets()
    if isinstance(value, dict):
        if len(value) > MAX_SHEETS:
            raise UnreadableFileError(f"An object has more than {MAX_SHEETS} keys. Put the cards in a list.")
        for key, item in value.items():
            inner = name if kind_in(name) and not kind_in(key) else key
            _add(book, item, name=inner if isinstance(item, list | dict) else key, allowance=allowance, depth=depth + 1)
    elif not isinstance(value, list):
        book.notes.append(Remark(Place(), "", f"{quoted(name)} is not a list of cards, so it is left out."))
    elif len(value) > MAX_CARDS + 1:
        raise too_many_cards()
    elif value and all(isinstance(item, dict) and any(map(_holds_cards, item.items())) for item in value):
        for pack in value:
            called = next((cell for cell in pack.values() if isinstance(cell, str) and kind_in(cell)), name)
            _add(book, pack, name=called, allowance=allowance, depth=depth + 1)
    elif value:
        book.sheets.append(Sheet(allowance.take(_rows(value)), name=name, label=label))


def _holds_cards(item: tuple[str, object]) -> bool:
    """Whether an object with this item is a deck, and not a card with a list of tags."""
    key, value = item
    if isinstance(value, list | dict) and (kind_in(key) or column_called(key) == "title"):
        return True
    return isinstance(value, list) and any(isinstance(inner, dict) for inner in value)


def _rows(items: list[Any]) -> list[Row]:
    """Numbered from 1, under a header that is row 0."""
    if all(isinstance(item, list) for item in items):
        return [Row(number, [_cell(cell) for cell in item]) for number, item in enumerate(items, start=1)]
    if not any(isinstance(item, dict) for item in items):
        return [Row(number, [_cell(item)]) for number, item in enumerate(items, start=1)]
    cards = [_titled(item) if isinstance(item, dict) else {"title": item} for item in items]
    keys = list(dict.fromkeys(["title", *(key for card in cards for key in card)]))
    if len(keys) > MAX_KEYS:
        raise UnreadableFileError(f"The cards have more than {MAX_KEYS} different keys between them.")
    rows = [Row(number, [_cell(card.get(key)) for key in keys]) for number, card in enumerate(cards, start=1)]
    return [Row(0, keys), *rows] if len(keys) > 1 else rows


def _titled(card: dict[str, Any]) -> dict[str, Any]:
    """Each object may name its title and its text in its own way, and one with only a text has it as its title."""
    card, keys = dict(card), {keyword(key): key for key in card}
    for column in ("title", "text"):
        if key := next((keys[name] for name in (column, *OTHER_NAMES[column]) if name in keys), None):
            card[column] = card.pop(key)
    if not card.get("title") and "text" in card:
        card["title"] = card.pop("text")
    return card


def _cell(value: object) -> Cell:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    if isinstance(value, list | dict):
        return Spoiled("This holds a list or an object, where text is needed.")
    return "" if value is None else str(value)
