import dataclasses
import pickle

import pytest

from heists.ai.hook_line_sinker.levels import LEVELS
from heists.ai.hook_line_sinker.player import choose
from heists.ai.players import PLAYERS
from heists.ai.turn import turn_for
from tests.rules.hook_line_sinker.support import KEY, ConTable, dealt

LOSING = [["H1", "H2", "H3"], ["H4", "L4", "S4"]]


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setitem(LEVELS, "hard", dataclasses.replace(LEVELS["hard"], samples=200))


def turn(table):
    return turn_for(table.ruleset, table.game, table.state.active, log=table.log)


def knowing_everything(table, *, own_turn=1):
    table.state.turns_taken = (own_turn - 1) * table.game.seats
    for slot, card in enumerate(table.state.row):
        table.state.notebooks[0].see(card, slot)
    return table


def play_out(table):
    while not table.game.over:
        move = choose(turn(table))
        table.play(move.seat, move.action, **move.fields)
    return table


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("mode", "players"), [("classic", 2), ("classic", 4), ("under_the_gun", 3)])
def test_every_level_plays_legal_moves_to_the_end(level, mode, players):
    assert play_out(dealt(mode, players, bot_level=level)).game.over


@pytest.mark.parametrize("level", LEVELS)
def test_an_ai_starts_the_heist_when_it_knows_that_it_wins(level):
    table = knowing_everything(ConTable(hands=LOSING[::-1], bot_level=level), own_turn=3)
    assert choose(turn(table)).action == "heist"


@pytest.mark.parametrize("level", LEVELS)
def test_an_ai_that_knows_it_loses_holds_off_then_starts_the_heist_on_no_fixed_turn(level):
    def starts(own_turn, seed):
        table = knowing_everything(ConTable(hands=LOSING, bot_level=level), own_turn=own_turn)
        return choose(turn_for(table.ruleset, table.game, 0, seed=str(seed))).action == "heist"

    assert {starts(8, seed) for seed in range(5)} == {False}
    assert {starts(20, seed) for seed in range(20)} == {False, True}
    assert {starts(70, seed) for seed in range(20)} == {True}


@pytest.mark.parametrize("level", LEVELS)
def test_an_ai_trades_the_snitch_for_the_card_that_completes_its_plan(level):
    table = ConTable(
        commons=["H0", "H0", "S5"], hands=[["H5", "The Snitch", "L5"], ["H1", "H2", "H3"]], bot_level=level
    )
    table.state.actions_left = 1
    assert choose(turn(knowing_everything(table))).fields == {"hand": ["hand:0:2"], "commons": ["commons:3"]}


@pytest.mark.parametrize(("level", "spoils"), [("easy", False), ("normal", True), ("hard", True)])
def test_only_the_easy_ai_leaves_a_rivals_better_plan_alone(level, spoils):
    table = ConTable(hands=[["H1", "L1", "S1"], ["H9", "L9", "S9"]], bot_level=level)
    table.state.actions_left = 1
    move = choose(turn(knowing_everything(table)))
    assert move.fields.get("hand", [""])[0].startswith("hand:1") == spoils


@pytest.mark.parametrize(("mode", "starts"), [("classic", False), ("under_the_gun", True)])
def test_under_the_gun_an_ai_takes_its_last_chance_however_slim(mode, starts):
    table = ConTable(mode=mode, hands=[["H1", "L1", "S1"], (), ()], bot_level="easy")
    table.end_turns(6)
    table.state.notebooks[0].masks = {table.state.row[3]: 1 << 3, table.state.row[4]: 1 << 4}
    assert (choose(turn(table)).action == "heist") == starts


def test_an_ai_remembers_what_it_saw_at_a_table_without_notebooks():
    table = knowing_everything(ConTable(hands=LOSING[::-1], notebook=False), own_turn=3)
    assert turn(table).table.notebook is None
    assert choose(turn(table)).action == "heist"


def test_the_search_can_run_in_another_process():
    table = dealt(bot_level="hard")
    assert PLAYERS[KEY].heavy
    assert choose(pickle.loads(pickle.dumps(turn(table)))) == choose(turn(table))
