from pathlib import Path

import pytest

from harness.rules import numbered_deck
from heists.decks import icons, review
from heists.decks.cells import columns_of
from heists.rules.engine import Face
from heists.rules.registry import RULESETS
from tests.decks.support import CROWBAR, CROWN, GOOSE, LARCENY, make_deck


def found(*faces):
    deck = make_deck(*faces)
    return {
        finding.title: [[card.title for card in group] for group in finding.groups]
        for finding in review.findings(deck, list(deck.cards.order_by("id")))
    }


def test_the_check_says_which_seat_counts_a_deck_can_serve():
    served = {each.mode.key: each for each in review.coverage(LARCENY, numbered_deck(score=1, catch=2, fix=28))}
    assert served["classic"].seats == [3, 4]
    assert "table of 5" in served["classic"].shortfall
    assert served["heist"].seats == []


def test_sound_cards_raise_no_finding(db):
    assert found(CROWBAR, GOOSE, CROWN) == {}


def test_the_check_finds_duplicates_missing_tags_and_unknown_icons(db, monkeypatch):
    monkeypatch.setattr(icons, "icon_names", lambda: {"crowbar", "goose"})
    twin = Face("fix", "The Crowbars!", icon="crowbarr", tags=("stelth",))
    assert found(CROWBAR, twin, GOOSE, Face("catch", "Moat", GOOSE.text)) == {
        "Possible duplicates": [["Crowbar", "The Crowbars!"], ["Guard Goose", "Moat"]],
        "Missing tags": [["The Crowbars!"]],
        "Missing weaknesses": [["Moat"]],
        "Tags that the judge does not know": [["The Crowbars!"]],
        "Unknown icons": [["The Crowbars!"]],
    }


def test_a_trial_mixes_in_the_shipped_cards_only_where_the_draft_is_too_small(db):
    shipped = make_deck(*numbered_deck(score=9, catch=30, fix=90), status="published", shipped=True)
    draft = make_deck(*numbered_deck(score=1, catch=2, fix=21))
    trials = {trial.mode.key: (trial.bots, trial.decks) for trial in review.trials(draft)}
    assert trials["classic"] == (2, [draft])
    assert trials["heist"] == (1, [draft, shipped])


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_the_curators_page_names_every_kind_column_and_choice(ruleset):
    page = (Path(__file__).parents[2] / "docs" / "curating.md").read_text(encoding="utf-8")
    choices = [choice for columns in ruleset.kinds.values() for column in columns for choice in column.choices]
    assert [name for name in [*ruleset.kinds, *columns_of(ruleset), *choices] if f"`{name}`" not in page] == []
