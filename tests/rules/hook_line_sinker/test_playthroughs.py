"""A whole seeded game in each mode, as its log tells it."""

from pathlib import Path

import pytest

from harness.rules import assert_matches_recording
from tests.rules.hook_line_sinker.support import dealt, play_at_random


@pytest.mark.parametrize(("mode", "moves"), [("classic", 14), ("under_the_gun", 100)])
def test_a_game_reads_as_it_was_recorded(mode, moves):
    table = dealt(mode, players=3, seed="playthrough")
    for _ in play_at_random(table, moves):
        pass
    assert_matches_recording(Path(__file__).parent / "playthroughs" / f"{mode}.txt", table.story())
