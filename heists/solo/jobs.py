"""The career's jobs, as jobs.toml gives them. It needs no Django, so that a simulation can play them."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files
from itertools import takewhile

import msgspec
from msgspec import Struct

from heists.ai import cast
from heists.rules.engine import DeckTooSmallError, Face, Options, State, counted
from heists.rules.registry import RULESETS


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    """At least so many `points`. With `lead`, also a win, by at least that many over every rival."""

    points: int = 0
    lead: int | None = None

    def is_met(self, state: State) -> bool:
        mine, *others = (seat.points for seat in state.seats if seat.kind != "judge")
        won = self.lead is None or (0 in (state.winners or ()) and mine - max(others, default=0) >= self.lead)
        return won and mine >= self.points

    def tell(self, unit: tuple[str, str]) -> str:
        total = counted(self.points, *unit)
        if self.lead is None:
            return f"Take {total}."
        return "Win" + f" by {self.lead} or more" * bool(self.lead) + f" with {total}" * bool(self.points) + "."


class Job(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The player has seat 0. `only` and `without` thin the deck: by kind of card, the tags to keep or to drop."""

    key: str
    chief: str
    title: str
    story: str
    twist: str
    ruleset: str
    mode: str
    options: Options
    rivals: int
    goals: tuple[Goal, Goal, Goal]
    unit: tuple[str, str] = ("point", "points")
    only: dict[str, frozenset[str]] = {}
    without: dict[str, frozenset[str]] = {}
    lessons: dict[str, str] = {}

    def lineup(self) -> tuple[list[str], list[str]]:
        """The keys of the rivals, and of the first judges. Where nobody judges, the Chief plays against you."""
        rules = RULESETS[self.ruleset]
        options = rules.check_options(self.mode, self.options)
        first = [chief.key for chief in cast.CHIEFS].index(self.chief) * 2
        regulars = [rival.key for rival in (cast.RIVALS * 2)[first:]]
        if rules.mode_for(self.mode, options).judges(self.rivals + 1, options):
            return regulars[: self.rivals], [self.chief]
        return [self.chief, *regulars][: self.rivals], []

    def deck(self, whole: Sequence[Face]) -> list[Face]:
        """A server's own deck may lack the tags. The job is then played with all of it."""
        thinned = [face for face in whole if self._keeps(face)]
        try:
            RULESETS[self.ruleset].check_deck(self.mode, thinned, self.rivals + 1, self.options)
        except DeckTooSmallError:
            return list(whole)
        return thinned

    def _keeps(self, face: Face) -> bool:
        wanted = face.kind not in self.only or not self.only[face.kind].isdisjoint(face.tags)
        return wanted and self.without.get(face.kind, frozenset()).isdisjoint(face.tags)

    def stars(self, state: State) -> int:
        """For a game that was played to its end. A star needs the ones before it."""
        return len(list(takewhile(lambda goal: goal.is_met(state), self.goals)))


def _read() -> dict[str, Job]:
    listed = tomllib.loads(files("heists.solo").joinpath("jobs.toml").read_text(encoding="utf-8"))["job"]
    return {job.key: job for job in msgspec.convert(listed, list[Job])}


JOBS = _read()
"""In the order in which they open."""
