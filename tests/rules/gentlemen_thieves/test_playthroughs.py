from pathlib import Path

import pytest

from harness.rules import assert_matches_recording, numbered_deck
from heists.rules.gentlemen_thieves.ruleset import GentlemenThieves
from tests.rules.gentlemen_thieves.support import Thieves


@pytest.mark.parametrize("mode", GentlemenThieves.modes)
def test_a_seeded_game_reads_as_recorded(mode):
    table = Thieves(2, mode, numbered_deck(building=3, room=6, gear=10, loot=3))
    table.give_building(1, "after_second_room", obstacle="The Hound")
    table.beat_both_rooms()
    table.tell("face_obstacle")
    table.play(1, "clarify", text="It has had its supper.")
    table.play(0, "take_from_pool")
    table.tell("amend", plan="And then I run.")
    table.vote("yes")
    table.play_until("over")
    assert_matches_recording(Path(__file__).parent / "playthroughs" / f"{mode}.txt", table.story())
