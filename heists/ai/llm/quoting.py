"""Finding players' words in what a model or its server says."""

import re
from collections.abc import Iterable

_WORD = re.compile(r"\w+(?:['’]\w+)*")
_QUOTED = re.compile(r"(?<!\w)‘.+?’(?!\w)|“.+?”|„.+?[“”]|«.+?»|「.+?」|\".+?\"|(?<!\w)'.+?'(?!\w)")
_RUN = 4
"""Fewer words in a row are shared by chance."""


def mark_quotations(text: str, *, typed: Iterable[str], printed: Iterable[str]) -> str:
    """With `typed` words in single curly quotes, however the model marked them. `printed` words are nobody's."""
    sources = [f" {' '.join(_words(source))} " for source in typed]
    runs = _runs(sources) - _runs(printed)
    marked, position = [], 0
    for quoted in _QUOTED.finditer(text):
        inside = quoted[0][1:-1].strip()
        gist = " ".join(_words(inside))
        # Some scripts put no spaces between their words.
        sought = f" {gist} " if gist.isascii() else gist
        if gist and (any(sought in source for source in sources) or _spans(inside, runs)):
            marked += [_replace(text[position : quoted.start()], runs, "‘{}’"), f"‘{inside}’"]
            position = quoted.end()
    return "".join([*marked, _replace(text[position:], runs, "‘{}’")])


def without_quotations(text: str, sources: Iterable[str]) -> str:
    return _replace(text, _runs(sources), "…")


def _words(text: str) -> list[str]:
    return [word.casefold().replace("’", "'") for word in _WORD.findall(text)]


def _runs(texts: Iterable[str]) -> set[tuple[str, ...]]:
    return {
        tuple(words[start : start + _RUN]) for words in map(_words, texts) for start in range(len(words) - _RUN + 1)
    }


def _spans(text: str, runs: set[tuple[str, ...]]) -> list[tuple[int, int]]:
    places, words = [word.span() for word in _WORD.finditer(text)], _words(text)
    spans: list[tuple[int, int]] = []
    for first in range(len(words) - _RUN + 1):
        if tuple(words[first : first + _RUN]) in runs:
            start, end = places[first][0], places[first + _RUN - 1][1]
            spans.append((spans.pop()[0] if spans and start < spans[-1][1] else start, end))
    return spans


def _replace(text: str, runs: set[tuple[str, ...]], form: str) -> str:
    for start, end in reversed(_spans(text, runs)):
        text = text[:start] + form.format(text[start:end]) + text[end:]
    return text
