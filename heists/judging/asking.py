"""Putting a table's question to the LLM, within its deadline and its allowances."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING
from uuid import UUID

from django.conf import settings
from django.core.cache import cache as leases
from django.db import connection

from heists.ai.llm.questions import Answer, Question, Reply
from heists.judging import ledger
from heists.judging.models import Outcome

if TYPE_CHECKING:
    from heists.ai.llm.client import Model

logger = logging.getLogger(__name__)

LOADING_SECONDS = 300
_WARMING = "llm:warming"
_READY = Question("warm_up", "Say whether you are ready.", "", {}, {"ready": bool})


def configured_model() -> "Model":
    """The same one each time, since it remembers its server's dialect."""
    return _model(
        settings.HEISTS_LLM_MODEL,
        settings.OPENAI_BASE_URL,
        settings.OPENAI_API_KEY,
        settings.HEISTS_LLM_EFFORT,
        settings.HEISTS_LLM_MAX_TOKENS,
    )


@cache
def _model(name: str, url: str, key: str, effort: str, tokens: int) -> "Model":
    # Importing openai takes a second and 40 MB, which a server with no LLM need not spend.
    from heists.ai.llm.client import Model
    from heists.ai.llm.endpoint import OPENAI_URL, Endpoint

    return Model(Endpoint(name, url or OPENAI_URL, key), effort=None if effort == "auto" else effort, tokens=tokens)


@dataclass(frozen=True)
class Asker:
    """`deadline` is on the monotonic clock."""

    game_id: UUID
    user_id: int | None
    deadline: float

    def __call__(self, question: Question) -> Answer | None:
        spender = ledger.Spender(self.game_id, self.user_id)
        rest = ledger.rest()
        # A short rest that the server asked for is waited out, if that leaves most of the time for the answer.
        if rest and not (rest.asked_for and rest.seconds < self._seconds_left() / 2):
            ledger.note_unsent(spender=spender, question=question.name, outcome=Outcome.RESTING, detail=rest.reason)
            return None
        if self._seconds_left() <= 0:
            ledger.note_unsent(spender=spender, question=question.name, outcome=Outcome.LATE)
            return None
        if rest:
            time.sleep(rest.seconds)
        reply = _ask(question, spender, seconds=self._seconds_left())
        if reply and reply.failure == "timeout":
            # An idle model is unloaded, and giving up on it stops the loading that the next call needs.
            warm_up_in_background()
        return reply.answer if reply else None

    def _seconds_left(self) -> float:
        return self.deadline - time.monotonic()


def warm_up() -> None:
    """Have a local server load its model, with all the time that this takes."""
    if configured_model().endpoint.is_local and leases.add(_WARMING, True, LOADING_SECONDS):
        reply = _ask(_READY, ledger.Spender(), seconds=LOADING_SECONDS)
        if reply is None or reply.failure:
            # The model's server may only be starting later than this one.
            leases.delete(_WARMING)


def warm_up_in_background() -> None:
    def run() -> None:
        try:
            warm_up()
        except Exception:
            logger.exception("The LLM could not be warmed up.")
        finally:
            connection.close()

    # Not a task: a worker that is stopping would wait for it.
    threading.Thread(target=run, name="llm-warm-up", daemon=True).start()


def _ask(question: Question, spender: ledger.Spender, *, seconds: float) -> Reply | None:
    try:
        reply = configured_model().ask(question, seconds=seconds, meter=partial(_recorded, question, spender))
    except ledger.SpentError as spent:
        if ledger.note_unsent(spender=spender, question=question.name, outcome=spent.outcome, detail=str(spent)):
            logger.warning("The built-in judge rules: %s", spent)
        return None
    if reply.failure:
        logger.warning("An LLM call failed: %s. %s", reply.failure, reply.detail)
    return reply


def _recorded(question: Question, spender: ledger.Spender, request: Callable[[], Reply]) -> Reply:
    call = ledger.open_call(spender=spender, question=question.name)
    began = time.monotonic()
    reply = request()
    ledger.close_call(call=call, reply=reply, seconds=time.monotonic() - began)
    return reply
