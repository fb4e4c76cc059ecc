import pytest

from heists.ai.judges import Twist
from heists.ai.judges.builtin.catches import detailed, twisted
from heists.ai.judges.builtin.speech import LINES, TASTES, fill
from heists.rules.engine.columns import APPROACHES
from tests.ai.judges.support import DYNAMITE, PORTER, obstacle, tool


@pytest.mark.parametrize(
    "detail", ["He loves cake.", "He can't resist a doughnut!", "He can be bribed", "He never says no to money."]
)
def test_what_a_detail_says_will_work_becomes_the_catchs_first_weakness(detail):
    assert detailed(PORTER, detail).listed("weak") == ("bribe", "charm", "disguise")


@pytest.mark.parametrize(
    "detail", ["Disguises won't work.", "He sees through any costume.", "He knows every face, so wigs are useless."]
)
def test_what_a_detail_rules_out_is_no_longer_a_weakness(detail):
    porter = detailed(PORTER, detail)
    assert (porter.listed("weak"), porter.listed("proof")) == (("charm",), ("disguise", "force"))


def test_each_clause_of_a_detail_is_read_on_its_own():
    porter = detailed(PORTER, "He doesn’t flirt, but he is terrified of dynamite.")
    assert (porter.listed("weak"), porter.listed("proof")) == (("force", "disguise"), ("charm",))


@pytest.mark.parametrize("detail", ["", "His name is Gerald.", "He has a cake.", "He is not from here."])
def test_a_detail_that_is_only_colour_changes_nothing(detail):
    assert detailed(PORTER, detail) == PORTER


def test_naming_the_catch_says_nothing_of_an_approach():
    robot = obstacle("Robot Sentry", weak="tech")
    assert detailed(robot, "The robot is not from here.") == robot


def test_the_chiefs_account_of_a_twist_outweighs_its_card():
    porter = twisted(PORTER, Twist(DYNAMITE, "He is now terrified of explosives, and flattery is pointless."))
    assert (porter.listed("weak"), porter.listed("proof")) == (("force", "disguise"), ("charm",))


@pytest.mark.parametrize("approach", APPROACHES)
def test_the_judges_own_account_of_a_twist_means_what_its_card_does(approach):
    card = tool("Gizmo", approach)
    for line in (*LINES["twist"], *LINES["second_catch"], *LINES["ready"], *LINES[f"ready.{approach}"]):
        text = fill(line, card="the Gizmo", obstacle="the porter", taste=TASTES[approach])
        read, meant = (twisted(PORTER, Twist(card, said)) for said in (text, ""))
        assert [set(read.listed(name)) for name in ("weak", "proof")] == [
            set(meant.listed(name)) for name in ("weak", "proof")
        ], text
