import logging
import re
from typing import Any

from heists.core import disk, text

_SECRETS = [
    (re.compile(r"(://[^/\s:@]*:)[^/\s]+@"), r"\1***@"),
    (re.compile(r"(Bearer )[\w.~+/=-]+", re.IGNORECASE), r"\1***"),
    (re.compile(r"\bsk-[\w*-]{8,}"), "sk-***"),
    (re.compile(r"(/(?:invites|join|watch|tv|replays?|unsubscribe|reset)/)[\w%:.=-]+"), r"\1***"),
    (re.compile(r"([?&](?:token|code|key)=)[^&\s]+"), r"\1***"),
]


class RedactingFormatter(logging.Formatter):
    """Masks passwords in URLs, tokens, keys and the codes in links, also inside other libraries' tracebacks.

    What a player typed can neither steer the terminal nor pose as a line of its own.
    """

    def format(self, record: logging.LogRecord) -> str:
        line = text.printable(super().format(record), lines=True)
        for pattern, mask in _SECRETS:
            line = pattern.sub(mask, line)
        return line

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802 (logging's name)
        return text.printable(super().formatMessage(record))

    def formatException(self, exc_info: Any) -> str:  # noqa: N802 (logging's name)
        return "The disk is full." if disk.is_full(exc_info[1]) else super().formatException(exc_info)
