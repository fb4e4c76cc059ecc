import pytest

from harness.rules import shipped_deck
from heists.ai.judges import Remark, Verdict
from heists.ai.judges.builtin import BuiltinJudge
from heists.decks.models import Deck
from heists.decks.services.cards import store_faces
from tests.games.conftest import ai, commits  # noqa: F401


@pytest.fixture
def deck(ai, time_machine):  # noqa: F811
    """Every third card of the shipped Larceny deck and all its Specialists, on a day that stands still."""
    time_machine.move_to("2030-01-01T12:00:00Z", tick=False)
    deck = Deck.objects.create(ruleset="larceny", name="Some of Larceny", status="published")
    faces = [face for face in shipped_deck("larceny") if face.source % 3 == 0 or "action" in face.traits]
    store_faces(deck=deck, faces=faces)
    return deck


@pytest.fixture
def rigged(monkeypatch):
    """The Chief picks a play whose pitch says "Pick me", and otherwise one that does not say "Not me"."""

    def favourite(contest):
        said = [("Pick me" in play.pitch) - ("Not me" in play.pitch) for play in contest.entries]
        return Verdict(said.index(max(said)), "Because.", "builtin")

    monkeypatch.setattr(BuiltinJudge, "pick", lambda self, contests, speaker: list(map(favourite, contests)))
    monkeypatch.setattr(BuiltinJudge, "write", lambda self, briefs, speaker: [Remark("Mine.", "builtin")] * len(briefs))
