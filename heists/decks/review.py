"""A look over a whole deck: at which tables it can be tried, and which cards need a second look."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from heists.decks import icons
from heists.decks.cells import keyword, unfinished
from heists.decks.models import Card, Deck
from heists.decks.playable import coverage
from heists.decks.selectors import combined_faces
from heists.rules.engine import Column, Face, Mode
from heists.rules.engine.columns import APPROACHES, NATURES, OBSTACLE_COLUMNS, SIDE_EFFECTS, TOOL_COLUMNS


@dataclass(frozen=True, slots=True)
class Trial:
    """A solo table at which a deck's maker can try it."""

    mode: Mode[Any]
    bots: int
    decks: list[Deck]


@dataclass(frozen=True, slots=True)
class Finding:
    title: str
    advice: str
    groups: list[list[Card]]


def suggested_tags(columns: Sequence[Column]) -> tuple[str, ...]:
    """The tags that the built-in judge understands on a card with these columns."""
    if _is_tool(columns):
        return APPROACHES + SIDE_EFFECTS
    return NATURES if _is_obstacle(columns) else ()


def _is_tool(columns: Sequence[Column]) -> bool:
    return set(TOOL_COLUMNS) <= set(columns)


def _is_obstacle(columns: Sequence[Column]) -> bool:
    return {column.name for column in OBSTACLE_COLUMNS} <= {column.name for column in columns}


def trials(deck: Deck) -> list[Trial]:
    """The smallest table of each mode. Where the deck is too small for it, the shipped cards are mixed in."""
    if deck.status == Deck.Status.RETIRED or not deck.cards.exists():
        return []
    choices = [[deck]]
    if deck.rules.combines_decks:
        shipped = Deck.objects.filter(ruleset=deck.ruleset, shipped=True, status=Deck.Status.PUBLISHED)
        choices += [[deck, other] for other in shipped if other != deck]
    found: dict[str, Trial] = {}
    for decks in choices:
        for served in coverage(deck.rules, combined_faces(decks)):
            if served.seats:
                found.setdefault(served.mode.key, Trial(served.mode, served.seats[0] - 1, decks))
    return [found[key] for key in deck.rules.modes if key in found]


def findings(deck: Deck, cards: Sequence[Card]) -> list[Finding]:
    """Only those that found something. Only the first kind keeps a deck from being published."""
    kinds = deck.rules.kinds
    tools = {kind for kind, columns in kinds.items() if _is_tool(columns)}
    obstacles = {kind for kind, columns in kinds.items() if _is_obstacle(columns)}
    known = {kind: set(suggested_tags(columns)) for kind, columns in kinds.items()}

    def each(test: Callable[[Face], object]) -> list[list[Card]]:
        return [[card] for card in cards if test(card.face)]

    found = [
        Finding(
            "Missing types",
            "These can fill no role in a Plan. Give each a type, or the deck cannot be published.",
            each(lambda face: unfinished(deck.rules, face)),
        ),
        Finding(
            "Possible duplicates",
            "These have nearly the same title, or the same text.",
            list(_duplicates(cards)),
        ),
        Finding(
            "Missing tags",
            f"The built-in judge can only guess what these are good for. Tag each with two or three of: "
            f"{', '.join(APPROACHES)}.",
            each(lambda face: face.kind in tools and not set(face.tags) & set(APPROACHES)),
        ),
        Finding(
            "Missing weaknesses",
            "The built-in judge can only guess what beats these. Fill in “weak”.",
            each(lambda face: face.kind in obstacles and not face.traits.keys() & {"weak", "forbids"}),
        ),
        Finding(
            "Tags that the judge does not know",
            "Players see these tags, and the built-in judge passes over them. Look for a typo.",
            each(lambda face: known[face.kind] and set(face.tags) - known[face.kind]),
        ),
        Finding(
            "Unknown icons",
            "There is no icon of that name, so players see the bare shape.",
            each(lambda face: icons.is_unknown(face.icon)),
        ),
    ]
    return [finding for finding in found if finding.groups]


def _duplicates(cards: Sequence[Card]) -> Iterator[list[Card]]:
    alike: dict[tuple[str, str], list[Card]] = defaultdict(list)
    for card in cards:
        bare = keyword(re.sub(r"^(an?|the)\s+", "", card.title, flags=re.IGNORECASE)).removesuffix("s")
        alike["title", bare or card.title].append(card)
        if card.text:
            alike["text", card.text.casefold()].append(card)
    groups = {tuple(card.pk for card in group): group for group in alike.values() if len(group) > 1}
    yield from groups.values()
