"""Which tables a set of cards can serve, and so what may be published and how a published deck may change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from heists.decks.cells import unfinished
from heists.rules.engine import Face, Mode, RefusalError, Ruleset


@dataclass(frozen=True, slots=True)
class Coverage:
    """One mode with its default options."""

    mode: Mode[Any]
    seats: list[int]
    shortfall: str
    """Why the smallest table that it cannot serve is refused; empty when it serves them all."""


def coverage(ruleset: Ruleset[Any], faces: Sequence[Face]) -> list[Coverage]:
    found = []
    for key, mode in ruleset.modes.items():
        options = ruleset.check_options(key, {})
        seats, shortfall = [], ""
        for players in mode.seat_range(options):
            try:
                ruleset.check_deck(key, faces, players, options)
            except RefusalError as refusal:
                shortfall = shortfall or refusal.detail
            else:
                seats.append(players)
        found.append(Coverage(mode, seats, shortfall))
    return found


def serves_a_table(ruleset: Ruleset[Any], faces: Sequence[Face]) -> bool:
    return any(served.seats for served in coverage(ruleset, faces))


def why_not_publishable(ruleset: Ruleset[Any], faces: Sequence[Face], *, alone: bool) -> str:
    """A small deck may be published where hosts can combine it with others, unless tables get it `alone`."""
    if not faces:
        return "It has no cards."
    if alone or not ruleset.combines_decks:
        modes = coverage(ruleset, faces)
        if not any(served.seats for served in modes):
            return modes[0].shortfall
    return _first_unfinished(ruleset, faces)


def harm_of(ruleset: Ruleset[Any], before: Sequence[Face], after: Sequence[Face], *, is_shipped: bool) -> str:
    """What an edit would take from a published deck: a mode that it serves or, from a shipped one, any table.

    Only a loss counts, so that a deck with several flaws can be mended one card at a time.
    """
    if before and not after:
        return "It would have no cards."
    for was, now in zip(coverage(ruleset, before), coverage(ruleset, after), strict=True):
        if was.seats and (not now.seats or (is_shipped and set(was.seats) - set(now.seats))):
            return f"After this edit, {now.mode.name} could not start. {now.shortfall}"
    flawed = [face for face in before if unfinished(ruleset, face)]
    return _first_unfinished(ruleset, [face for face in after if face not in flawed])


def _first_unfinished(ruleset: Ruleset[Any], faces: Sequence[Face]) -> str:
    return next((f"{lack} “{face.title}” has none." for face in faces if (lack := unfinished(ruleset, face))), "")
