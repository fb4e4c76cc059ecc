import logging
import re

_SECRETS = [
    (re.compile(r"(://[^/\s:@]*:)[^/\s]+@"), r"\1***@"),
    (re.compile(r"(Bearer )[\w.~+/=-]+", re.IGNORECASE), r"\1***"),
    (re.compile(r"\bsk-[\w*-]{8,}"), "sk-***"),
    (re.compile(r"(/(?:invites|join|watch|tv|replays?|unsubscribe|reset)/)[\w%:.=-]+"), r"\1***"),
    (re.compile(r"([?&](?:token|code|key)=)[^&\s]+"), r"\1***"),
]


class RedactingFormatter(logging.Formatter):
    """Masks passwords in URLs, tokens, keys and the codes in links, also inside other libraries' tracebacks."""

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for pattern, mask in _SECRETS:
            line = pattern.sub(mask, line)
        return line
