"""Tables that pitch aloud."""

from itertools import islice

import pytest

from harness.rules import ALL_MODES, Table, shipped_deck
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.players import choose_move
from heists.ai.turn import turn_for
from heists.rules.engine import LEAVE, TAKE_SEAT, ActionNotAvailableError, BadOptionsError, Move, TextField
from heists.rules.engine.game import UNHEARD

SPOKEN_MODES = [(key, mode) for key, mode in ALL_MODES if key != "hook_line_sinker"]
THIEVES = "gentlemen_thieves"


def spoken(key="larceny", mode="classic", players=4, **options):
    return Table(key, mode, players, shipped_deck(key), pitches="spoken", **{"first_seat": 0} | options)


def steps(table):
    """Plays the required moves, pausing before each."""
    while not table.game.over:
        yield table.waiting[0]
        table.play_required()


def ai_move(table, seat):
    return choose_move(turn_for(table.ruleset, table.game, seat, log=table.log), BuiltinJudge())


@pytest.mark.parametrize(("key", "mode"), SPOKEN_MODES)
def test_nobody_has_to_type_and_someone_gets_the_floor(key, mode):
    table, floors = spoken(key, mode, 3), 0
    for seat in steps(table):
        fields = [field for form in table.actions(seat).values() if not form.optional for field in form.fields]
        assert [field.name for field in fields if isinstance(field, TextField) and field.min] == []
        floors += table.view().floor is not None
    assert floors


@pytest.mark.parametrize(("key", "mode"), SPOKEN_MODES)
def test_the_ai_can_move_for_any_seat_and_only_its_own_pitches_are_written(key, mode):
    table, floors = spoken(key, mode, ["human", "human", "bot"]), 0
    while floors < 3 and not table.game.over:
        if floor := table.view().floor:
            floors += 1
            assert {bool(exhibit.pitch) for exhibit in floor.exhibits} == {floor.seat == 2}
        table.make(ai_move(table, table.waiting[0]))
    assert floors == 3


def test_cards_turn_up_one_player_at_a_time():
    table = spoken()
    table.play_until("pitch")
    for heard in ([1], [1, 2], [1, 2, 3]):
        view = table.view()
        assert [[play.seat for play in pile.plays] for pile in view.piles] == [heard, heard]
        assert (view.floor.seat, table.waiting) == (heard[-1], heard[-1:])
        step = table.state.step
        table.play(heard[-1], "move_on")
        assert table.state.step > step
    assert (table.state.phase, table.view().floor) == ("judge", None)


def test_only_the_speaker_the_chief_or_the_host_moves_on():
    table = spoken()
    table.play_until("pitch")
    assert [seat for seat in range(4) if "move_on" in table.actions(seat)] == [0, 1]
    with pytest.raises(ActionNotAvailableError):
        table.play(3, "move_on")
    assert table.ruleset.play(table.game, Move(3, "move_on"), hosting=True).game.state.floor == [2, 3]


def test_an_ai_keeps_the_floor_until_a_person_moves_on():
    table = spoken(players=["human", "bot", "human"], first_seat=2)
    table.play_until("pitch")
    table.play(0, "move_on")
    assert (table.view().floor.seat, table.waiting) == (1, [2])


def test_an_amendment_is_told_aloud_before_the_vote_begins_again():
    table = spoken(THIEVES)
    table.play_until("vote")
    table.play(0, "amend", gear=[])
    assert table.view().floor.seat == 0


@pytest.mark.parametrize(("key", "options"), [("larceny", {"chief": "ai"}), (THIEVES, {"jurors": 1})])
def test_an_ai_judge_is_refused(key, options):
    with pytest.raises(BadOptionsError, match="cannot hear"):
        spoken(key, **options)


def test_two_thieves_get_no_jurors():
    assert spoken(THIEVES, players=2).game.judges == []


@pytest.mark.parametrize(("key", "options"), [("larceny", {}), ("larceny", {"chief": "crew"}), (THIEVES, {})])
def test_an_ai_rival_neither_judges_nor_votes(key, options):
    table = spoken(key, players=["bot", "human", "human"], **options)
    assert {seat for seat in islice(steps(table), 40) if table.state.phase in ("judge", "vote")} == {1, 2}


def test_a_person_who_takes_an_ai_rivals_seat_votes():
    table = spoken(THIEVES, players=["human", "human", "bot"])
    table.arrange(2, TAKE_SEAT)
    table.play_until("vote")
    assert table.waiting == [1, 2]


@pytest.mark.parametrize(
    ("key", "mode", "phase", "seat"),
    [("larceny", "classic", "judge", 0), ("larceny", "heist", "rule_on_play", 0), (THIEVES, "classic", "vote", 1)],
)
def test_a_stand_in_says_that_it_went_by_the_cards(key, mode, phase, seat):
    table = spoken(key, mode, 2 if key == THIEVES else 3)
    table.play_until(phase)
    table.arrange(seat, LEAVE)
    table.make(ai_move(table, seat))
    assert UNHEARD in table.story()
