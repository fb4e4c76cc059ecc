"""What holds in every mode, at every table size. `python -m bench.soak` plays many more games."""

import pytest

from harness.rules import ALL_MODES, Table, shipped_deck
from heists.rules.engine import END, DeckTooSmallError, Face, TableFullError, TooFewSeatsError
from heists.rules.engine.audit import Audit
from heists.rules.registry import RULESETS

TABLES = [
    (key, mode, players)
    for key, mode in ALL_MODES
    for players in range(RULESETS[key].modes[mode].min_seats, RULESETS[key].modes[mode].max_seats + 1)
]


def brief(key, mode):
    """Two rounds show all that more would."""
    """A short game, with every step that one can have."""
    wanted = {"rounds": 2, "ai_waits": True}
    return {option.key: wanted[option.key] for option in RULESETS[key].modes[mode].options if option.key in wanted}


@pytest.mark.parametrize(("key", "mode", "players"), TABLES)
def test_random_play_keeps_every_promise_of_the_engine(key, mode, players):
    audit = Audit(RULESETS[key], mode, shipped_deck(key), players=players, seed=players, options=brief(key, mode))
    audit.run()
    assert set(audit.game.state.winners) <= set(audit.game.players)


@pytest.mark.parametrize(("key", "mode"), ALL_MODES)
def test_required_moves_alone_end_the_game(key, mode):
    ruleset = RULESETS[key]
    audit = Audit(ruleset, mode, shipped_deck(key), players=ruleset.modes[mode].min_seats, seed=1, required_only=True)
    audit.run()
    assert ruleset.waiting_on(audit.game) == []
    assert all(ruleset.legal_actions(audit.game, seat) == [] for seat in audit.game.players)


@pytest.mark.parametrize(("key", "mode"), ALL_MODES)
def test_a_table_outside_the_seat_range_is_refused(key, mode):
    rules = RULESETS[key].modes[mode]
    with pytest.raises(TooFewSeatsError):
        Table(key, mode, rules.min_seats - 1, shipped_deck(key))
    with pytest.raises(TableFullError):
        Table(key, mode, rules.max_seats + 1, shipped_deck(key))


@pytest.mark.parametrize(("key", "mode"), ALL_MODES)
def test_a_deck_that_is_too_small_is_refused_with_the_numbers(key, mode):
    with pytest.raises(DeckTooSmallError, match=r"\d"):
        Table(key, mode, RULESETS[key].modes[mode].min_seats, shipped_deck(key)[:2])


@pytest.mark.parametrize(("key", "mode"), ALL_MODES)
def test_the_host_can_end_the_game_at_once(key, mode):
    table = Table(key, mode, RULESETS[key].modes[mode].min_seats, shipped_deck(key))
    entries = table.arrange(0, END)
    assert table.game.over
    assert [entries[0].action, entries[-1].action] == ["end", "game_over"]


@pytest.mark.parametrize(("key", "mode"), ALL_MODES)
def test_a_move_leaves_the_game_it_was_given_unchanged(key, mode):
    table = Table(key, mode, RULESETS[key].modes[mode].min_seats, shipped_deck(key))
    game, before = table.game, table.ruleset.dump(table.game)
    table.play_required()
    assert table.ruleset.dump(game) == before != table.ruleset.dump(table.game)


@pytest.mark.parametrize(("key", "mode"), ALL_MODES)
def test_nobody_wins_a_game_in_which_nobody_scored(key, mode):
    table = Table(key, mode, RULESETS[key].modes[mode].min_seats, shipped_deck(key))
    table.arrange(0, END)
    assert table.state.winners == []


@pytest.mark.parametrize(
    ("mode", "chief"),
    [
        (mode.key, chief)
        for mode in RULESETS["larceny"].modes.values()
        for option in mode.options
        if option.key == "chief"
        for chief in option.choices[1:]
    ],
)
def test_random_play_keeps_every_promise_whoever_decides(mode, chief):
    options = brief("larceny", mode) | {"chief": chief}
    audit = Audit(RULESETS["larceny"], mode, shipped_deck("larceny"), players=4, seed=2, options=options)
    audit.run()
    assert audit.game.over


@pytest.mark.parametrize(
    ("key", "mode", "kind"), [("larceny", "classic", "fix"), ("gentlemen_thieves", "classic", "gear")]
)
def test_early_cards_are_dealt_first_and_to_people(key, mode, kind):
    deck = [*shipped_deck(key), *(Face(kind, f"Early {number}", early=True) for number in range(3))]
    table = Table(key, mode, ["bot", "bot", "human"], deck)
    assert {"Early 0", "Early 1", "Early 2"} <= {card.title for card in table.view(2).hand}


@pytest.mark.parametrize("required_only", [False, True])
@pytest.mark.parametrize(
    ("key", "mode"),
    [(key, mode) for key, mode in ALL_MODES if any(one.key == "pitches" for one in RULESETS[key].modes[mode].options)],
)
def test_random_play_keeps_every_promise_at_a_spoken_table(key, mode, required_only):
    options = brief(key, mode) | {"pitches": "spoken"}
    players = RULESETS[key].modes[mode].min_seats if required_only else 4
    audit = Audit(
        RULESETS[key], mode, shipped_deck(key), players=players, seed=3, options=options, required_only=required_only
    )
    audit.run()
    assert audit.game.over
