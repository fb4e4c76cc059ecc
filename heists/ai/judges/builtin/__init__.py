"""The judge that needs no key: tags first, then a small store of common sense, then embeddings where there are any."""

from heists.ai.judges.builtin.judge import BuiltinJudge

__all__ = ["BuiltinJudge"]
