"""A question for the model, and the only answers that it may give."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias


class Aside:
    """Marks words that a ruling can do without."""


Blank: TypeAlias = tuple[str, ...] | type[str] | type[Aside] | type[bool]
"""One of these labels, some words, or yes or no."""

Answer: TypeAlias = dict[str, str | bool]

Failure = Literal[
    "timeout",
    "unreachable",
    "rate_limited",
    "no_credit",
    "server_error",
    "rejected",
    "dialect",
    "refusal",
    "cut_off",
    "nonsense",
]

TYPED = ("pitch", "argument", "how", "table_talk")
"""The keys under which a question's data holds what players wrote."""


@dataclass(frozen=True)
class Question:
    """`instructions` and `voice` are ours alone. Whatever a player or a curator wrote is in `data`, sent as JSON."""

    name: str
    instructions: str
    voice: str
    data: dict[str, object]
    blanks: dict[str, Blank]
    face_up: bool = False
    """It shows only cards that the whole table can see, so one call may answer it for several seats."""

    @property
    def schema(self) -> dict[str, object]:
        """Flat, and with nothing but enums, strings and booleans, which every structured output can hold to."""
        properties = {
            name: {"type": "boolean" if blank is bool else "string"}
            | ({"enum": list(blank)} if isinstance(blank, tuple) else {})
            for name, blank in self.blanks.items()
        }
        return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}

    def texts(self, *keys: str) -> list[str]:
        """The data's texts under these keys at any depth, or all of them."""
        return [text for key, text in _texts("", self.data) if key in keys or not keys]


Ask: TypeAlias = Callable[[Question], Answer | None]
"""Gives an answer that fits the question's blanks, or None."""


@dataclass(frozen=True, kw_only=True)
class Reply:
    """What came of one request. `detail` may be stored and shown: it holds no secret and no player's words."""

    answer: Answer | None = None
    failure: Failure | None = None
    detail: str = ""
    status: int | None = None
    retry_after: float | None = None
    """How many seconds the server asked to be left alone."""
    still_thinking: bool = False
    """The model was cut off before it began its answer."""
    prompt_tokens: int = 0
    completion_tokens: int = 0


def _texts(key: str, value: object) -> Iterator[tuple[str, str]]:
    match value:
        case str():
            yield key, value
        case dict():
            for inner, part in value.items():
                yield from _texts(inner, part)
        case list() | tuple():
            for part in value:
                yield from _texts(key, part)
