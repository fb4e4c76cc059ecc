"""One request to the model's server, which ends by its deadline whatever the server does."""

import asyncio
import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import msgspec
import openai

from heists.ai.llm import answers, errors
from heists.ai.llm.questions import Question, Reply
from heists.ai.llm.quoting import without_quotations

OPENAI_URL = "https://api.openai.com/v1"

_LONGEST_DETAIL = 500
# A key that is shown in part, as in "sk-ab***yz" or "****wxyz", or anything else that looks like one.
_LIKE_A_KEY = r"[\w-]*\*{3,}[\w-]*|\bsk-[\w-]+|(?<=Bearer )\S+|(?<=Basic )[\w+/=]{12,}"


@dataclass(frozen=True)
class Endpoint:
    model: str
    url: str = field(default=OPENAI_URL, repr=False)
    key: str = field(default="", repr=False)

    @property
    def is_local(self) -> bool:
        """On this machine or its own network, where a model is loaded when it is first asked for."""
        host = urlsplit(self.url).hostname or ""
        try:
            return not ipaddress.ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith((".local", ".localhost", ".internal", ".lan", ".home.arpa"))

    def send(self, request: dict[str, Any], question: Question, *, seconds: float) -> Reply:
        """The client's own timeout is for each read, which a server that trickles never trips. Cancelling does."""
        if not (self.key.isascii() and self.key.isprintable()):
            return Reply(failure="rejected", detail="The API key holds a character that cannot be sent.")
        loop = asyncio.new_event_loop()
        try:
            return self._read(loop.run_until_complete(asyncio.wait_for(self._post(request), seconds)), question)
        except TimeoutError:
            return Reply(failure="timeout", detail=f"No answer in {max(seconds, 0):.1f} s.")
        except openai.APIStatusError as error:
            return self._failed(error.status_code, error.response.text, error.response.headers, question)
        except openai.OpenAIError as error:
            return Reply(failure="unreachable", detail=self._safe(str(error.__cause__ or error), question))
        finally:
            loop.run_until_complete(loop.shutdown_asyncgens())
            # Unlike `asyncio.run`, this does not wait for a name lookup that hangs.
            loop.close()

    async def _post(self, request: dict[str, Any]) -> str:
        address = urlsplit(self.url)
        query = dict(parse_qsl(address.query))
        # Providers' consoles show the whole address, and people paste it.
        path = address.path.rstrip("/").removesuffix("/chat/completions")
        async with openai.AsyncOpenAI(
            base_url=address._replace(path=path, query="", fragment="").geturl(),
            default_query=query,
            # Local servers need no key, but the client refuses an empty one.
            api_key=self.key or "none",
            # Azure's dated API looks for the key in a header of its own.
            default_headers={"api-key": self.key} if self.key and "api-version" in query else None,
            max_retries=0,
            timeout=None,
        ) as client:
            response = await client.chat.completions.with_raw_response.create(model=self.model, **request)
            return str(response.text)

    def _read(self, body: str, question: Question) -> Reply:
        try:
            completion = msgspec.json.decode(body, type=answers.Completion)
        except (msgspec.DecodeError, RecursionError):
            return Reply(failure="nonsense", detail="The reply is not a chat completion.", status=200)
        if error := completion.error or next((choice.error for choice in completion.choices or ()), None):
            code = error.get("code") if isinstance(error, dict) else None
            # Without a code, it is what LM Studio says of a path that it does not serve.
            status = code if isinstance(code, int) else 502 if isinstance(error, dict) else 404
            return self._failed(status, msgspec.json.encode(error).decode(), {}, question)
        return answers.read(completion, question)

    def _failed(self, status: int, body: str, headers: Mapping[str, str], question: Question) -> Reply:
        return Reply(
            failure=errors.failure_for(status, body),
            detail=self._safe(f"HTTP {status}: {errors.message_in(body)}", question).rstrip(":"),
            status=status,
            retry_after=errors.retry_after(headers),
        )

    def _safe(self, message: str, question: Question) -> str:
        """A server's message may repeat the key or the prompt."""
        address = urlsplit(self.url)
        in_query = (value for name, value in parse_qsl(address.query) if name != "api-version")
        secrets = filter(None, (self.key, address.password, unquote(address.password or ""), *in_query))
        # A placeholder such as "ollama" or "x" is masked only as a whole word.
        known = (re.escape(secret) if len(secret) > 7 else rf"\b{re.escape(secret)}\b" for secret in secrets)
        masked = re.sub("|".join((*known, _LIKE_A_KEY)), "***", message[: 8 * _LONGEST_DETAIL])
        line = " ".join("".join(letter if letter.isprintable() else " " for letter in masked).split())
        return without_quotations(line, question.texts())[:_LONGEST_DETAIL]
