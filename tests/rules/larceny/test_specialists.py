from itertools import cycle

import msgspec
import pytest

from harness.rules import numbered_deck
from heists.rules.engine.audit import Audit
from heists.rules.larceny.cards import ACTION
from heists.rules.larceny.ruleset import Larceny
from tests.rules.larceny.support import give_specialist, hand, ids, larceny, play_round, sent


def hiring(action, mode="classic", players=4):
    table = larceny(mode, players)
    give_specialist(table, 1, action)
    return table


def test_a_specialist_can_be_played_as_a_fix():
    table = hiring("pickpocket")
    assert hand(table, 1)[0] in table.options(1, "play_fixes", "fixes")


def test_a_specialist_acts_only_before_its_holder_has_played():
    table = hiring("supplier")
    table.play(1, "play_fixes", fixes=hand(table, 1)[1:3])
    assert list(table.actions(1)) == ["take_back"]


def test_hiring_spends_the_card_and_leaves_the_step_open():
    table = hiring("supplier")
    card, step = hand(table, 1)[0], table.state.step
    table.play(1, "hire_supplier")
    assert (card in hand(table, 1), len(hand(table, 1)), table.state.step, table.waiting) == (False, 8, step, [1, 2, 3])


def test_the_pickpocket_takes_two_cards_and_only_the_two_players_learn_which():
    table = hiring("pickpocket")
    before = set(hand(table, 2))
    assert table.options(1, "hire_pickpocket", "target") == ["2", "3"]
    _, told = table.play(1, "hire_pickpocket", target=["2"])
    taken = before & set(hand(table, 1))
    assert (len(taken), set(ids(told.event.cards)), told.audience) == (2, taken, [1, 2])
    assert not any(card in sent(table, viewer) for card in taken for viewer in (0, 3, None))


def test_the_pickpocket_cannot_take_a_card_that_is_needed_to_play():
    table = hiring("pickpocket", "on_the_run")
    table.play(1, "hire_pickpocket", target=["2"])
    give_specialist(table, 3, "pickpocket")
    assert table.options(3, "hire_pickpocket", "target") == ["1"]


def test_a_black_bag_thief_always_keeps_a_card_for_the_surprise():
    table = larceny("black_bag_job")
    table.play_until("play_plan")
    table.play(2, "play_plan", fixes=hand(table, 2)[:5])
    give_specialist(table, 1, "pickpocket")
    table.play(1, "hire_pickpocket")
    assert len(hand(table, 2)) == 1


def test_the_swindler_trades_a_chosen_card_for_a_random_one():
    table = hiring("swindler")
    gift, theirs = hand(table, 1)[1], set(hand(table, 2))
    table.play(1, "hire_swindler", target=["2"], gift=[gift])
    assert (set(hand(table, 2)) - theirs, len(theirs & set(hand(table, 1)))) == ({gift}, 1)


def test_the_fence_replaces_itself_and_the_cards_sold():
    table = hiring("fence")
    before = hand(table, 1)
    table.play(1, "hire_fence", discards=before[1:4])
    assert (hand(table, 1)[:3], len(hand(table, 1))) == (before[4:], 7)


def test_the_lookout_shows_a_hand_to_its_holder_alone():
    table = hiring("lookout")
    table.play(1, "hire_lookout", target=["2"])
    assert (ids(table.view(1).glimpsed), table.view(3).glimpsed) == (sorted(hand(table, 2)), [])


def test_the_scout_shows_the_next_rounds_catches():
    table = hiring("scout")
    table.play(1, "hire_scout")
    coming = table.view(1).glimpsed
    play_round(table)
    assert table.view().catches == coming


def test_the_scavenger_takes_a_fix_from_the_last_round():
    table = hiring("scavenger")
    assert "hire_scavenger" not in table.actions(1)
    table.play_until("judge")
    played = sorted(play.cards[0] for play in table.state.plays)
    play_round(table)
    give_specialist(table, 2, "scavenger")
    assert table.options(2, "hire_scavenger", "fix") == played
    table.play(2, "hire_scavenger", fix=played[:1])
    assert played[0] in hand(table, 2)


@pytest.mark.parametrize(("mode", "phase"), [("heist", "step_up"), ("troubleshooters", "teams_play")])
def test_specialists_do_not_act_where_hands_are_shared(mode, phase):
    table = larceny(mode)
    table.play_until(phase)
    give_specialist(table, 1, "supplier")
    assert "hire_supplier" not in table.actions(1)


@pytest.mark.parametrize("mode", Larceny.modes)
@pytest.mark.parametrize("chief", ["rotate", "ai"])
def test_a_long_game_on_the_smallest_deck_all_specialists_reshuffles_and_ends(mode, chief):
    options = {"chief": chief} | ({} if mode == "troubleshooters" else {"rounds": 12})
    deck = [
        msgspec.structs.replace(face, traits={"action": action} if face.kind == "fix" else {})
        for face, action in zip(numbered_deck(**Larceny.modes[mode].cards_needed(3, options)), cycle(ACTION.choices))
    ]
    audit = Audit(Larceny(), mode, deck, players=3, seed=5, options=options)
    audit.run()
    assert audit.game.state.round >= 4


@pytest.mark.parametrize("action", ["lookout", "pickpocket"])
@pytest.mark.parametrize("robbed_before", [0, 1])
def test_a_specialist_does_not_tell_how_many_cards_a_face_down_plan_has(action, robbed_before):
    def cards_learned(plan_size):
        table = larceny("best_laid_plans")
        del table.game.hand(2)[:robbed_before]
        table.play(2, "play_plan", fixes=hand(table, 2)[:plan_size])
        give_specialist(table, 1, action)
        return len(table.play(1, f"hire_{action}", target=["2"])[1].event.cards)

    assert {cards_learned(size) for size in (2, 3, 4, 5)} == {2 - robbed_before}


def test_of_two_specialists_of_a_kind_the_one_that_is_hired_is_spent():
    table = larceny()
    first, second = give_specialist(table, 1, "supplier"), hand(table, 1)[1]
    table.game.faces[second] = table.game.faces[first]
    table.play(1, table.view(1).hires[second])
    assert (first in hand(table, 1), second in hand(table, 1)) == (True, False)
