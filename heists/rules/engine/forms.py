"""Actions are forms, and a move is a filled form. Every filling that a form allows is legal."""

import re
from collections.abc import Mapping
from random import Random
from typing import Literal, TypeAlias, cast

from msgspec import Struct

from heists.rules.engine.errors import BadFillingError

Filling: TypeAlias = dict[str, str | list[str]]
JudgeName: TypeAlias = Literal["builtin", "llm"]

_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")


class Choice(Struct, frozen=True):
    value: str
    label: str


class ChoiceField(Struct, frozen=True, tag="choice"):
    """Takes an ordered list of `min` to `max` distinct values."""

    name: str
    label: str
    options: list[Choice]
    min: int
    max: int

    def fault(self, value: object) -> str | None:
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            return "Give a list of the offered values."
        if not self.min <= len(value) <= self.max:
            return f"Choose {self.min}." if self.min == self.max else f"Choose {self.min} to {self.max}."
        if len(set(value)) < len(value):
            return "Choose each value only once."
        if not {option.value for option in self.options}.issuperset(value):
            return "Choose only among the offered values."
        return None


class TextField(Struct, frozen=True, tag="text"):
    """Takes a string of `min` to `max` characters."""

    name: str
    label: str
    min: int
    max: int

    def fault(self, value: object) -> str | None:
        if not isinstance(value, str):
            return "Give a string."
        if not self.min <= len(value) <= self.max:
            return f"Write {self.min} to {self.max} characters."
        if _NOT_TEXT.search(value):
            return "Text cannot hold a NUL or a lone surrogate."
        return None


class Action(Struct, frozen=True):
    """Something that a seat may do now. The game does not wait for an `optional` one."""

    name: str
    label: str
    optional: bool
    fields: list[ChoiceField | TextField]

    def check(self, filling: Mapping[str, object]) -> None:
        names = {field.name for field in self.fields}
        errors = {name: "This action has no such field." for name in filling if name not in names}
        for field in self.fields:
            if field.name not in filling:
                if field.min:
                    errors[field.name] = "This field is required."
            elif fault := field.fault(filling[field.name]):
                errors[field.name] = fault
        if errors:
            raise BadFillingError("Some of the move's fields are not filled in as offered.", errors)


class Move(Struct, frozen=True):
    """A seat's filled form. Only the server sets the rest: which AI `judge` ruled, and who the `author` is."""

    seat: int
    action: str
    fields: Filling = {}
    judge: JudgeName | None = None
    author: int | None = None

    def many(self, name: str) -> list[str]:
        return list(self.fields.get(name, ()))

    def one(self, name: str) -> str:
        return self.fields[name][0]

    def text(self, name: str) -> str:
        return cast(str, self.fields.get(name, "")).strip()


def fill_at_random(action: Action, rng: Random, text: str = "I improvise.") -> Filling:
    """A legal filling by someone who knows no rules. Text that may be left out is left out."""
    filling: Filling = {}
    for field in action.fields:
        if isinstance(field, ChoiceField):
            chosen = rng.sample(field.options, rng.randint(field.min, field.max))
            filling[field.name] = [option.value for option in chosen]
        elif field.min:
            filling[field.name] = text[: field.max].ljust(field.min, ".")
    return filling
