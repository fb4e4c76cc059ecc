"""What a server means by an error."""

import json
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

from heists.ai.llm.questions import Failure, Reply

LONGEST_WAIT = 3600

_NO_CREDIT = re.compile(r"insufficient[_ ](quota|balance|credits)|credit balance", re.IGNORECASE)
_FILTERED = re.compile(r"content_filter|content_policy|invalid_prompt")
_THE_KEY = re.compile(r"api.?key|subscription key", re.IGNORECASE)
_THE_MODEL = re.compile(r"\bmodel|deployment|no endpoints", re.IGNORECASE)
_MISSING = re.compile(r"not.?found|not exist|(invalid|unknown|no such|not a valid) model|decommission", re.IGNORECASE)
# Where servers put their words. Their other fields may repeat the request.
_TELLING = ("error", "message", "detail", "loc", "msg", "param", "code", "metadata", "raw")


def failure_for(status: int, body: str) -> Failure:
    if status == 402 or _NO_CREDIT.search(body):
        return "no_credit"
    if status == 429:
        return "rate_limited"
    if status == 408 or status >= 500:
        return "server_error"
    if "json_validate_failed" in body:
        return "nonsense"
    return "refusal" if _FILTERED.search(message_in(body)) else "rejected"


def blames_the_key(reply: Reply) -> bool:
    """Servers disagree on the status for a wrong key or model, so their words count too."""
    return reply.status == 401 or bool(_THE_KEY.search(reply.detail))


def blames_the_model(reply: Reply) -> bool:
    return bool(_THE_MODEL.search(reply.detail) and (reply.status == 404 or _MISSING.search(reply.detail)))


def message_in(body: str) -> str:
    """The server's own words, from any of the shapes that an error comes in."""
    try:
        return _words(json.loads(body))
    except (ValueError, RecursionError):
        return re.sub(r"<[^<>]*>", " ", body)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The header holds seconds or a date."""
    given = headers.get("retry-after", "")
    try:
        is_date = ":" in given
        seconds = parsedate_to_datetime(given).timestamp() - time.time() if is_date else float(given)
    except (ValueError, OverflowError):
        return None
    return min(max(0.0, seconds), LONGEST_WAIT)


def _words(value: object) -> str:
    match value:
        case str():
            return value
        case dict():
            return _words([value.get(key) for key in _TELLING])
        case list():
            return " ".join(dict.fromkeys(filter(None, map(_words, value))))
    return ""
