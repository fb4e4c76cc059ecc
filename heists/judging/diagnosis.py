"""Trying the LLM's settings, and saying what is wrong with them."""

from django.conf import settings

from heists.ai.cast import CHIEFS
from heists.ai.judges import Attempt, Play, Speaker
from heists.ai.llm import prompts
from heists.ai.llm.questions import Reply
from heists.judging.asking import configured_model
from heists.rules.engine import Face

_TRIAL = Attempt(
    play=Play((Face("gear", "Ladder"),), "I lean it on the wall and climb over."),
    obstacles=(Face("room", "Garden Wall"),),
)

_ADVICE = {
    "timeout": "The model did not answer in time. Raise HEISTS_LLM_TIMEOUT, or choose a quicker model.",
    "unreachable": "Nothing answers at OPENAI_BASE_URL. Check the address, and that the server is running.",
    "rate_limited": "The service is limiting this key. Check its quota and its billing.",
    "server_error": "The server failed. Its own log should say why.",
    "rejected": "The server rejected the request. The model must support structured output with a JSON schema.",
    "refusal": "The model refused a harmless question. Choose another in HEISTS_LLM_MODEL.",
    "cut_off": "The model ran out of tokens before it finished. Choose another in HEISTS_LLM_MODEL.",
    "nonsense": "The answer did not fit the schema. Check OPENAI_BASE_URL, and that the model has structured output.",
}
_ADVICE_BY_STATUS = {
    "HTTP 401": "The server did not accept OPENAI_API_KEY, or needs one.",
    "HTTP 403": "OPENAI_API_KEY may not use this model.",
    "HTTP 404": "The server has no such model or path. Check HEISTS_LLM_MODEL, and that OPENAI_BASE_URL ends in /v1.",
}


def try_the_model() -> Reply:
    return configured_model().ask(prompts.rule(_TRIAL, Speaker(CHIEFS[0], seed=0)), seconds=settings.HEISTS_LLM_TIMEOUT)


def advice_on(reply: Reply) -> str | None:
    return _ADVICE_BY_STATUS.get(reply.detail, _ADVICE[reply.failure]) if reply.failure else None
