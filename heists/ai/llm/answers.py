"""From a server's completion to an answer that fits the question, wherever in it the model left one."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import Struct, field

from heists.ai.judges.questions import MAX_REMARK
from heists.ai.llm.questions import TYPED, Answer, Aside, Question, Reply
from heists.ai.llm.quoting import mark_quotations

# Some chat templates open the tag themselves, so that only its end is seen.
_THINKING = re.compile(
    r"\A\s*(?![\s{`]).*?</(?:think|thinking|thought)>|\A\s*<(?:think|thinking|thought)>.*", re.DOTALL
)
_OBJECT = re.compile(r'\{\s*"')
_NOT_TEXT = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_LONGEST_ANSWER = 30_000
_decoder = json.JSONDecoder(strict=False)


class _Part(Struct):
    type: str = "text"
    text: str | None = None


class _Message(Struct):
    content: str | list[_Part] | None = None
    reasoning_content: str | None = None
    reasoning: Any = None
    refusal: str | None = None

    @property
    def said(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text or "" for part in self.content if part.type == "text")
        return _THINKING.sub("", self.content or "").strip()

    @property
    def thought(self) -> str:
        return self.reasoning_content or (self.reasoning if isinstance(self.reasoning, str) else "")


class _Choice(Struct):
    message: _Message = field(default_factory=_Message)
    finish_reason: str | None = None
    error: dict[str, Any] | None = None


class Completion(Struct):
    """As much of it as is read. A gateway may put an `error` in a 200."""

    choices: list[_Choice] | None = None
    usage: dict[str, Any] | None = None
    error: dict[str, Any] | str | None = None


def read(completion: Completion, question: Question) -> Reply:
    prompt, written, total = (_count(completion, f"{name}_tokens") for name in ("prompt", "completion", "total"))
    # Some servers count thinking only in the total.
    reply = Reply(prompt_tokens=prompt, completion_tokens=max(written, total - prompt))
    if not completion.choices:
        return replace(reply, failure="nonsense", detail="The reply holds no completion.")
    message, finish = completion.choices[0].message, completion.choices[0].finish_reason
    if message.refusal or finish == "content_filter":
        return replace(reply, failure="refusal")
    is_cut_off = finish in ("length", "model_length")
    found = _objects(message.said) if message.said or is_cut_off else _conclusion(message.thought)
    if answer := next(filter(None, (_fitted(given, question) for given, _ in found)), None):
        return replace(reply, answer=answer)
    if is_cut_off:
        return replace(reply, failure="cut_off", still_thinking=not message.said)
    return replace(reply, failure="nonsense", detail="The answer is not JSON that fits the schema.")


def _count(completion: Completion, name: str) -> int:
    tokens = (completion.usage or {}).get(name)
    return tokens if isinstance(tokens, int) and 0 <= tokens < 2**31 else 0


def _objects(text: str) -> Iterator[tuple[dict[str, object], str]]:
    """Each JSON object with the text that follows it, the last first: a model corrects itself as it goes."""
    text = text[-_LONGEST_ANSWER:]
    for opening in reversed(list(_OBJECT.finditer(text))):
        with suppress(ValueError, RecursionError):
            found, end = _decoder.raw_decode(text, opening.start())
            yield found, text[end:]


def _conclusion(thought: str) -> Iterator[tuple[dict[str, object], str]]:
    """An object in the middle of the thinking is a draft, or a player's words."""
    return ((found, rest) for found, rest in _objects(thought) if not any(map(str.isalnum, rest)))


def _fitted(given: dict[str, object], question: Question) -> Answer | None:
    answer: Answer = {}
    for name, blank in question.blanks.items():
        match given.get(name):
            case bool(value) if blank is bool:
                answer[name] = value
            case str(label) if isinstance(blank, tuple) and label in blank:
                answer[name] = label
            case str(text) if blank in (str, Aside) and any(map(str.isalpha, text)):
                answer[name] = _tidy(text, question)
            case _ if blank is Aside:
                answer[name] = ""
            case _:
                return None
    return answer


def _tidy(text: str, question: Question) -> str:
    """One line that fits any form."""
    line = " ".join(_NOT_TEXT.sub(" ", text).split())[: 2 * MAX_REMARK]
    line = mark_quotations(line, typed=question.texts(*TYPED), printed=question.texts("title", "text"))
    if len(line) <= MAX_REMARK:
        return line
    line = re.sub(r" \S{,20}$", "", line[: MAX_REMARK - 2]) + "…"
    return f"{line}’" if re.search(r"‘(?!.*’(?!\w))", line) else line
