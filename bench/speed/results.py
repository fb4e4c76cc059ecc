"""Figures, and how they are held to their targets."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import TypeVar

T = TypeVar("T")

Runs = Mapping[str, Sequence[float]]
"""One number from each run, by what was measured."""


@dataclass(frozen=True)
class Plan:
    """How much to measure. The defaults are the sizes that the targets are stated for."""

    runs: int = 5
    tables: int = 20
    samples: int = 50
    idle_sockets: int = 2_000
    stored_games: int = 100_000
    long_games: int = 2
    spectators: int = 200
    embeddings: str = "auto"


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str
    runs: Sequence[float]

    def __str__(self) -> str:
        spread = f"  ({min(self.runs):.2f} to {max(self.runs):.2f})" if len(self.runs) > 1 else ""
        return f"  {self.name:<58}{median(self.runs):9.2f} {self.unit}{spread}"


@dataclass(frozen=True)
class Verdict:
    name: str
    value: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )

    def __str__(self) -> str:
        target = f"at most {self.at_most:g}" if self.at_least is None else f"at least {self.at_least:g}"
        return f"  {self.name:<58}{self.value:9.2f} {'meets' if self.met else 'MISSES'} {target}"


Results = Iterator[Figure | Verdict]


def figures(runs: Runs, unit: str) -> Iterator[Figure]:
    return (Figure(name, unit, values) for name, values in runs.items())


def ratio(runs: Runs, name: str, base: str) -> float:
    return median(runs[name]) / median(runs[base])


def in_turn(things: Mapping[str, T], turn: int) -> list[tuple[str, T]]:
    """A different one goes first in each turn, so that none always follows the same other."""
    items = list(things.items())
    first = turn % len(items)
    return items[first:] + items[:first]


def alternate(timers: Mapping[str, Callable[[], float]], samples: int) -> dict[str, float]:
    """Each timer's median. They take turns, so whatever else the machine does falls on all alike."""
    taken: dict[str, list[float]] = {name: [] for name in timers}
    for turn in range(samples):
        for name, timer in in_turn(timers, turn):
            taken[name].append(timer())
    return {name: median(values) for name, values in taken.items()}


def repeat(run: Callable[[], Mapping[str, float]], times: int) -> Runs:
    done = [run() for _ in range(times)]
    return {name: [one[name] for one in done] for name in done[0]}
