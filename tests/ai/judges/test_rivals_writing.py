from harness.rules import shipped_deck
from heists.ai.judges import Brief, Play
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.cards import title_of
from heists.ai.judges.builtin.knowledge import APPROACHES
from heists.ai.judges.builtin.pitches import hear
from heists.ai.judges.builtin.writing import CLINCHERS
from tests.ai.judges.support import CROWBAR, DOOR, DYNAMITE, PORTER, WIG, speaker, tool

JUDGE = BuiltinJudge()


def written(card, obstacle, *, seed=0, heard=(), **more):
    return JUDGE.write([Brief(cards=(card,), obstacles=(obstacle,), **more)], speaker(seed, heard=heard))[0].text


def test_a_pitch_is_the_cards_line_for_the_approach_that_suits_and_then_what_comes_of_it():
    card = tool("Gizmo", "force charm", line_1="I hit it.", line_2="I woo him {gently}.")
    at_the_door, at_the_porter = (written(card, obstacle, level="easy") for obstacle in (DOOR, PORTER))
    assert at_the_door.startswith("I hit it. ")
    assert "the door" in at_the_door.lower()
    assert at_the_porter.startswith("I woo him {gently}. ")
    assert "the porter" in at_the_porter.lower()


def test_every_shipped_obstacle_has_a_line_of_its_own_for_every_approach():
    faces = [face for ruleset in ("larceny", "gentlemen_thieves") for face in shipped_deck(ruleset)]
    obstacles = [face for face in faces if face.kind in ("catch", "room") or "obstacle" in face.traits]
    assert {title_of(face): set(APPROACHES) for face in obstacles} == {
        key: set(ways) for key, ways in CLINCHERS.items()
    }
    assert any(
        line in written(CROWBAR, obstacles[0], level="hard")
        for lines in CLINCHERS[obstacles[0].title].values()
        for line in lines
    )


def test_a_pitch_is_not_repeated_even_with_the_same_card_on_the_same_obstacle():
    heard = []
    for seed in range(6):
        heard.append(written(CROWBAR, DOOR, seed=seed, heard=heard, level="easy"))
    sentences = [sentence for pitch in heard for sentence in pitch.split(". ")]
    assert len(set(sentences)) == len(sentences)


def test_a_hard_rival_writes_better_than_an_easy_one_and_a_bad_plan_is_worse_than_either():
    def worth(**more):
        return sum(hear([CROWBAR], written(CROWBAR, DOOR, seed=seed, **more), DOOR).works for seed in range(4))

    assert worth(level="hard") > worth(level="easy") > worth(style="worst")


def test_a_teammate_builds_on_the_last_play():
    pitch = written(CROWBAR, DOOR, style="follow_up", story=(Play((WIG,)), Play((DYNAMITE,), "Bang.")))
    assert "Dynamite" in pitch
    assert "Crowbar" in pitch
