import re

import pytest
from msgspec.structs import replace

from heists.ai import cast
from heists.ai.judges import Brief, Contest, Play
from heists.ai.judges.builtin import BuiltinJudge, knowledge
from heists.ai.judges.builtin.speech import LINES, TASTES, name
from heists.ai.judges.builtin.words import sentences
from heists.rules.engine.columns import APPROACHES, SIDE_EFFECTS
from tests.ai.judges.support import (
    CROWBAR,
    DOOR,
    POEM,
    PORTER,
    WIG,
    attempt,
    contest,
    obstacle,
    speaker,
    tool,
)

JUDGE = BuiltinJudge()
ANSWERING = {"quote", "want", "rival", "loved", "loot", "earlier"}


@pytest.mark.parametrize("chief", [*cast.CHIEFS, cast.STAND_IN], ids=lambda chief: chief.key)
def test_no_sentence_repeats_in_twelve_rounds_even_of_the_same_cards(chief):
    heard = []
    for seed in range(12):
        heard += [verdict.reason for verdict in JUDGE.pick([contest(POEM, CROWBAR)] * 2, speaker(seed, chief, heard))]
    said = [sentence for reason in heard for sentence in sentences(reason)]
    assert len(said) == len(set(said)) >= 24


def test_a_chief_with_nothing_new_to_say_repeats_what_it_said_longest_ago():
    heard = []
    for seed in range(80):
        heard.append(JUDGE.pick([contest(CROWBAR)], speaker(seed, heard=heard))[0].reason)
        assert heard[-1] not in heard[-20:-1]


def test_voters_who_speak_at_once_never_say_the_same_thing():
    for seed in range(10):
        voters = [replace(speaker(seed), share=(place, 5)) for place in range(5)]
        said = [part for voter in voters for part in sentences(JUDGE.rule(attempt(CROWBAR), voter).reason)]
        assert len(said) == len(set(said)) == 5


def test_a_plan_names_every_card_and_the_score():
    cards = (CROWBAR, POEM, WIG, tool("Kazoo"), tool("Gizmo"))
    brief = Brief(cards=cards, obstacles=(DOOR, PORTER), score=tool("Crown", called="the crown"), style="plan")
    plan = JUDGE.write([brief], speaker())[0].text
    assert all(word in plan for word in (*(card.title for card in cards), "the crown"))


def test_a_plan_deals_with_both_obstacles_even_when_its_cards_suit_the_same_one():
    cards = tuple(tool(title, "force", line_1=f"My {title} hits {{obstacle}}.") for title in ("Gizmo", "Widget"))
    plan = JUDGE.write([Brief(cards=cards, obstacles=(DOOR, PORTER), style="plan")], speaker())[0].text
    assert "the door" in plan
    assert "the porter" in plan


def test_a_chief_who_admits_to_a_taste_names_the_card_that_has_it():
    plan = Play((tool("Hairpin", "tinkering"), tool("Spanner", "tinkering"), tool("Gong", "charm loud")))
    plain = Play((*plan.cards[:2], tool("Gong", "charm")))
    question, major = Contest(entries=(plan, plain), obstacles=(DOOR,)), cast.character("major")
    reasons = [JUDGE.pick([question], speaker(seed, major))[0].reason for seed in range(20)]
    admissions = [sentence for reason in reasons for sentence in sentences(reason) if TASTES["loud"] in sentence]
    assert admissions
    assert all("Gong" in sentence for sentence in admissions)


def test_a_fix_that_beats_the_marks_catch_is_told_as_a_break_in():
    door = obstacle("Oak Door", kind="catch", weak="force", beaten="It falls over.")
    reason = JUDGE.pick([Contest(entries=(Play((door,)), Play((CROWBAR,))))], speaker())[0].reason
    assert "Crowbar" in reason
    assert reason.endswith("It falls over.")


def test_a_vote_for_the_best_story_teases_nobody():
    stories = Contest(entries=(Play((CROWBAR,)), Play((POEM,))), surprises=(DOOR, DOOR), stories=True)
    reason = JUDGE.pick([stories], speaker())[0].reason
    assert "Crowbar" in reason
    assert "Sonnet" not in reason


@pytest.mark.parametrize(
    ("title", "spoken"),
    [
        ("Crowbar", "the Crowbar"),
        ("A Head Start", "A Head Start"),
        ("Anvil", "the Anvil"),
        ("Hire a Swan", "‘Hire a Swan’"),
        ("Carpet, Rolled", "‘Carpet, Rolled’"),
        ("Everyone's Face", "Everyone's Face"),
        ("Gran’s Cat", "Gran’s Cat"),
        ("Uncle Bob's Van", "Uncle Bob's Van"),
    ],
)
def test_a_title_is_spoken_whole(title, spoken):
    assert name(tool(title)) == spoken


def test_every_line_belongs_to_a_known_character_or_approach_and_has_known_slots():
    characters = {one.key for one in (*cast.CHIEFS, *cast.JURORS, *cast.RIVALS)}
    for slot, lines in LINES.items():
        assert set(slot.removeprefix("pitch.").split(".")[1:]) <= characters | set(APPROACHES)
        assert set(re.findall(r"{(\w*)}", " ".join(lines))) <= {
            "card",
            "obstacle",
            "building",
            "score",
            "taste",
            *ANSWERING,
        }


def test_every_chief_has_lines_and_a_taste_of_their_own():
    assert len({chief.loves for chief in cast.CHIEFS}) == len(cast.CHIEFS) >= 5
    for chief in cast.CHIEFS:
        assert {
            f"{slot}.{chief.key}"
            for slot in ("win", "poor_card", "works", "fails", "sound", "futile", "backfires", "off_subject", "empty")
        } <= set(LINES)
    assert {tag for one in (*cast.CHIEFS, *cast.JURORS, *cast.RIVALS) for tag in one.loves} <= set(TASTES)


def test_the_judges_common_sense_covers_the_tags_and_refers_to_nothing_unknown():
    assert set(knowledge.APPROACHES) == set(APPROACHES)
    assert set(SIDE_EFFECTS) <= set(knowledge.BANS)
    assert {weak for family in knowledge.FAMILIES for weak in family.weak} <= set(APPROACHES)
    assert set(knowledge.KINDS) <= knowledge.VOCABULARY
