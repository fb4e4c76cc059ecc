"""The house style of the Larceny and Gentlemen Thieves decks, checked on the files themselves."""

import csv
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import heists
from heists.rules.engine.columns import APPROACHES, NATURES, SIDE_EFFECTS

SHIPPED = Path(heists.__file__).parent / "decks" / "shipped"
FEWEST = {
    "larceny": {"score": 80, "catch": 120, "fix": 220},
    "gentlemen_thieves": {"building": 14, "room": 60, "gear": 90, "loot": 24},
}
TOOLS = ("fix", "gear", "loot")
OBSTACLES = ("catch", "room")
ACTIONS = ("pickpocket", "supplier", "fence", "lookout", "scout", "scavenger", "swindler")
PITCHES = ("line_1", "line_2")
VERDICTS = ("flop", "beaten", "unbeaten")

each_deck = pytest.mark.parametrize("deck", FEWEST)


@cache
def cards(deck, *kinds):
    with (SHIPPED / f"{deck}.csv").open(encoding="utf-8", newline="") as file:
        return [card for card in csv.DictReader(file) if not kinds or card["kind"] in kinds]


def obstacles(deck):
    return [card for card in cards(deck) if card["kind"] in OBSTACLES or card.get("obstacle")]


def listed(cell):
    return cell.split(",") if cell else []


def approaches(card):
    return [tag for tag in listed(card["tags"]) if tag in APPROACHES]


def cells(rows, columns):
    return [card[column] for card in rows for column in columns if card[column]]


@each_deck
def test_a_deck_holds_enough_of_each_of_its_kinds_and_no_others(deck):
    held = Counter(card["kind"] for card in cards(deck))
    assert held.keys() == FEWEST[deck].keys()
    assert all(held[kind] >= fewest for kind, fewest in FEWEST[deck].items()), held


def test_no_title_joke_or_line_is_used_twice():
    everything = [card for deck in FEWEST for card in cards(deck)]
    uses = Counter(cell.casefold() for cell in cells(everything, ("title", "text", *PITCHES, *VERDICTS)))
    assert [cell for cell, count in uses.items() if count > 1] == []


@each_deck
def test_a_card_has_an_icon_a_short_title_and_a_short_joke(deck):
    for card in cards(deck):
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", card["icon"]), card["title"]
        assert 1 <= len(card["title"].split()) <= 4, card["title"]
        assert 1 <= len(card["text"].split()) <= (22 if card["kind"] == "building" else 12), card["title"]


@each_deck
def test_a_tool_lists_two_or_three_approaches_and_then_its_side_effects(deck):
    for card in cards(deck, *TOOLS):
        tags, count = listed(card["tags"]), len(approaches(card))
        assert count in (2, 3), card["title"]
        assert len(set(tags)) == len(tags), card["title"]
        assert set(tags[count:]) <= set(SIDE_EFFECTS), card["title"]


@each_deck
def test_a_tool_gives_the_ai_two_pitches_a_flop_and_its_silliness(deck):
    for card in cards(deck, *TOOLS):
        assert all(0 < len(card[pitch]) <= 110 for pitch in PITCHES), card["title"]
        assert card["flop"], card["title"]
        assert card["silly"] in ("0", "1", "2"), card["title"]


@each_deck
def test_an_obstacle_is_of_one_or_two_known_natures(deck):
    for card in cards(deck, *OBSTACLES):
        assert len(listed(card["tags"])) in (1, 2), card["title"]
        assert set(listed(card["tags"])) <= set(NATURES), card["title"]


@each_deck
def test_an_obstacle_is_never_both_weak_and_proof_against_an_approach(deck):
    for card in obstacles(deck):
        weak, proof = set(listed(card["weak"])), set(listed(card["proof"]))
        assert len(weak) in (2, 3), card["title"]
        assert len(proof) in (1, 2, 3), card["title"]
        assert weak | proof <= set(APPROACHES), card["title"]
        assert weak.isdisjoint(proof), card["title"]


@each_deck
def test_an_obstacle_has_a_name_for_sentences_and_a_line_for_each_outcome(deck):
    for card in obstacles(deck):
        assert all(card[column] for column in ("called", "beaten", "unbeaten")), card["title"]


@each_deck
def test_the_only_placeholder_is_the_obstacle_in_a_pitch(deck):
    for card in cards(deck):
        for column, cell in card.items():
            rest = cell.replace("{obstacle}", "") if column in PITCHES else cell
            assert not re.search(r"[{}]", rest), card["title"]


@each_deck
def test_a_pitch_reads_well_with_a_lower_case_or_plural_obstacle(deck):
    opens_a_sentence = r"(^|[.?!] )\{obstacle\}"
    needs_a_singular = r"\{obstacle\}('s| is\b| has\b| does\b| was\b)"
    for pitch in cells(cards(deck), PITCHES):
        assert not re.search(opens_a_sentence, pitch), pitch
        assert not re.search(needs_a_singular, pitch), pitch


@each_deck
def test_written_lines_end_as_sentences_do(deck):
    for line in cells(cards(deck), (*PITCHES, *VERDICTS)):
        assert re.search(r'[.?!]"?$', line), line


@each_deck
def test_every_approach_has_a_fair_share_of_tools_and_of_weaknesses(deck):
    offered = Counter(tag for card in cards(deck, *TOOLS) for tag in approaches(card))
    wanted = Counter(tag for card in obstacles(deck) for tag in listed(card["weak"]))
    for counts in (offered, wanted):
        even_share = counts.total() / len(APPROACHES)
        assert all(0.6 <= counts[approach] / even_share <= 1.6 for approach in APPROACHES), counts


@each_deck
def test_about_a_third_of_tools_have_a_side_effect_and_every_side_effect_occurs(deck):
    effects = [set(listed(card["tags"])) & set(SIDE_EFFECTS) for card in cards(deck, *TOOLS)]
    assert 0.25 <= sum(map(bool, effects)) / len(effects) <= 0.42
    assert set().union(*effects) == set(SIDE_EFFECTS)


def test_each_action_has_two_specialists_and_only_they_are_hired():
    actions = {card["title"]: card["action"] for card in cards("larceny", "fix") if card["action"]}
    assert Counter(actions.values()) == dict.fromkeys(ACTIONS, 2)
    assert actions.keys() == {card["title"] for card in cards("larceny") if card["title"].startswith("Hire a")}
    assert actions["Hire a Pickpocket"] == "pickpocket"


def test_rooms_come_in_three_difficulties():
    assert {card["difficulty"] for card in cards("gentlemen_thieves", "room")} == {"1", "2", "3"}


def test_a_building_either_forbids_something_or_adds_an_obstacle():
    buildings = cards("gentlemen_thieves", "building")
    rules = Counter(card["rule"] for card in buildings)
    assert rules.keys() == {"restriction", "first_room", "second_room", "after_second_room"}
    assert rules["restriction"] >= 6
    for card in buildings:
        restricts = card["rule"] == "restriction"
        assert (bool(card["forbids"]), bool(card["obstacle"])) == (restricts, not restricts), card["title"]
        assert set(listed(card["forbids"])) <= {*SIDE_EFFECTS, *APPROACHES}, card["title"]


def test_loot_offers_more_approaches_than_gear():
    gear, loot = ([len(approaches(card)) for card in cards("gentlemen_thieves", kind)] for kind in ("gear", "loot"))
    assert min(loot) > max(gear)
