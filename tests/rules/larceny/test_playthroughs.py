from pathlib import Path

import pytest

from harness.rules import assert_matches_recording
from heists.rules.larceny.ruleset import Larceny
from tests.rules.larceny.support import larceny


@pytest.mark.parametrize("mode", [mode for mode in Larceny.modes if mode != "house"])
def test_a_seeded_game_reads_as_recorded(mode):
    table = larceny(mode, 4, **({} if mode in ("heist", "troubleshooters") else {"rounds": 2}))
    table.play_until("over")
    assert_matches_recording(Path(__file__).parent / "playthroughs" / f"{mode}.txt", table.story())
