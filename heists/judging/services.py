from functools import cache
from uuid import UUID

from django.conf import settings

from heists.ai.judges import Judge
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.loading import ReaderLoader

_loader_for = cache(ReaderLoader)


def reader_loader() -> ReaderLoader:
    """This process's loader. The first call starts loading the embedding model, in the background."""
    return _loader_for(str(settings.HEISTS_EMBEDDINGS), settings.HEISTS_DATA_DIR / "cache")


def llm_enabled() -> bool:
    """Whether this server has an LLM for tables to use."""
    return bool(settings.HEISTS_LLM_MODEL)


def judge_for(*, game_id: UUID, user_id: int | None, use_llm: bool) -> Judge:
    """The judge for one AI move. `user_id` is whose allowance pays for it, and `use_llm` is the table's switch."""
    return BuiltinJudge(reader_loader().reader)
