import inspect
from pathlib import Path

from heists.rules.registry import RULESETS
from tests.games.high_stakes import HIGH_STAKES, LoneFixPaysDouble, Stake
from tests.games.support import Party, ok


def test_a_mode_that_is_only_registered_plays_through_the_api_with_ai_seats(ai, monkeypatch):
    monkeypatch.setitem(RULESETS["larceny"].modes, HIGH_STAKES.key, HIGH_STAKES)
    party = Party(1, mode="high_stakes", bots=2)

    party.play_to_the_end()

    assert party.view()["status"] == "finished"
    assert [entry["action"] for entry in party.log()].count("stake") == 12
    larceny = ok(party.host.get("rulesets"))["results"][0]
    assert "high_stakes" in [mode["key"] for mode in larceny["modes"]]


def test_the_manual_shows_the_mode_that_is_tested():
    page = (Path(__file__).parents[2] / "docs" / "variants.md").read_text(encoding="utf-8")
    assert inspect.getsource(Stake) in page
    assert inspect.getsource(LoneFixPaysDouble) in page
