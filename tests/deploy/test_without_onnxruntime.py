"""ONNX Runtime is not built for every platform, and Heists installs there without it."""

import sys

import pytest

from harness.server import ROOT, Server
from tests.deploy.support import PITCH, answer_to_a_pitch

pytestmark = pytest.mark.live

# None in sys.modules is Python's own way to make a module missing.
WITHOUT = "import sys; sys.modules['onnxruntime'] = None; from config.cli import main; main()"


def test_with_it_the_chief_answers_the_words(server):
    assert PITCH in answer_to_a_pitch(server.guest("Magpie"))


def test_without_it_the_chief_rules_on_the_cards_and_the_log_says_so(tmp_path):
    env = {"HEISTS_EMBEDDINGS": str(tmp_path)}
    with Server(tmp_path / "data", program=[sys.executable, "-c", WITHOUT], env=env, cwd=ROOT) as server:
        answer = answer_to_a_pitch(server.guest("Magpie"))

        assert answer
        assert PITCH not in answer
        assert server.log.count("rules on the cards alone") == 1
        assert "Traceback" not in server.log
        assert "embedding model" not in server.log
