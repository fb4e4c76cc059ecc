"""One request to the model, which ends by its deadline whatever the server does."""

import asyncio
import json
import re
import textwrap
from dataclasses import dataclass, field
from typing import Any, Literal

import openai
import pydantic
from openai.types.chat import ParsedChatCompletion

from heists.ai.judges.questions import MAX_REMARK
from heists.ai.llm.questions import Answer, Failure, Question, Reply

OPENAI_URL = "https://api.openai.com/v1"
# Far more than an answer needs, because a reasoning model's hidden tokens count too.
_MOST_TOKENS = 2000
_NOT_TEXT = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Model:
    name: str
    base_url: str = OPENAI_URL
    api_key: str = field(default="", repr=False)

    def ask(self, question: Question, *, seconds: float) -> Reply:
        """The client's own timeout is for each read, which a server that trickles never trips. Cancelling does."""
        loop = asyncio.new_event_loop()
        try:
            return _read(loop.run_until_complete(asyncio.wait_for(self._request(question), seconds)), question)
        except TimeoutError:
            return Reply(failure="timeout", detail=f"No answer in {seconds:.1f} s.")
        except openai.APIStatusError as error:
            return Reply(failure=_failure_for(error.status_code), detail=f"HTTP {error.status_code}")
        except openai.APIConnectionError:
            return Reply(failure="unreachable")
        except openai.LengthFinishReasonError:
            return Reply(failure="cut_off", completion_tokens=_MOST_TOKENS)
        except openai.ContentFilterFinishReasonError:
            return Reply(failure="refusal")
        except (openai.OpenAIError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
            # The client does not check the envelope, so a page that is not a completion fails in any of these ways.
            return Reply(failure="nonsense", detail=type(error).__name__)
        finally:
            loop.run_until_complete(loop.shutdown_asyncgens())
            # Unlike `asyncio.run`, this does not wait for a name lookup that hangs.
            loop.close()

    async def _request(self, question: Question) -> ParsedChatCompletion[Any]:
        # Local servers need no key, but the client refuses an empty one.
        key = self.api_key or "none"
        async with openai.AsyncOpenAI(base_url=self.base_url, api_key=key, max_retries=0, timeout=None) as client:
            return await client.chat.completions.parse(
                model=self.name,
                messages=[
                    {"role": "system", "content": question.instructions},
                    {"role": "user", "content": json.dumps(question.data, ensure_ascii=False)},
                ],
                response_format=_schema(question),
                max_completion_tokens=_MOST_TOKENS,
                store=False,
            )


def _schema(question: Question) -> type[pydantic.BaseModel]:
    """Flat, and with nothing but enums, strings and booleans, which every server's structured output can hold to."""
    fields: dict[str, Any] = {
        name: (Literal[blank] if isinstance(blank, tuple) else blank, ...) for name, blank in question.blanks.items()
    }
    return pydantic.create_model(question.name, __config__=pydantic.ConfigDict(strict=True), **fields)


def _failure_for(status: int) -> Failure:
    return "rate_limited" if status == 429 else "server_error" if status >= 500 else "rejected"


def _read(completion: ParsedChatCompletion[Any], question: Question) -> Reply:
    usage, message = completion.usage, completion.choices[0].message
    tokens = (_count(usage.prompt_tokens), _count(usage.completion_tokens)) if usage else (0, 0)
    if message.parsed is None:
        return Reply(None, "refusal" if message.refusal else "nonsense", "", *tokens)
    answer: Answer = message.parsed.model_dump()
    for name, blank in question.blanks.items():
        if blank is str:
            answer[name] = words = _tidy(str(answer[name]))
            if not any(map(str.isalpha, words)):
                return Reply(None, "nonsense", "An answer had no words.", *tokens)
    return Reply(answer, None, "", *tokens)


def _count(tokens: object) -> int:
    return tokens if isinstance(tokens, int) and 0 <= tokens < 2**31 else 0


def _tidy(text: str) -> str:
    """One line that fits any form."""
    return textwrap.shorten(_NOT_TEXT.sub(" ", text), MAX_REMARK, placeholder="…")
