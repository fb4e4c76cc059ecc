"""Getting an answer from the model in time, in whichever dialect its server turns out to speak."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from heists.ai.llm.dialects import THINKING_TOKENS, USUAL_TOKENS, Dialect
from heists.ai.llm.endpoint import Endpoint
from heists.ai.llm.errors import blames_the_key, blames_the_model
from heists.ai.llm.questions import Question, Reply

Meter: TypeAlias = Callable[[Callable[[], Reply]], Reply]
"""Makes one request, and may count it."""

PAUSE_SECONDS = 0.5
_PASSING = ("unreachable", "rate_limited", "server_error")
_REFUSED = (400, 422)


class Model:
    """`effort` and `tokens` are the operator's choice. Without them the model thinks as little as it will."""

    def __init__(self, endpoint: Endpoint, *, effort: str | None = None, tokens: int | None = None) -> None:
        self.endpoint = endpoint
        self.dialect = Dialect(effort=effort or "none", tokens=tokens or USUAL_TOKENS)
        """The last that the server accepted, or else the first to try."""
        self._most_tokens = tokens or THINKING_TOKENS
        self._has_answered = False

    def ask(self, question: Question, *, seconds: float, meter: Meter = lambda request: request()) -> Reply:
        """A passing fault is tried once more. Each change of dialect gives something up, so those end too."""
        deadline = time.monotonic() + seconds
        dialect, may_retry = self.dialect, True

        def request(tried: Dialect) -> Reply:
            nonlocal dialect
            reply = self.endpoint.send(tried.request(question), question, seconds=deadline - time.monotonic())
            dialect = self._to_try_after(reply, tried)
            if reply.status is not None:
                return reply if dialect == tried else replace(reply, failure="dialect")
            # Only what the server took is remembered, so one odd refusal cannot spoil every later request.
            if reply.failure != "unreachable":
                self.dialect = dialect
            self._has_answered |= reply.answer is not None
            return reply

        while True:
            tried = dialect
            reply = meter(partial(request, tried))
            if dialect != tried:
                continue
            pause = PAUSE_SECONDS if reply.retry_after is None else reply.retry_after
            if not (may_retry and reply.failure in _PASSING and time.monotonic() + pause + PAUSE_SECONDS < deadline):
                return reply
            may_retry = False
            time.sleep(pause)

    def _to_try_after(self, reply: Reply, tried: Dialect) -> Dialect:
        if reply.still_thinking:
            return replace(tried, tokens=self._most_tokens)
        if reply.failure != "rejected" or reply.status not in _REFUSED:
            return tried
        if blames_the_key(reply) or blames_the_model(reply):
            return tried
        named = tried.after(reply.detail)
        return named if named != tried or self._has_answered else tried.plainer()
