import pytest
from django.core.management import CommandError, call_command

from heists.ai.llm.client import Model
from heists.judging import ledger
from tests.judging.conftest import KEY
from tests.judging.llm_server import WORDS, answers, completion, fails_with, hangs_up, replies
from tests.judging.providers import AZURE_PATH, PROVIDERS, error
from tests.judging.test_llm_judge import TABLE, verdict

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _installed(monkeypatch):
    monkeypatch.setattr("heists.judging.management.commands.judge.prepare_first_run", lambda: None)


@pytest.mark.parametrize("name", PROVIDERS)
def test_each_provider_rules_on_the_first_question_and_takes_one_request_for_the_next(llm, settings, name):
    if name == "Azure":
        settings.OPENAI_BASE_URL = llm.url.removesuffix("/v1") + AZURE_PATH
    llm.script = [PROVIDERS[name]]
    assert (verdict().reason, ledger.trouble_at(TABLE)) == (WORDS, None)
    llm.requests.clear()
    assert (verdict().reason, len(llm.requests)) == (WORDS, 1)


def test_only_what_a_server_refuses_is_given_up(llm):
    llm.script = [PROVIDERS["OpenAI, reasoning"]]
    verdict()
    last = llm.requests[-1]
    assert (last["store"], last["reasoning_effort"], last["max_completion_tokens"]) == (False, "low", 4000)
    assert last["response_format"]["type"] == "json_schema"


def test_a_dialect_that_never_worked_is_not_remembered(llm):
    llm.script = [replies(error("No."), 400)]
    verdict()
    llm.script = [answers()]
    verdict()
    assert llm.requests[-1] == llm.requests[0]


def test_the_operators_effort_and_limit_are_sent_and_the_limit_is_never_raised(llm, settings):
    settings.HEISTS_LLM_EFFORT, settings.HEISTS_LLM_MAX_TOKENS = "high", 500
    llm.script = [PROVIDERS["Ollama"]]
    assert verdict().judge == "builtin"
    assert [(request["reasoning_effort"], request["max_tokens"]) for request in llm.requests] == [("high", 500)]


def test_the_check_prints_the_latency_the_tokens_and_the_dialect(llm, capsys):
    llm.script = [PROVIDERS["Groq"]]
    call_command("judge", "check")
    printed = capsys.readouterr().out
    for part in ("Latency: ", "Tokens: 100 in, 20 out", "Dialect: json_object, max_tokens 4000", "The LLM works"):
        assert part in printed


def test_the_check_allows_no_more_time_than_a_game(llm, settings, monkeypatch):
    settings.HEISTS_LLM_TIMEOUT, ask, allowed = 200, Model.ask, []

    def noting(model, question, *, seconds):
        allowed.append(seconds)
        return ask(model, question, seconds=seconds)

    monkeypatch.setattr(Model, "ask", noting)
    call_command("judge", "check")
    assert allowed == [180]


@pytest.mark.parametrize(
    ("behaviour", "named"),
    [
        (fails_with(401), "accept OPENAI_API_KEY.*\nHTTP 401: Bearer [*]{3}$"),
        (replies([error("API key not valid.")], 400), "accept OPENAI_API_KEY.*\nHTTP 400: API key not valid"),
        (replies(error("Model Not Exist"), 400), "HEISTS_LLM_MODEL"),
        (replies(error("model 'x' not found"), 404), "HEISTS_LLM_MODEL"),
        (replies(error("This model is busy with other things."), 400), "rejected the request"),
        (replies("404 page not found", 404), "OPENAI_BASE_URL"),
        (replies({"error": "Unexpected endpoint or method."}), "OPENAI_BASE_URL"),
        (replies("<html>Sign in</html>"), "OPENAI_BASE_URL"),
        (hangs_up, "OPENAI_BASE_URL"),
        (fails_with(429), "limiting"),
        (replies(error("You are out.", code="insufficient_quota"), 429), "billing"),
        (replies(completion("{", finish_reason="length")), "HEISTS_LLM_MAX_TOKENS"),
        (replies(completion("Yes.")), "structured output"),
    ],
)
def test_the_check_names_the_setting_that_is_wrong(llm, behaviour, named):
    llm.script = [behaviour]
    with pytest.raises(CommandError, match=named) as failure:
        call_command("judge", "check")
    assert KEY not in str(failure.value)


def test_a_key_pasted_with_an_invisible_character_is_named(llm, settings):
    settings.OPENAI_API_KEY = f"{KEY}\u200b"
    with pytest.raises(CommandError, match=r"OPENAI_API_KEY.*\n.*cannot be sent"):
        call_command("judge", "check")


@pytest.mark.parametrize("cap", ["HEISTS_LLM_DAILY_CALLS", "HEISTS_LLM_TABLE_CALLS"])
def test_the_check_fails_when_no_game_would_ask(llm, settings, cap):
    setattr(settings, cap, 0)
    with pytest.raises(CommandError, match=cap):
        call_command("judge", "check")


def test_the_check_says_when_no_model_is_set():
    with pytest.raises(CommandError, match="HEISTS_LLM_MODEL is not set"):
        call_command("judge", "check")
