"""What the solo routes send. A Struct's name is its name in the schema, and its docstring is shown there."""

import datetime
from uuid import UUID

from msgspec import Struct

from heists.ai import cast
from heists.games.models import Status
from heists.rules.engine import Card


class CharacterView(Struct):
    """An AI that judges. A card with a tag that it `loves` wins a close call."""

    key: str
    name: str
    avatar: str
    blurb: str
    greeting: str
    loves: tuple[str, ...]

    @classmethod
    def of(cls, key: str) -> "CharacterView":
        who = cast.character(key)
        return cls(who.key, who.name, who.icon, who.blurb, who.greeting, who.loves)


class DailyView(Struct, kw_only=True):
    """One UTC day's heist. `share` and `points` are null until its game is finished. `streak` is as of today."""

    date: datetime.date
    chief: CharacterView
    game: UUID | None
    status: Status | None
    streak: int
    points: int | None
    share: str | None
    shown: bool


class JobView(Struct, kw_only=True):
    """`goals` says what earns each star, and `stars` is your best. `game` is a try that you have not finished.

    `lessons` is advice for a newcomer, by the phase in which it applies.
    """

    key: str
    ruleset: str
    mode: str
    chief: CharacterView
    title: str
    story: str
    twist: str
    goals: list[str]
    lessons: dict[str, str]
    open: bool
    stars: int
    game: UUID | None


class Briefing(Struct, kw_only=True):
    """Whom you are playing to, and the daily heist or job that this game is. `stars` is what this try has earned."""

    characters: list[CharacterView]
    daily: DailyView | None
    job: JobView | None
    stars: int


class HintView(Struct):
    """Advice for the question of this `step`, with the cards of yours that it names."""

    step: int
    lines: list[str]
    cards: list[Card]


class Remarked(Struct):
    name: str
    text: str


class JudgedPitch(Struct, kw_only=True):
    """A pitch or Plan, and what was said of it. `kept` is its id in your scrapbook, if it is there."""

    game: UUID
    entry: int
    place: int
    ruleset: str
    at: datetime.datetime
    name: str
    text: str
    cards: list[Card]
    against: list[Card]
    won: bool
    verdicts: list[Remarked]
    kept: int | None = None


class ShownPitch(Struct, kw_only=True):
    """A winning pitch from today's heist. `points` is its author's total."""

    name: str
    points: int
    text: str
    cards: list[Card]
    against: list[Card]
    verdicts: list[Remarked]


class RecordLine(Struct):
    """Your finished games of one ruleset, under one AI Chief or under none."""

    ruleset: str
    chief: CharacterView | None
    played: int
    won: int
