"""The host chooses the parts."""

from typing import cast

from heists.rules.engine import BadOptionsError, Option, Options, Preset
from heists.rules.larceny.modes.from_parts import FromParts
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.parts.playing import FixOnEachCatch, OneFix, Plan, Playing
from heists.rules.larceny.parts.scoring import PointForEachCatch, PointForTheWinner, Scoring

PLAYS: dict[str, tuple[str, Playing, Scoring]] = {
    "each": ("A Fix on each Catch", FixOnEachCatch(), PointForEachCatch()),
    "one": ("One Fix for them all", OneFix(), PointForTheWinner()),
    "plan": ("A plan of 2 to 5 Fixes", Plan(), PointForTheWinner()),
}
"""By the value of the `play` option: its label, and the parts that it stands for."""

CHOICES = (
    Option(key="catches", type="integer", default=2, min=1, max=3, label="Catches", help="How many stand in the way."),
    Option(
        key="play",
        type="choice",
        default="each",
        choices=tuple(PLAYS),
        labels=tuple(label for label, *_ in PLAYS.values()),
        label="What you play",
    ),
    Option(
        key="score", type="boolean", default=True, label="A Score", help="Whether each round has a prize to go for."
    ),
    Option(key="hand", type="integer", default=7, min=3, max=10, label="Fixes in hand"),
    Option(
        key="aim",
        type="choice",
        default="best",
        choices=("best", "worst"),
        labels=("The best", "The worst"),
        label="What wins",
    ),
)

PRESETS = (
    Preset(
        "Triple Lock",
        "Three Catches, a Fix on each, and everyone votes.",
        {"catches": 3, "hand": 8, "chief": "crew"},
    ),
    Preset(
        "One Good Tool",
        "One Fix from a hand of five has to beat three Catches. Start talking.",
        {"catches": 3, "play": "one", "hand": 5},
    ),
    Preset(
        "Amateur Hour",
        "One Catch, and the table votes for the worst way past it.",
        {"catches": 1, "play": "one", "score": False, "aim": "worst", "chief": "crew"},
    ),
    Preset(
        "The Big One",
        "Ten cards in hand, and one grand plan for three Catches.",
        {"catches": 3, "play": "plan", "hand": 10},
    ),
)


class House(FromParts):
    presets = PRESETS

    def __init__(self) -> None:
        _, playing, scoring = PLAYS["each"]
        summary = "Make your own variant from a few plain choices, or start from one of ours."
        super().__init__(key="house", name="House Rules", summary=summary, minutes=20, playing=playing, scoring=scoring)
        self.options = (*CHOICES, *self.options)

    def check_options(self, given: Options) -> Options:
        options = super().check_options(given)
        if options["pitches"] == "off" and PLAYS[str(options["play"])][1].needs_pitch:
            why = "A plan has to be told, so it cannot be played with pitches off."
            raise BadOptionsError(why, {"pitches": why})
        return options

    def with_options(self, options: Options) -> FromParts:
        _, playing, scoring = PLAYS[str(options["play"])]
        chosen = FromParts(
            key=self.key,
            name=next((preset.name for preset in PRESETS if self._plays_as(preset, options)), self.name),
            summary=self.summary,
            minutes=self.minutes,
            deal=Deal(
                catches=cast(int, options["catches"]), score=bool(options["score"]), hand=cast(int, options["hand"])
            ),
            playing=playing,
            scoring=scoring,
            aim="worst" if options["aim"] == "worst" else "best",
        )
        return chosen.with_options(options)

    def _plays_as(self, preset: Preset, options: Options) -> bool:
        wanted = {choice.key: choice.default for choice in CHOICES} | preset.options
        return all(options[key] == value for key, value in wanted.items())
