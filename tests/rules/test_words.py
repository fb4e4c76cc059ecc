"""Words belong to who wrote them."""

import itertools

import msgspec
import pytest

from harness.rules import ALL_MODES, Table, shipped_deck
from heists.rules.engine import LEAVE, STAND_IN, TAKE_SEAT, Eraser, Move, TextField, Words, fill_at_random
from tests.rules.larceny.support import hand, larceny, rule_for

TALKING_MODES = [(key, mode) for key, mode in ALL_MODES if key != "hook_line_sinker"]


def talk_through(table):
    """Play to the end, filling every text. Seat 1's author is 101, and its texts hold "secret"."""
    numbers = itertools.count()
    while not table.game.over:
        forms = [(seat, form) for seat in range(len(table.state.seats)) for form in table.actions(seat).values()]
        seat, form = table.rng.choice([(seat, form) for seat, form in forms if form.name != "take_back"])
        word = "secret" if seat == 1 else "public"
        texts = {field.name: f"{word}{next(numbers)}x" for field in form.fields if isinstance(field, TextField)}
        table.make(Move(seat, form.name, fill_at_random(form, table.rng) | texts, author=100 + seat))
        yield


def by_101(words):
    return words.author == 101


@pytest.mark.parametrize(("key", "mode"), TALKING_MODES)
def test_erasing_takes_all_of_one_persons_words_and_nobody_elses(key, mode):
    table = Table(key, mode, 3, shipped_deck(key), first_seat=0)
    kept = [table.state for _ in talk_through(table)][::5] + table.records
    before, after = (msgspec.json.encode(one).decode() for one in (kept, Eraser(by_101, kept).clean(kept)))
    assert "secret" in before
    assert "secret" not in after
    assert after.count("public") == before.count("public")


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("‘I can’t juggle, so I throw’ wins. Don’t gloat.", "‘…’ wins. Don’t gloat."),
        ("You said ‘…THROW the   soup…’, and ‘a rope’ is better.", "You said ‘…’, and ‘a rope’ is better."),
        ('“so I throw” or "the soup"', '“…” or "…"'),
        ("The Moon Ladder is too short.", "The … is too short."),
        ("I throw a party.", "I throw a party."),
    ],
)
def test_erasing_takes_a_persons_words_out_of_what_an_ai_says_of_them(said, left):
    stored = [
        Words("I can’t juggle, so I throw the soup.", 1, 101),
        Words("Moon Ladder", 1, 101),
        Words(said, 0, 9, True),
    ]
    assert [words.text for words in Eraser(by_101, stored).clean(stored)] == ["", "", left]


def test_the_same_words_by_someone_else_are_not_erased():
    stored = [Words("I run for it", 1, 101), Words("I run for it", 1, 102)]
    assert [words.text for words in Eraser(by_101, stored).clean(stored)] == ["", "I run for it"]


def test_what_an_llm_wrote_goes_too_since_it_may_have_reworded_them():
    verdict = Words("A juggler, and soup.", 0, 9, by_ai=True, by_llm=True)
    stored = [Words("I juggle", 1, 101), verdict, Words("I liked ‘a juggler’.", 0, 9, by_ai=True)]
    assert [words.text for words in Eraser(by_101, stored).clean(stored)] == ["", "", "I liked ‘…’."]
    assert Eraser(by_101, [verdict]).clean(verdict) == verdict


def pitched_round():
    table = larceny("brainstorming")
    table.make(Move(1, "play_fix", {"fix": hand(table, 1)[:1], "pitch": "Mine."}, author=101))
    table.arrange(1, LEAVE)
    table.arrange(1, TAKE_SEAT)
    table.make(Move(2, "play_fix", {"fix": hand(table, 2)[:1], "pitch": "Late."}, author=STAND_IN))
    return table


def test_a_pitch_is_credited_to_its_author_whoever_holds_the_seat_at_the_verdict():
    table = pitched_round()
    verdict = rule_for(table, 1)[0].event
    assert verdict.credits() == {1: 101, 2: STAND_IN}
    assert [(won.text, won.author) for won in verdict.highlights()] == [("Mine.", 101)]


def test_an_anonymous_play_names_no_author():
    table = pitched_round()
    piles = table.view(0).piles + table.log[-1].event.piles
    assert {play.author for pile in piles for play in pile.plays} == {None}


def test_a_persons_own_cards_and_pitches_are_theirs_to_export_before_they_turn_up():
    table = larceny()
    fixes = hand(table, 1)[:2]
    table.make(Move(1, "play_fixes", {"fixes": fixes, "pitch_1": "Mine."}, author=101))
    own = table.ruleset.contributions(table.records, by_101, table.game.faces)
    assert [(one.text, one.cards[0].id) for one in own] == [("Mine.", fixes[0]), ("", fixes[1])]
