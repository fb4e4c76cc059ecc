"""A card as a row of text, and the one check that turns such a row into a face.

Files, the admin's forms and upgrades all come through `check_cells`, so they accept the same cards.
"""

import difflib
import re
import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from heists.core.text import TooLongError, bounded, printable
from heists.rules.engine import Column, Face, Ruleset
from heists.rules.registry import RULESETS

Cells: TypeAlias = Mapping[str, str]
"""A card's text by column name."""

COMMON_COLUMNS = ("kind", "title", "text", "tags", "icon")
KEY_COLUMN = "id"
MAX_TITLE = 140
MAX_TEXT = 240
MAX_ICON = 60

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PLAIN = str.maketrans({"\r": "\n", "\v": "\n", "\xa0": " ", "\ufeff": None, "\u200b": None})
_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")
_KEY = re.compile("card-[0-9a-f]{10}")
_LONGEST_KEYWORD = 100
_KINDS = {
    spelling: kind
    for ruleset in RULESETS.values()
    for kind in ruleset.kinds
    for spelling in (kind, f"{kind}es" if kind.endswith(("x", "ch")) else f"{kind}s")
}


class BadCellError(ValueError):
    pass


def columns_of(ruleset: Ruleset[Any]) -> list[str]:
    """Every column that a card of this game can have, in the order of an export."""
    own = (column.name for columns in ruleset.kinds.values() for column in columns)
    return list(dict.fromkeys([*COMMON_COLUMNS, *own]))


def new_key() -> str:
    """What an export's `id` column holds. It is random, so that a file from another server matches no card here."""
    return f"card-{secrets.token_hex(5)}"


def is_key(cell: str) -> bool:
    return bool(_KEY.fullmatch(cell))


def keyword(text: str) -> str:
    """Reduce a header, a kind or a choice to its letters and digits, so that "Line 1" meets "line_1"."""
    text = text.strip()
    return _keyword(text) if len(text) <= _LONGEST_KEYWORD else text


@lru_cache(maxsize=1024)
def _keyword(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def kind_named(text: str) -> str | None:
    """The kind of card, of any game, that this is the singular or the plural of."""
    return _KINDS.get(keyword(text))


def is_blank(text: str) -> bool:
    return not text.strip().strip("\ufeff\u200b \xa0")


def tidy(text: str) -> str:
    """Undo what differs between systems and cannot be seen: line ends, composed accents, no-break spaces."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_PLAIN)).strip()


def identity(face: Face) -> str:
    """Two cards with the same kind and title are one card, whatever their case, spacing or style of quotes."""
    return f"{face.kind}:{' '.join(face.title.casefold().translate(_STRAIGHT).split())}"


def cells_of(face: Face) -> dict[str, str]:
    cells = {"kind": face.kind, "title": face.title, "text": face.text, "tags": ", ".join(face.tags), "icon": face.icon}
    return {column: cell for column, cell in (cells | face.traits).items() if cell}


def differences(before: Cells, after: Cells) -> list[tuple[str, str, str]]:
    """Each column that differs, with its old and its new text."""
    columns = ((column, before.get(column, ""), after.get(column, "")) for column in {**before, **after})
    return [(column, old, new) for column, old, new in columns if old != new]


def check_cells(ruleset: Ruleset[Any], cells: Cells) -> tuple[Face, dict[str, str]]:
    """The card, and what is wrong with it by column. Columns that its kind does not have are left out."""
    faults: dict[str, str] = {}
    try:
        kind = check_kind(ruleset, cells.get("kind", ""))
    except BadCellError as fault:
        kind, faults["kind"] = "", str(fault)
    own = {column.name: column for column in ruleset.kinds.get(kind, ())}
    clean: dict[str, str] = {}
    for name in (*COMMON_COLUMNS[1:], *own):
        try:
            if cell := _clean(name, own.get(name), cells.get(name, "")):
                clean[name] = cell
        except BadCellError as fault:
            faults[name] = str(fault)
    if "title" not in clean:
        faults.setdefault("title", "The card has no title.")
    face = Face(
        kind=kind,
        title=clean.get("title", ""),
        text=clean.get("text", ""),
        icon=clean.get("icon", ""),
        tags=split_list(clean.get("tags", "")),
        traits={name: clean[name] for name in own if clean.get(name)},
    )
    return face, faults or ruleset.check_face(face)


def split_list(cell: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(value for part in re.split(r"[,;|\n]", cell) if (value := part.strip())))


def quoted(cell: str) -> str:
    """A cell as a message shows it: short, on one line, and with nothing that a terminal would obey."""
    shown = cell if len(cell) <= 80 else f"{cell[:77]}..."
    return '"' + "".join(char if char.isprintable() else repr(char)[1:-1] for char in shown) + '"'


def unfinished(ruleset: Ruleset[Any], face: Face) -> str:
    """What a valid card still lacks to be of use in a game. A draft may hold such a card, and a published deck not."""
    return "" if ruleset.imprint(face).marks else f"A {face.kind.title()} needs at least one type."


def check_kind(ruleset: Ruleset[Any], cell: str) -> str:
    cell, kind = cell.strip(), kind_named(cell)
    if kind is None:
        return _one_of(cell, ruleset.kinds, f"a kind of card in {ruleset.name}")
    if kind not in ruleset.kinds:
        game = next(game.name for game in RULESETS.values() if kind in game.kinds)
        raise BadCellError(f"{quoted(cell)} is a kind of card in {game}, and this deck is for {ruleset.name}.")
    return kind


def _clean(name: str, column: Column | None, cell: str) -> str:
    limit = {"title": MAX_TITLE, "icon": MAX_ICON}.get(name, MAX_TEXT)
    try:
        cell = tidy(bounded(cell, limit=limit))
    except TooLongError:
        raise _too_long(cell.strip(), limit) from None
    if control := _CONTROL.search(cell):
        raise BadCellError(f"{quoted(cell)} holds the control character U+{ord(control[0]):04X}. Remove it.")
    if not cell.isprintable():
        # Word by word, so that the tabs and line breaks between them stay.
        cell = tidy(re.sub(r"\S+", lambda word: printable(word[0]), cell))
    if not cell:
        return ""
    if name == "tags":
        cell = ", ".join(split_list(cell.lower()))
    elif name == "icon":
        cell = _icon(cell)
    elif column:
        cell = _typed(column, cell)
    if len(cell) > limit:
        raise _too_long(cell, limit)
    return cell


def _too_long(cell: str, limit: int) -> BadCellError:
    return BadCellError(f"{quoted(cell)} has {len(cell):,} characters; the limit is {limit}.")


def _icon(cell: str) -> str:
    name = re.sub(r"[\s_]+", "-", cell.lower().removeprefix("game-icons:"))
    if not re.fullmatch(r"[a-z0-9-]+", name):
        raise BadCellError(f'{quoted(cell)} is not the name of an icon, such as "crowbar".')
    return name


def _typed(column: Column, cell: str) -> str:
    match column.type:
        case "text":
            return cell
        case "choice":
            return _one_of(cell, column.choices, "a choice here")
        case "choices":
            return ", ".join(dict.fromkeys(_one_of(part, column.choices, "a choice here") for part in split_list(cell)))
        case "integer":
            return _whole_number(cell, range(column.min, column.max + 1))


def _whole_number(cell: str, allowed: range) -> str:
    """As a spreadsheet may write it: 2, +2, 2.0, 2,00 or 2E+00. Three decimals could be thousands, and are refused."""
    plain = cell.replace("−", "-").replace(",", ".")
    if re.fullmatch(r"[-+]?\d+(\.\d\d?)?([eE][-+]?\d+)?", plain) and float(plain) in allowed:
        return str(int(float(plain)))
    raise BadCellError(f"{quoted(cell)} is not a whole number from {allowed[0]} to {allowed[-1]}.")


def _one_of(cell: str, choices: Iterable[str], what: str) -> str:
    known = {keyword(choice): choice for choice in choices}
    if choice := known.get(keyword(cell)):
        return choice
    near = difflib.get_close_matches(keyword(cell)[:_LONGEST_KEYWORD], known, n=1, cutoff=0.7)
    advice = f'Did you mean "{known[near[0]]}"?' if near else f"Use one of: {', '.join(known.values())}."
    raise BadCellError(f"{quoted(cell)} is not {what}. {advice}" if cell else f"This is empty. {advice}")
