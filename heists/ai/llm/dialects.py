"""How a request is put. Servers differ in what they accept, and say so when they refuse."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any, Literal

from heists.ai.llm.questions import Question

USUAL_TOKENS = 4000
"""Far more than an answer needs, because a model's thinking counts too."""
THINKING_TOKENS = 16000

_FORM = "Answer with one JSON object and nothing else. It must fit this JSON schema:\n"

# For each part of a request: how a refusal of it reads, and what to try after each value.
_RETREATS: dict[str, tuple[str, dict[Any, Any]]] = {
    "store": (r"\bstore\b", {False: None}),
    "effort": (r"reasoning|\bthink|\bbudget", {"none": "low", "minimal": "low"}),
    "limit": (r"max_(completion_)?tokens|context length", {"max_tokens": "max_completion_tokens"}),
    "output": (r"response[_ ]format|json[_ ](schema|object|mode)|structured.output", {"json_schema": "json_object"}),
    "role": (r"(system|developer)\W{1,3}(role|instruction|message|prompt)|role.{0,40}\bsystem\b", {}),
}


@dataclass(frozen=True, kw_only=True)
class Dialect:
    """The defaults are what serves a game best. A part that is None is left out."""

    output: Literal["json_schema", "json_object"] | None = "json_schema"
    # The older name comes first: some servers ignore the newer one, and those that need it say so.
    limit: Literal["max_tokens", "max_completion_tokens"] | None = "max_tokens"
    tokens: int = USUAL_TOKENS
    effort: str | None = "none"
    store: Literal[False] | None = False
    role: Literal["system"] | None = "system"

    def __str__(self) -> str:
        parts = (
            self.output or "JSON asked for in the prompt",
            f"{self.limit} {self.tokens}" if self.limit else "no limit on tokens",
            f"reasoning_effort {self.effort}" if self.effort else "no reasoning_effort",
            "no store" if self.store is None else "store false",
            "system message" if self.role else "no system message",
        )
        return ", ".join(parts)

    def request(self, question: Question) -> dict[str, Any]:
        # The schema is in the prompt too: some servers ignore `response_format`, and others never show it to the model.
        form = _FORM + json.dumps(question.schema, separators=(",", ":"))
        instructions = f"{question.instructions}\n\n{question.voice}\n\n{form}"
        data = json.dumps(question.data, ensure_ascii=False)
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        output: dict[str, object] = {"type": self.output}
        if self.output == "json_schema":
            output["json_schema"] = {"name": question.name, "strict": True, "schema": question.schema}
        fields = {
            "messages": messages if self.role else [{"role": "user", "content": f"{instructions}\n\n{data}"}],
            "response_format": output if self.output else None,
            "reasoning_effort": self.effort,
            "store": self.store,
        }
        limit = {self.limit: self.tokens} if self.limit else {}
        return {name: value for name, value in fields.items() if value is not None} | limit

    def after(self, refusal: str) -> "Dialect":
        """With a step back in each part that the refusal names."""
        steps: dict[str, Any] = {
            part: retreat.get(getattr(self, part))
            for part, (sign, retreat) in _RETREATS.items()
            if re.search(sign, refusal, re.IGNORECASE)
        }
        return replace(self, **steps)

    def plainer(self) -> "Dialect":
        """For a refusal that names nothing: first without the extras, then without structured output."""
        if self.effort is None and self.store is None:
            return replace(self, output=None)
        return replace(self, effort=None, store=None)
