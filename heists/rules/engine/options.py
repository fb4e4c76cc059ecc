"""The options that a host may set for a table."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from heists.rules.engine.errors import BadOptionsError

OptionValue: TypeAlias = str | bool | int | list[int] | None
Options: TypeAlias = dict[str, OptionValue]


class Option(Struct, frozen=True, kw_only=True):
    """A `seat` is a seat number and `seats` a list of them. An option whose default is null may be set to null.

    `labels` has plain words for each of `choices`, where the values themselves would not do.
    `when_spoken` lists the only values that go with spoken pitches, where the others would seat an AI to judge them.
    """

    key: str
    type: Literal["choice", "integer", "boolean", "seat", "seats"]
    default: OptionValue
    label: str
    help: str = ""
    choices: tuple[str, ...] | UnsetType = UNSET
    labels: tuple[str, ...] | UnsetType = UNSET
    min: int | UnsetType = UNSET
    max: int | UnsetType = UNSET
    when_spoken: tuple[str | int | None, ...] | UnsetType = UNSET

    def fault(self, value: object) -> str | None:
        """What is wrong with `value`, if anything."""
        if value is None and self.default is None:
            return None
        match self.type:
            case "choice":
                choices = self.choices or ()
                return None if value in choices else f"Choose one of: {', '.join(choices)}."
            case "boolean":
                return None if isinstance(value, bool) else "Give true or false."
            case "integer" | "seat":
                return None if self._in_range(value) else f"Give a whole number from {self.min} to {self.max}."
            case "seats":
                if isinstance(value, list) and all(map(self._in_range, value)) and len(set(value)) == len(value):
                    return None
                return f"Give a list of different seat numbers from {self.min} to {self.max}."

    def _in_range(self, value: object) -> bool:
        return type(value) is int and (self.min or 0) <= value <= (self.max or 0)


FIRST_SEAT = Option(
    key="first_seat",
    type="seat",
    default=None,
    label="Who goes first",
    help="Drawn at random when it is not set, or when nobody has that seat.",
    min=0,
    max=9,
)

BOT_LEVEL = Option(
    key="bot_level",
    type="choice",
    default="normal",
    label="AI level",
    help="How well AI rivals choose their cards and make their case.",
    choices=("easy", "normal", "hard"),
)

TYPED_OR_SPOKEN = Option(
    key="pitches",
    type="choice",
    default="typed",
    label="Pitches",
    help="In one room you can say them aloud, and nobody has to type.",
    choices=("typed", "spoken"),
    labels=("Typed", "Aloud"),
)


def is_spoken(options: Mapping[str, OptionValue]) -> bool:
    return options.get("pitches") == "spoken"


def resolve_options(offered: Iterable[Option], given: Mapping[str, OptionValue]) -> Options:
    """The host's choices with the defaults filled in."""
    known = {option.key: option for option in offered}
    errors = {
        key: fault
        for key, value in given.items()
        if (fault := known[key].fault(value) if key in known else "This mode has no such option.")
    }
    if errors:
        raise BadOptionsError("Some of the table's options are not valid.", errors)
    options = {key: given.get(key, option.default) for key, option in known.items()}
    for key, option in known.items():
        if is_spoken(options) and option.when_spoken and options[key] not in option.when_spoken:
            why = "An AI cannot hear, so it cannot judge pitches that are spoken."
            raise BadOptionsError(why, {"pitches": why, key: why})
    return options
