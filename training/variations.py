"""Lines as a table would vary them, made afresh for each pass."""

import tomllib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from training.lines import Contrast, Line

_ASIDES = tomllib.loads(Path(__file__).with_name("asides.toml").read_text(encoding="utf-8"))


def varied(sets: list[Contrast], rng: Random) -> Iterator[Contrast]:
    working = [line for lines in sets for line in lines if line.label == "works"]
    for lines in sets:
        other = rng.choice(working)
        if rng.random() < 0.6:
            lines = [replace(line, text="") for line in lines]
        if rng.random() < 0.06:
            lines = _with_another_step(lines, other, rng)
        elif rng.random() < 0.05:
            lines = [replace(line, tools=(*line.tools, other.tools[0])) for line in lines]
        yield [*(_with_aside(line, rng) for line in lines), *_spoiled(lines, other, rng)]


def _with_another_step(lines: Contrast, other: Line, rng: Random) -> Contrast:
    """A plan for two Catches is asked about one at a time, and its other half must neither help nor harm."""
    order = rng.choice((1, -1))
    return [
        replace(
            line,
            tools=sum((line.tools, other.tools)[::order], ()),
            pitch=_joined(*(line.pitch, other.pitch)[::order]),
            label="fails" if line.label == "empty" else line.label,
        )
        for line in lines
        if line.label != "foreign"
    ]


def _with_aside(line: Line, rng: Random) -> Line:
    if line.label == "foreign" or rng.random() > 0.1:
        return line
    asides = rng.sample(_ASIDES["idle"], rng.choice((1, 1, 2)))
    return replace(line, pitch=_joined(*((line.pitch, *asides) if rng.random() < 0.75 else (*asides, line.pitch))))


def _spoiled(lines: Contrast, other: Line, rng: Random) -> Iterator[Line]:
    for line in lines:
        if line.label == "works" and rng.random() < 0.03:
            yield replace(line, pitch=_joined(line.pitch, rng.choice(_ASIDES["admissions"])), label="backfires")
    if lines and rng.random() < 0.03:
        boast = _joined(f"I use {rng.choice(('it', 'the ' + lines[0].tools[0]))}", rng.choice(_ASIDES["idle"]))
        yield replace(lines[0], pitch=boast, label="empty")
    if lines and other.obstacle != lines[0].obstacle and rng.random() < 0.2:
        yield replace(lines[0], tools=other.tools, pitch=other.pitch, label="off_subject")


def _joined(*parts: str) -> str:
    return " ".join(part if part[-1] in ".!?" or part is parts[-1] else f"{part}." for part in parts)
