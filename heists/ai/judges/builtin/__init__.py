"""The judge that needs no key. A trained reader weighs the words; tags and common sense weigh the cards."""

from heists.ai.judges.builtin.judge import BuiltinJudge

__all__ = ["BuiltinJudge"]
