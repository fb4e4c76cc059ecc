"""Putting a table's question to the LLM, within its deadline and its allowances."""

import logging
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING
from uuid import UUID

from django.conf import settings

from heists.ai.llm.questions import Answer, Question
from heists.judging import ledger

if TYPE_CHECKING:
    from heists.ai.llm.client import Model

logger = logging.getLogger(__name__)

_WORTH_A_RETRY = ("unreachable", "rate_limited", "server_error")
_RETRY_AFTER_SECONDS = 0.5


def configured_model() -> "Model":
    # Importing openai takes a second and 40 MB, which a server with no LLM need not spend.
    from heists.ai.llm.client import OPENAI_URL, Model

    return Model(settings.HEISTS_LLM_MODEL, settings.OPENAI_BASE_URL or OPENAI_URL, settings.OPENAI_API_KEY)


@dataclass(frozen=True)
class Asker:
    """`deadline` is on the monotonic clock."""

    game_id: UUID
    user_id: int | None
    deadline: float

    def __call__(self, question: Question) -> Answer | None:
        model = configured_model()
        for may_retry in (True, False):
            if self._seconds_left() <= 0 or ledger.is_resting():
                break
            call = ledger.open_call(game_id=self.game_id, user_id=self.user_id, question=question.name)
            if call is None:
                break
            began = time.monotonic()
            reply = model.ask(question, seconds=self._seconds_left())
            ledger.close_call(call=call, reply=reply, seconds=time.monotonic() - began)
            if reply.failure is None:
                return reply.answer
            logger.warning("An LLM call failed: %s. %s", reply.failure, reply.detail)
            if not (may_retry and reply.failure in _WORTH_A_RETRY and self._seconds_left() > 2 * _RETRY_AFTER_SECONDS):
                break
            time.sleep(_RETRY_AFTER_SECONDS)
        return None

    def _seconds_left(self) -> float:
        return self.deadline - time.monotonic()
