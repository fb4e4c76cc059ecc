"""Taking one person's words out of a snapshot and a log."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from heists.rules.engine.words import Words, map_words, structs_in

T = TypeVar("T")

GAP = "…"
_CLOSING = {"‘": "’", "“": "”", '"': '"', "'": "'"}
_OPENING = re.compile(r"(?<!\w)[‘“\"']")
_SHORTEST_NAME = 4
"""Anything shorter would be found in other sentences by chance."""


def _gist(text: str) -> str:
    """A quotation may differ from its source in case, spacing and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold())) or text.strip()


class Eraser:
    """`stored` is all that a game has kept: words written in one place may be quoted in any other."""

    def __init__(self, is_theirs: Callable[[Words], bool], stored: Iterable[Struct]) -> None:
        self._is_theirs = is_theirs
        found = [part for part in structs_in(list(stored)) if isinstance(part, Words) and part]
        self._texts = {words.text for words in found if is_theirs(words)}
        if self._texts:
            # An LLM may have reworded or translated what they wrote, which no search can find. So its words go too.
            self._texts |= {words.text for words in found if words.by_llm}
        self._gists = "\n".join(map(_gist, self._texts))
        names = sorted((text for text in self._texts if len(text) >= _SHORTEST_NAME), key=len, reverse=True)
        self._whole = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names)) or '(?!)'})(?!\w)", re.IGNORECASE)

    def clean(self, stored: T) -> T:
        """A copy of a state or a record, without this person's words."""
        return map_words(stored, lambda words: replace(words, text=self._what_remains(words)))

    def _what_remains(self, words: Words) -> str:
        if self._is_theirs(words) or (words.seat is None and words.text in self._texts):
            return ""
        if words.by_llm and self._texts:
            return ""
        # An AI names a written card, or repeats a pitch, without quotation marks too.
        may_be_ai = words.by_ai or words.author is None
        return self._unquoted(self._whole.sub(GAP, words.text) if may_be_ai else words.text)

    def _unquoted(self, text: str) -> str:
        position = 0
        while opening := _OPENING.search(text, position):
            position = opening.end()
            # A closing mark may be an apostrophe, so the longest quotation that is theirs wins.
            ends = [end for end in range(position, len(text)) if text[end] == _CLOSING[opening[0]]]
            for end in reversed(ends):
                if self._wrote(text[position:end]):
                    text = text[:position] + GAP + text[end:]
                    break
        return text

    def _wrote(self, quotation: str) -> bool:
        pieces = [gist for piece in re.split(r"…|\.{3}", quotation) if (gist := _gist(piece))]
        return bool(pieces) and all(piece in self._gists for piece in pieces)
