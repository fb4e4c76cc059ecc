"""Trying the LLM as a game would, and saying what is wrong."""

import time
from dataclasses import dataclass

from django.conf import settings

from heists.ai.cast import CHIEFS
from heists.ai.judges import Contest, Play, Speaker
from heists.ai.llm import prompts
from heists.ai.llm.errors import blames_the_key, blames_the_model
from heists.ai.llm.questions import Failure, Reply
from heists.judging import ledger
from heists.judging.asking import configured_model
from heists.judging.services import llm_seconds
from heists.rules.engine import Face

# A round of the usual solo game: two Catches, and four players' Fixes for each.
_ROUND = {
    "Garden Wall": {
        "Ladder": "I lean it on the wall and climb over.",
        "Spoon": "Tunnel under. See you in spring.",
        "Trampoline": "one good bounce and im in the roses",
        "Top Hat": "",
    },
    "Guard Dog": {
        "Sausages": "I throw them over the hedge and walk in.",
        "Trombone": "A lullaby, as loud as I can.",
        "Postman's Uniform": "He chases me, and the others stroll past.",
        "Umbrella": "I hide behind it.",
    },
}

_ADVICE: dict[Failure, str] = {
    "timeout": "The model did not answer in time. Raise HEISTS_LLM_TIMEOUT, or choose a quicker model. "
    "A local one may still be loading: `heists serve` waits for that, and this check does not.",
    "unreachable": "Nothing answers at OPENAI_BASE_URL. Check the address, and that the server is running.",
    "rate_limited": "The service is limiting this key. Wait, or raise its quota.",
    "no_credit": "The account of OPENAI_API_KEY has no credit or quota left. Check its billing.",
    "server_error": "The server failed. Its own log should say why.",
    "rejected": "The server rejected the request, in every dialect that was worth a try.",
    "refusal": "The model refused a harmless question. Choose another in HEISTS_LLM_MODEL.",
    "cut_off": "The model ran out of tokens. Raise HEISTS_LLM_MAX_TOKENS, or lower HEISTS_LLM_EFFORT.",
    "nonsense": "The answer was no ruling. Choose a model with structured output in HEISTS_LLM_MODEL.",
}
_BAD_KEY = "The server did not accept OPENAI_API_KEY, or needs one."
_BAD_MODEL = "The server does not offer the model in HEISTS_LLM_MODEL."
_BAD_PATH = "There is no chat service at OPENAI_BASE_URL. Most such addresses end in /v1."


@dataclass(frozen=True)
class Trial:
    reply: Reply
    seconds: float
    dialect: str

    @property
    def advice(self) -> str | None:
        reply = self.reply
        if reply.status == 200:
            return _BAD_PATH
        if reply.failure != "rejected":
            return _ADVICE[reply.failure] if reply.failure else None
        where = "" if settings.OPENAI_BASE_URL else " OPENAI_BASE_URL is not set, so the server is OpenAI's."
        if blames_the_model(reply):
            return _BAD_MODEL + where
        if blames_the_key(reply):
            return _BAD_KEY + where
        if reply.status == 403:
            return "The server forbids this request to OPENAI_API_KEY."
        return _BAD_PATH if reply.status in (404, 405) else _ADVICE["rejected"]


def try_the_model() -> Trial:
    contests = [
        Contest(
            entries=tuple(Play((Face("fix", fix),), pitch) for fix, pitch in pitches.items()),
            obstacles=(Face("catch", catch),),
        )
        for catch, pitches in _ROUND.items()
    ]
    question = prompts.pick(contests, [range(len(one.entries)) for one in contests], Speaker(CHIEFS[0], seed=0))
    model = configured_model()
    began = time.monotonic()
    reply = model.ask(question, seconds=llm_seconds())
    return Trial(reply, time.monotonic() - began, str(model.dialect))


def why_no_table_would_ask() -> str | None:
    try:
        ledger.check_any_table_may_call()
    except ledger.SpentError as spent:
        return str(spent)
    rest = ledger.rest()
    return f"{rest.reason} Games will try again in {rest.seconds:.0f} s." if rest else None
