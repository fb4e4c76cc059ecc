"""Small seeded runs of bench/judge.py. The bounds allow for their size; docs/ai.md has the full figures."""

import pytest

from bench.judge import apt_writer_rate, crew_team_rate, heist_rate, hopeless_plan_rate, win_rate, wins_by_position
from harness.larceny import random_play
from heists.ai.judges.builtin import BuiltinJudge

JUDGE = BuiltinJudge()


def test_good_writing_pays_and_random_play_does_not():
    assert apt_writer_rate(JUDGE, 4, "easy") >= 0.5
    assert win_rate(JUDGE, random_play, 2) == 0


def test_a_crew_of_two_usually_pulls_off_a_heist_as_rivals_play_and_seldom_at_random():
    fitting = heist_rate(JUDGE, 2, 12)
    assert 0.4 <= fitting <= 0.9
    assert heist_rate(JUDGE, 2, 4, random_play) < fitting - 0.25


def test_neither_troubleshooters_team_is_the_favourite():
    assert 0.3 <= crew_team_rate(JUDGE, 24) <= 0.7


def test_a_plan_that_admits_failure_or_is_off_the_subject_hardly_ever_passes():
    assert hopeless_plan_rate(JUDGE, 18) <= 0.1


def test_an_entrys_position_does_not_change_its_chance():
    assert wins_by_position(JUDGE, 400) == pytest.approx([0.25] * 4, abs=0.07)
