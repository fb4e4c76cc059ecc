"""A question for the model, and the only answers that it may give."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Blank: TypeAlias = tuple[str, ...] | type[str] | type[bool]
"""One of these labels, some words, or yes or no."""

Answer: TypeAlias = dict[str, str | bool]

Failure = Literal[
    "timeout", "unreachable", "rate_limited", "server_error", "rejected", "refusal", "cut_off", "nonsense"
]


@dataclass(frozen=True)
class Question:
    """`instructions` is ours alone. Whatever a player or a curator wrote is in `data`, which is sent as JSON."""

    name: str
    instructions: str
    data: dict[str, object]
    blanks: dict[str, Blank]


@dataclass(frozen=True)
class Reply:
    """What came of one request. `detail` never quotes the server, whose message may repeat the key or the prompt."""

    answer: Answer | None = None
    failure: Failure | None = None
    detail: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0
