"""Choosing the judge for a move, or for a measurement."""

import time
from datetime import datetime
from functools import cache
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from heists.ai.judges import Judge
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.loading import ReaderLoader
from heists.ai.llm.judge import LlmJudge
from heists.ai.llm.questions import Ask
from heists.judging.asking import Asker, configured_model

# The rest of the time limit is for the built-in judge to take over.
_SHARE_FOR_THE_LLM = 0.9

_loader_for = cache(ReaderLoader)


def reader_loader() -> ReaderLoader:
    """This process's loader. The first call starts loading the embedding model, in the background."""
    return _loader_for(str(settings.HEISTS_EMBEDDINGS), settings.HEISTS_DATA_DIR / "cache")


def llm_enabled() -> bool:
    """Whether this server has an LLM for tables to use."""
    return bool(settings.HEISTS_LLM_MODEL)


def llm_seconds() -> float:
    return float(settings.HEISTS_LLM_TIMEOUT * _SHARE_FOR_THE_LLM)


def builtin_judge() -> Judge:
    return BuiltinJudge(reader_loader().reader)


def asker_for(*, game_id: UUID, user_id: int | None, owed_since: datetime | None = None) -> Ask:
    """The way to the LLM for one AI move. `user_id` is whose allowance pays for it.

    The time limit runs from `owed_since`, so that time spent in a queue behind slow calls counts against it.
    """
    waited = (timezone.now() - owed_since).total_seconds() if owed_since else 0.0
    return Asker(game_id, user_id, time.monotonic() + llm_seconds() - waited)


def judge_to_measure(*, llm: bool) -> Judge:
    """A judge with no dice and no allowance, once the embedding model is ready."""
    builtin = BuiltinJudge(reader_loader().wait(), dice=False)
    if not llm:
        return builtin
    model = configured_model()
    return LlmJudge(lambda question: model.ask(question, seconds=llm_seconds()).answer, builtin)
