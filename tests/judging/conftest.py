import pytest

from tests.games.conftest import ai, commits  # noqa: F401 (fixtures)
from tests.judging.llm_server import LlmServer

KEY = "sk-a-key-that-must-stay-secret"


@pytest.fixture
def llm(settings, monkeypatch):
    """Turns the LLM on, at a loopback server."""
    with LlmServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setattr("heists.judging.asking._RETRY_AFTER_SECONDS", 0)
        settings.HEISTS_LLM_MODEL = "test-model"
        settings.HEISTS_LLM_TIMEOUT = 120
        settings.OPENAI_BASE_URL = server.url
        settings.OPENAI_API_KEY = KEY
        yield server
