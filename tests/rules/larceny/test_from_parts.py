from harness.rules import Table, shipped_deck
from heists.rules.larceny.modes.from_parts import FromParts
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.parts.deciding import CrewVotes
from heists.rules.larceny.parts.playing import FixOnEachCatch
from heists.rules.larceny.parts.scoring import PointForEachCatch
from heists.rules.registry import RULESETS


def test_a_mode_that_names_who_decides_is_played_that_way(monkeypatch):
    parts = {"playing": FixOnEachCatch(), "scoring": PointForEachCatch(), "deciding": CrewVotes()}
    mode = FromParts(key="jury", name="Jury", summary="", minutes=10, deal=Deal(catches=3), **parts)
    monkeypatch.setitem(RULESETS["larceny"].modes, "jury", mode)
    table = Table("larceny", "jury", 3, shipped_deck("larceny"))
    for _ in range(3):
        table.play_required()
    assert (table.state.phase, table.state.chief) == ("vote", None)
    assert "chief" not in table.state.options
