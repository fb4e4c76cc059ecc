"""What people type, made safe to store and to show on a page, in a mail's subject or in a terminal."""

import re
import unicodedata

# The flags of England, Scotland and Wales are a black flag followed by tag characters, which elsewhere hide text.
FLAG = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{2}[\U000e0030-\U000e0039\U000e0061-\U000e007a]{1,4}\U000e007f")

_CONTROLS = "\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f"
_DIRECTIONS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"
_UNSEEN = "\u200b\u2060-\u2064\ufeff\ufff9-\ufffb\U000e0000-\U000e007f"
_NOT_CHARACTERS = "\ud800-\udfff\ufffe\uffff"
_DROPPED = re.compile(f"({FLAG.pattern})|[{_CONTROLS}{_DIRECTIONS}{_UNSEEN}{_NOT_CHARACTERS}]")

# A letter with its accents apart, as a Mac may send it, is at most this many characters.
_LONGEST_DECOMPOSITION = 4


class TooLongError(ValueError):
    def __init__(self, *, length: int, limit: int) -> None:
        super().__init__(f"This has {length:,} characters; the limit is {limit:,}.")


def clean(text: str, *, limit: int, lines: bool = False) -> str:
    """`printable` text with its accents composed, of at most `limit` characters. Raises TooLongError."""
    safe = printable(bounded(text, limit=limit), lines=lines)
    composed = unicodedata.normalize("NFC", safe)
    if len(composed) > limit:
        raise TooLongError(length=len(composed), limit=limit)
    return composed


def bounded(text: str, *, limit: int) -> str:
    """The text, unless no cleaning could bring it under `limit`. Normalizing a pile of accents takes quadratic time."""
    text = text.strip()
    if len(text) > limit * _LONGEST_DECOMPOSITION:
        raise TooLongError(length=len(text), limit=limit)
    return text


def printable(text: str, *, lines: bool = False) -> str:
    """Without escape, control and direction characters, and on one line unless `lines`. Emoji stay whole."""
    kept = _DROPPED.sub(r"\1", text).replace("\t", " ")
    return ("\n" if lines else " ").join(kept.splitlines()).strip()
