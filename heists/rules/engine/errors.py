"""The ways in which the rules say no. A refusal changes nothing."""

from collections.abc import Mapping
from typing import ClassVar


class RefusalError(Exception):
    """A stable `code` for programs, a `detail` for players, and what is wrong with each field."""

    code: ClassVar[str]

    def __init__(self, detail: str, errors: Mapping[str, str] | None = None) -> None:
        super().__init__(detail)
        self.detail = detail
        self.errors = dict(errors or {})


class ActionNotAvailableError(RefusalError):
    code = "action_not_available"


class BadFillingError(RefusalError):
    code = "bad_filling"


class BadOptionsError(RefusalError):
    code = "bad_options"


class TooFewSeatsError(RefusalError):
    code = "too_few_seats"


class TableFullError(RefusalError):
    code = "table_full"


class DeckTooSmallError(RefusalError):
    code = "deck_too_small"
