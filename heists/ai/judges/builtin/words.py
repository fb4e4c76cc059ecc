"""English text as stems and sentences."""

import re
from collections.abc import Iterable
from functools import lru_cache

import snowballstemmer

Stems = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_LONGEST_WORD = 30

_ARTICLES = frozenset({"a", "an", "the", "my", "our", "your", "his", "her", "its", "their", "some"})
_FUNCTION_WORDS = """i we you he she it they me us him them this that these those and or but so then if as at by for
from in into of off on onto out over to under up down with without through past while is are was were be been am do
does did have has had will would can could not no all one very just there here who what when now i'll we'll i'm don't"""


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def words(text: str) -> list[str]:
    return [word[:_LONGEST_WORD] for word in _WORD.findall(text.lower().replace("’", "'"))]


@lru_cache(maxsize=2048)
def stems(text: str) -> Stems:
    """Articles are dropped, so that "pick the lock" is found in "picks a lock"."""
    return tuple(_stem(word) for word in words(text) if word not in _ARTICLES)


_FUNCTION_STEMS = frozenset(stems(_FUNCTION_WORDS))


def content(text: str) -> frozenset[str]:
    """The stems that carry meaning."""
    return frozenset(stems(text)) - _FUNCTION_STEMS


def without(text: str, unwanted: frozenset[str]) -> str:
    """The text's words, less those with an unwanted stem."""
    return " ".join(word for word in words(text) if _stem(word) not in unwanted)


def named_in(title: str, text: str) -> bool:
    return not content(title).isdisjoint(content(text))


def is_retelling(text: str, earlier: str) -> bool:
    """Whether hardly a word of it is new."""
    return len(content(text) - content(earlier)) <= len(content(text)) / 4


def is_repeat(text: str, earlier: Iterable[str]) -> bool:
    """Whether it is one of the earlier texts, give or take a word in four."""
    return bool(content(text)) and any(is_retelling(text, old) and is_retelling(old, text) for old in earlier)


def sentences(text: str) -> list[str]:
    return [sentence for part in _SENTENCE_END.split(text) if (sentence := part.strip())]
