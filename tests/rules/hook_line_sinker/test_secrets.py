"""Nothing that a seat is sent, and nothing that its AI does, depends on a card that the seat has not seen."""

import copy

import msgspec
import pytest

from harness.rules import NAMES
from heists.ai.hook_line_sinker.player import choose
from heists.ai.turn import turn_for
from heists.rules.engine import Move, fill_at_random
from tests.rules.hook_line_sinker.support import dealt, play_at_random, redealt

TABLES = [("classic", 2), ("classic", 4), ("under_the_gun", 3)]


def sent(table, seat):
    log = [(entry, entry.text(NAMES)) for entry in table.log if entry.is_for(seat)]
    actions = {} if seat is None else table.actions(seat)
    return msgspec.json.encode([table.view(seat), actions, table.waiting, table.state.step, log]).decode()


def unseen_by(table, seat):
    notebooks = table.state.notebooks
    if seat is not None:
        return [card for card in table.state.row if card not in notebooks[seat].masks]
    flipped = {entry.event.card.id for entry in table.log if entry.action == "commons_flipped"}
    return [card for card in table.state.row if card not in flipped]


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_the_same_moves_on_a_deal_with_the_unseen_cards_moved_send_a_seat_the_same_view_actions_notebook_and_log(
    mode, players
):
    for seed in range(6):
        opening = dealt(mode, players, str(seed))
        table, moves, history = copy.copy(opening), [], []
        table.log = list(opening.log)
        for _ in range(8):
            seat = table.state.active
            action = table.actions(seat)[table.rng.choice(["peek", "swap"])]
            moves.append(Move(seat, action.name, fill_at_random(action, table.rng)))
            table.play(seat, action.name, **moves[-1].fields)
            history.append({viewer: sent(table, viewer) for viewer in (None, *range(players))})
        for viewer in (None, *range(players)):
            other = copy.copy(opening)
            other.game, other.log = redealt(opening.game, unseen_by(table, viewer)), list(opening.log)
            assert other.state.row != opening.state.row
            for move, expected in zip(moves, history, strict=True):
                other.play(move.seat, move.action, **move.fields)
                assert sent(other, viewer) == expected[viewer]


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_a_card_that_a_viewer_never_saw_has_no_id_or_title_in_anything_sent(mode, players):
    table = dealt(mode, players)
    for _ in play_at_random(table, moves=14):
        for viewer in (None, *range(players)):
            hidden = set(unseen_by(table, viewer)) & set(table.ruleset.hidden_from(table.game, viewer))
            text = sent(table, viewer)
            assert not [card for card in hidden if card in text or table.game.faces[card].title in text]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_dealing_the_unseen_cards_anew_does_not_change_the_ais_choice(level):
    table = dealt(players=2, bot_level=level)
    choices = []
    for _ in range(6 if level == "hard" else 10):
        seat = table.state.active
        games = (table.game, redealt(table.game, unseen_by(table, seat)))
        first, second = (choose(turn_for(table.ruleset, game, seat, log=table.log, seed="dice")) for game in games)
        assert games[0].state.row != games[1].state.row
        assert first == second
        choices.append(repr(first))
        table.play(seat, table.rng.choice(["peek", "swap"]))
    assert len(set(choices)) > 2
