"""Small seeded runs of bench/judge.py. The bounds allow for their size; docs/ai.md has the full figures."""

import pytest

from bench.judge import crew_team_rate, heist_rate, plan_rates, win_rate, wins_by_position
from harness.larceny import best_fitting, random_cards
from heists.ai.judges.builtin import BuiltinJudge

JUDGE = BuiltinJudge()


def test_skill_pays_and_winning_is_not_certain():
    assert 0.3 <= win_rate(JUDGE, best_fitting, 20) <= 0.75
    assert win_rate(JUDGE, random_cards, 10) < 0.15


def test_a_crew_of_two_usually_pulls_off_a_heist_with_fitting_cards_and_seldom_at_random():
    fitting = heist_rate(JUDGE, 2, 24)
    assert 0.45 <= fitting <= 0.85
    assert heist_rate(JUDGE, 2, 10, random_cards) < fitting - 0.25


def test_neither_troubleshooters_team_is_the_favourite():
    assert 0.3 <= crew_team_rate(JUDGE, 40) <= 0.7


def test_an_apt_plan_passes_far_more_often_than_gibberish():
    apt, gibberish = plan_rates(JUDGE, 100)
    assert apt - gibberish >= 0.25


def test_an_entrys_position_does_not_change_its_chance():
    assert wins_by_position(JUDGE, 400) == pytest.approx([0.25] * 4, abs=0.07)
