import pytest

from heists.ai import cast
from heists.ai.judges import Attempt, Earlier, Play
from heists.ai.judges.builtin import BuiltinJudge
from tests.ai.judges.support import (
    CROWBAR,
    DOOR,
    DYNAMITE,
    POEM,
    PORTER,
    WIG,
    attempt,
    building,
    obstacle,
    passes,
    speaker,
    tool,
)

JUDGE = BuiltinJudge()
STEADY = BuiltinJudge(dice=False)
NEARLY = tool("Gizmo", "speed stealth tinkering")
QUIET = building("Hush.", rule="restriction", forbids="loud")


def works(question):
    return STEADY.rule(question, speaker()).works


def test_a_plan_with_fitting_gear_passes_and_one_with_unrelated_gear_fails():
    assert passes(JUDGE, attempt(CROWBAR)) > 0.9
    assert passes(JUDGE, attempt(WIG)) < 0.05


def test_a_plan_must_deal_with_every_obstacle():
    both = (DOOR, PORTER)
    assert not works(Attempt(play=Play((CROWBAR,)), obstacles=both))
    assert works(Attempt(play=Play((CROWBAR, WIG)), obstacles=both))


@pytest.mark.parametrize("plan", ["zxcv qwer asdf", "purple Tuesday spoon elbow", "Oak door.", "Crowbar sdfg the hjkl"])
def test_good_gear_does_not_pass_on_gibberish(plan):
    assert passes(JUDGE, attempt(CROWBAR, plan)) < 0.2


def test_emptying_the_whole_bag_is_no_way_to_pass():
    heap = Attempt(play=Play((CROWBAR, *[WIG] * 7)), obstacles=(DOOR,))
    assert not works(heap)


def test_a_plan_need_not_name_its_cards():
    assert works(attempt(CROWBAR, "I lever it until the lock gives."))


def test_a_compliment_does_not_spoil_a_real_plan():
    assert works(attempt(CROWBAR, "You will love this: I pry it off its hinges."))


def test_a_written_blank_that_the_judge_cannot_read_is_judged_by_its_plan():
    blank = tool("Whatsit")
    assert works(attempt(blank, "I use the whatsit to pry the door off its hinges."))
    assert not works(attempt(blank, "I put the whatsit in my pocket and admire the door."))


def test_a_forbidden_side_effect_fails_the_plan_and_the_reason_says_why():
    ruling = JUDGE.rule(attempt(DYNAMITE, building=QUIET), speaker(character=cast.character("marigold")))
    assert not ruling.works
    assert "Dynamite" in ruling.reason
    assert "The Manor" in ruling.reason
    assert works(attempt(CROWBAR, building=QUIET))


def test_the_telling_can_break_a_restriction_but_a_denial_does_not():
    assert not works(attempt(CROWBAR, "I pry it open with an almighty bang.", building=QUIET))
    assert works(attempt(CROWBAR, "I pry it open without a bang.", building=QUIET))


@pytest.mark.parametrize(
    ("rule", "banned", "allowed"),
    [
        ("No loud noises, or the lights come on.", "Dynamite", "Crowbar"),
        ("One spark and the whole place goes up.", "Blowtorch", "Crowbar"),
        ("Metal is forbidden.", "Crowbar", "Battering Ram"),
        ("No crowbars.", "Crowbar", "Axe"),
    ],
)
def test_a_restriction_with_no_tags_is_read_from_its_text(rule, banned, allowed):
    assert not works(attempt(tool(banned), "I break the door open with it.", building=building(rule)))
    assert works(attempt(tool(allowed), "I break the door open with it.", building=building(rule)))


def test_a_building_with_an_obstacle_forbids_nothing():
    assert works(attempt(DYNAMITE, building=building("No loud party is complete without it.", rule="first_room")))


def test_naming_the_obstacle_does_not_break_a_restriction():
    flames, suit = obstacle("Wall of Flame", weak="protection"), tool("Suit", "protection")
    no_fire = building("", rule="restriction", forbids="fire")
    assert works(attempt(suit, "I walk through the flame in the suit.", flames, building=no_fire))


def test_a_failed_plan_wears_the_room_down():
    history = (Earlier(DOOR, Play((DYNAMITE,), "Bang."), worked=False),)
    assert JUDGE.odds(attempt(NEARLY, history=history)) > JUDGE.odds(attempt(NEARLY)) + 0.25


def test_gear_that_is_used_up_fails_in_the_next_room_and_gear_that_lasts_does_not():
    history = (Earlier(PORTER, Play((DYNAMITE, CROWBAR), "Both."), worked=True),)
    assert works(attempt(DYNAMITE))
    assert not works(attempt(DYNAMITE, history=history))
    assert works(attempt(CROWBAR, history=history))


def test_history_in_words_counts_too():
    assert not works(attempt(CROWBAR, notes=("The crowbar snapped in the first room.",)))
    assert works(attempt(CROWBAR, notes=("A crowbar left the door bent and cracked.",)))
    assert JUDGE.odds(attempt(NEARLY, notes=("The door has been reinforced.",))) < JUDGE.odds(attempt(NEARLY))


def test_loot_is_stronger_than_gear():
    assert JUDGE.odds(attempt(tool("Gizmo", "speed wits tinkering", kind="loot"))) > JUDGE.odds(attempt(NEARLY)) + 0.25


def test_a_kind_juror_passes_more_plans_than_a_hard_one():
    kind, hard = (passes(JUDGE, attempt(NEARLY), cast.character(key)) for key in ("marigold", "pettifog"))
    assert kind > hard + 0.2


def test_the_odds_are_how_often_an_even_tempered_voter_says_yes():
    assert passes(JUDGE, attempt(NEARLY), tries=300) == pytest.approx(JUDGE.odds(attempt(NEARLY)), abs=0.08)


def test_a_crews_cards_add_up_to_meet_a_high_demand():
    first = Earlier(DOOR, Play((DYNAMITE,), "I blast it."), worked=False)
    assert not works(attempt(CROWBAR, together=True, demand=3.5))
    assert works(attempt(CROWBAR, together=True, demand=3.5, history=(first,)))


def test_a_doubt_points_at_the_card_that_breaks_the_restriction():
    question = Attempt(play=Play((CROWBAR, DYNAMITE, POEM), "I use them all."), obstacles=(DOOR,), building=QUIET)
    doubt = JUDGE.doubt(question, speaker())
    assert "Dynamite" in doubt.text
    assert doubt.judge == "builtin"
