"""Cards that the table's own players write."""

import pytest

from harness.rules import ALL_MODES, Table, numbered_deck, shipped_deck
from heists.rules.engine import DeckTooSmallError, Face
from heists.rules.engine.audit import Audit
from heists.rules.registry import RULESETS
from tests.rules.test_every_mode import brief

PLAIN = numbered_deck(score=12, catch=40, fix=60)


def written(kind, title="Ours"):
    return Face(kind, title, from_table=True)


def titles(cards):
    return [card.title for card in cards]


def add(table, card, face):
    table.game = table.ruleset.add_card(table.game, card, face).game


def remove(table, card):
    table.game = table.ruleset.remove_card(table.game, card).game


@pytest.mark.parametrize(("key", "mode"), [(key, mode) for key, mode in ALL_MODES if RULESETS[key].writable])
def test_no_card_is_lost_doubled_or_leaked_while_cards_are_written_and_removed(key, mode):
    rules = RULESETS[key]
    deck = [*shipped_deck(key), *(written(kind, f"Ours {n}") for kind in rules.writable for n in range(2))]
    players = max(3 if key == "larceny" else 2, rules.modes[mode].min_seats)
    audit = Audit(rules, mode, deck, players=players, seed=3, options=brief(key, mode), writing=True)
    audit.run()
    assert audit.game.over


def test_they_are_dealt_before_a_deck_of_ones_own():
    early = [Face(kind, f"Early {n}", early=True) for kind in ("score", "catch", "fix") for n in range(9)]
    table = Table(
        "larceny", "classic", ["bot", "bot", "human"], [*PLAIN, *early, *map(written, ("score", "catch", "fix"))]
    )
    view = table.view(2)
    assert [view.score.title, view.catches[0].title, view.hand[0].title] == ["Ours"] * 3


def test_ai_seats_get_some_once_the_people_have_plenty():
    table = Table("larceny", "classic", ["bot", "bot", "human"], [*PLAIN, *[written("fix")] * 9])
    assert [titles(table.view(seat).hand).count("Ours") for seat in range(3)] == [2, 2, 5]


def test_one_written_in_play_comes_next_round_in_the_order_of_writing_and_asks_nothing_new():
    table = Table("larceny", "classic", 3, PLAIN)
    step = table.state.step
    add(table, "0000000a", written("score", "First"))
    add(table, "0000000b", written("score", "Second"))
    assert table.state.step == step
    while table.state.round == 1:
        table.play_required()
    assert table.view().score.title == "First"


def test_the_deck_must_be_enough_without_them():
    with pytest.raises(DeckTooSmallError):
        Table("larceny", "classic", 3, [*numbered_deck(catch=9, fix=30), written("score")])


def test_a_hand_gets_another_for_one_that_is_removed():
    table = Table("larceny", "classic", ["bot", "bot", "human"], [*PLAIN, written("fix")], first_seat=0)
    card, step = table.view(2).hand[0].id, table.state.step
    remove(table, card)
    assert (len(table.view(2).hand), table.state.withdrawn) == (7, [card])
    assert "Ours" not in titles(table.view(2).hand)
    assert table.state.step > step


def test_one_that_is_removed_from_the_table_leaves_when_it_is_discarded():
    table = Table("gentlemen_thieves", "classic", ["bot"] * 3, [*shipped_deck("gentlemen_thieves"), written("gear")])
    card = table.view().pool[0].id
    table.play(table.view().thief, "take_from_pool", card=[card])
    remove(table, card)
    assert table.state.withdrawn == []
    while table.state.turns_taken == 0:
        table.play_required()
    assert table.state.withdrawn == [card]


@pytest.mark.parametrize("defender", ["human", "bot"])
def test_a_room_of_the_tables_is_not_lost_by_being_passed_over(defender):
    table = Table("gentlemen_thieves", "classic", ["human", defender], shipped_deck("gentlemen_thieves"), first_seat=0)
    add(table, "0000000a", written("room"))
    while table.state.phase != "pick_room":
        voter = table.waiting[0]
        table.play(voter, "vote", vote=["yes"]) if "vote" in table.actions(voter) else table.play_required()
    offered = table.options(1, "pick_room", "room")
    if defender == "bot":
        assert offered == ["0000000a"]
    else:
        table.play(1, "pick_room", room=offered[1:2])
        assert table.state.room_pile.cards[-1] == "0000000a"


def test_an_ai_seat_does_not_know_one_that_it_has_not_seen():
    table = Table("larceny", "classic", ["bot", "bot", "human"], [*PLAIN, written("fix")])
    known = ["Ours" in titles(table.ruleset.faces_for(table.game, seat).values()) for seat in range(3)]
    assert known == [False, False, True]


def test_a_table_takes_only_kinds_that_it_deals():
    assert RULESETS["larceny"].writable_kinds("house", {"score": False}) == ["catch", "fix"]
    assert RULESETS["hook_line_sinker"].writable_kinds("classic", {}) == []
