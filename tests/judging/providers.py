"""Behaviours for the loopback server, which refuse and answer as each provider is documented or reported to."""

import json
from urllib.parse import urlsplit

from tests.judging.llm_server import completion, first_of_everything

AZURE_PATH = "/openai/deployments/judge/chat/completions?api-version=2024-10-21"


def provider(refusal=lambda request: None, answer=lambda ruling, request: completion(ruling), status=400):
    def behave(handler, request):
        if body := refusal(request):
            handler.reply(body, status)
        else:
            handler.reply(answer(json.dumps(first_of_everything(request)), request))

    return behave


def error(message, **more):
    return {"error": {"message": message, "type": "invalid_request_error", **more}}


def output(request):
    return request.get("response_format", {}).get("type")


def openai_plain(request):
    return "reasoning_effort" in request and error("Unrecognized request argument supplied: reasoning_effort")


def openai_reasoning(request):
    if "max_tokens" in request:
        return error("'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.")
    return request.get("reasoning_effort") == "none" and error("Unsupported value: 'none'.", param="reasoning_effort")


def azure(handler, request):
    if handler.path != AZURE_PATH:
        handler.reply({"error": {"code": "404", "message": "Resource not found"}}, 404)
    elif not handler.headers["api-key"]:
        handler.reply({"error": {"code": "401", "message": "Access denied due to invalid subscription key."}}, 401)
    else:
        provider(openai_plain)(handler, request)


def gemini(request):
    if unknown := {"store", "max_completion_tokens"} & set(request):
        return [error(f'Invalid JSON payload received. Unknown name "{min(unknown)}": Cannot find field.', code=400)]
    return request.get("reasoning_effort") == "none" and [error("Budget 0 is invalid.", code=400)]


def gemma(request):
    return gemini(request) or (len(request["messages"]) > 1 and [error("Developer instruction is not enabled")])


def mistral(request):
    unknown = sorted(set(request) - {"model", "messages", "max_tokens", "response_format"})
    faults = [
        {"loc": ["body", name], "msg": "Extra inputs are not permitted", "input": request[name]} for name in unknown
    ]
    return faults and {"object": "error", "message": {"detail": faults}, "param": None}


def in_parts(ruling, request):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
    return completion([thinking, {"type": "text", "text": ruling}])


def deepseek(request):
    if request.get("reasoning_effort") == "none":
        return error("reasoning_effort: unknown variant `none`")
    return output(request) == "json_schema" and error("This response_format type is unavailable now")


def thinks_at_length(ruling, request):
    if request["max_tokens"] < 6000:
        return completion("", reasoning_content="Let me think.", finish_reason="length")
    return completion(ruling, reasoning_content="Let me think.")


def groq(request):
    if "reasoning_effort" in request:
        return error("`reasoning_effort` is not supported with this model")
    return output(request) == "json_schema" and error("This model does not support response format `json_schema`.")


def openrouter(request):
    if request.get("reasoning_effort") == "none":
        return error("Reasoning is mandatory for this endpoint and cannot be disabled.", code=400)
    raw = json.dumps(error("JSON mode is not enabled"))
    return output(request) and error("Provider returned error", code=400, metadata={"raw": raw})


def in_a_fence(ruling, request):
    return completion(f"Here is my ruling:\n```json\n{ruling}\n```\nEnjoy the game!")


def ollama(ruling, request):
    thinks = request.get("reasoning_effort") != "none"
    return completion("", reasoning="Okay, so", finish_reason="length") if thinks else completion(ruling)


def lm_studio(handler, request):
    if urlsplit(handler.path).path != "/v1/chat/completions":
        handler.reply({"error": "Unexpected endpoint or method. Returning 200 anyway"})
    else:
        provider(answer=lambda ruling, request: completion("", reasoning_content=ruling))(handler, request)


def after_thinking(ruling, request):
    return completion(f'<think>\nPerhaps {{"winner_1": "B", "reason_1": "A draft."}}\n</think>\n\n{ruling}')


def vllm(request):
    if request.get("reasoning_effort") == "none":
        return {"object": "error", "message": "[{'loc': ('body', 'reasoning_effort'), 'msg': 'Input should be low'}]"}
    too_large = {"max_tokens", "max_completion_tokens"} & set(request)
    return too_large and {"object": "error", "message": "This model's maximum context length is 4096 tokens."}


PROVIDERS = {
    "OpenAI": provider(openai_plain),
    "OpenAI, reasoning": provider(openai_reasoning),
    "Azure": azure,
    "Gemini": provider(gemini),
    "Gemini, Gemma": provider(gemma),
    "Mistral": provider(mistral, in_parts, status=422),
    "DeepSeek": provider(deepseek, thinks_at_length),
    "Groq": provider(groq),
    "OpenRouter": provider(openrouter, in_a_fence),
    "Anthropic": provider(answer=in_a_fence),
    "Ollama": provider(answer=ollama),
    "LM Studio": lm_studio,
    "llama.cpp": provider(answer=after_thinking),
    "vLLM": provider(vllm, lambda ruling, request: completion(f"Hm, a wall.</think>{ruling}")),
    "one that gives no reason": provider(lambda request: "store" in request and error("Bad request.")),
}
