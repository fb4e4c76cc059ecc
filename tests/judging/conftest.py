import pytest

from heists.judging import asking
from tests.games.conftest import ai, commits  # noqa: F401 (fixtures)
from tests.judging.llm_server import LlmServer

KEY = "sk-a-key-that-must-stay-secret"


@pytest.fixture
def llm(settings, monkeypatch):
    """Turns the LLM on, at a loopback server."""
    with LlmServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setattr("heists.ai.llm.client.PAUSE_SECONDS", 0)
        # A thread of its own would not see this test's transaction.
        monkeypatch.setattr(asking, "warm_up_in_background", lambda: server.warm_ups.append(True))
        asking._model.cache_clear()
        settings.HEISTS_LLM_MODEL = "test-model"
        settings.HEISTS_LLM_TIMEOUT = 120
        settings.OPENAI_BASE_URL = server.url
        settings.OPENAI_API_KEY = KEY
        yield server
