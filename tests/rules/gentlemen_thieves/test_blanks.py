import pytest

from harness.rules import Table, numbered_deck
from heists.rules.engine import Face, Move
from tests.rules.gentlemen_thieves.support import DECK, Thieves

PARROT = {"title_1": "Clockwork Parrot", "text_1": "Knows too much."}


def with_a_blank_played(players=3):
    table = Thieves(players)
    blank = table.give_blank_gear(table.state.hands[0])
    table.break_in(gear=[blank])
    return table, blank


def test_one_blank_room_and_two_blank_gear_are_shuffled_in_after_the_deal():
    table = Table("gentlemen_thieves", "classic", 2, numbered_deck(building=2, room=5, gear=8, loot=2))
    blanks = [list(map(table.game.is_unwritten, pile.cards)) for pile in (table.state.gear_pile, table.state.room_pile)]
    assert (blanks[0], sorted(blanks[1])) == ([True, True], [False, False, False, True])


def test_the_blanks_may_lie_anywhere_in_the_pile():
    tables = [Table("gentlemen_thieves", "classic", 2, DECK, seed=str(seed)) for seed in range(6)]
    assert len({list(map(table.game.is_unwritten, table.state.room_pile.cards)).index(True) for table in tables}) > 3


def test_playing_a_blank_opens_a_step_to_write_it_before_the_vote():
    table, blank = with_a_blank_played()
    assert (table.state.phase, table.waiting, table.actions(1)) == ("write_gear", [0], {})
    table.play(0, "write_gear", **PARROT)
    [card] = table.view().plan.cards
    assert (card.id, card.title, card.text, table.state.phase) == (blank, *PARROT.values(), "vote")


def test_a_blank_from_the_pool_is_written_too_also_in_an_amendment():
    table = Thieves()
    blank = table.give_blank_gear(table.state.pool)
    table.break_in()
    table.play(0, "take_from_pool", card=[blank])
    table.tell("amend", gear=[blank])
    table.play(0, "write_gear", **PARROT)
    assert (table.view().plan.cards[1].title, table.state.phase) == ("Clockwork Parrot", "vote")


def test_two_blanks_are_written_in_one_visit():
    table = Thieves()
    table.break_in(gear=[table.give_blank_gear(table.state.hands[0], position) for position in (0, 1)])
    table.play(0, "write_gear", title_1="Left Wing", title_2="Right Wing")
    assert [card.title for card in table.view().plan.cards] == ["Left Wing", "Right Wing"]


def test_the_writing_stands_until_the_card_is_discarded_and_history_keeps_it_after():
    table, blank = with_a_blank_played()
    table.play(0, "write_gear", **PARROT)
    table.vote("yes")
    table.pick_room()
    assert "Clockwork Parrot" in [option.label for option in table.field(0, "go_on", "gear").options]
    table.tell("go_on", gear=[blank])
    assert table.state.phase == "vote"
    table.vote("no")
    assert table.game.card(blank).title == "Blank Gear"
    assert table.building().failed_on_room[0].cards[0].title == "Clockwork Parrot"


def test_a_blank_room_is_written_when_the_defender_picks_it_and_stands_until_it_is_beaten():
    table = Thieves()
    blank = table.put_blank_room_on_top()
    table.break_in()
    table.vote("yes")
    table.play(1, "pick_room", room=[blank])
    assert (table.waiting, table.ruleset.is_minor(table.game)) == ([1], True)
    table.play(1, "write_room", title="Soup", text="Deep.")
    table.play(0, "stop")
    table.fail()
    assert (table.building().room.title, table.written) == ("Soup", [Face("room", "Soup", "Deep.")])
    table.beat_first_room(1)
    assert (table.view().beaten[0].room.title, table.game.card(blank).title) == ("Soup", "Blank Room")


def test_what_a_person_writes_is_reported_for_the_curators():
    table, _ = with_a_blank_played()
    table.play(0, "write_gear", **PARROT)
    assert table.written == [Face("gear", *PARROT.values())]


@pytest.mark.parametrize("kind", ["bot", "human"])
def test_what_the_ai_writes_is_not_reported_even_when_it_moves_for_a_person(kind):
    table, _ = with_a_blank_played([kind, "human", "human"])
    table.make(Move(0, "write_gear", PARROT, "builtin"))
    assert (table.state.phase, table.written) == ("vote", [])


@pytest.mark.parametrize(("typed", "title"), [(" \n", "Nameless Gear"), ("A\n\n  <b>Cat</b>", "A <b>Cat</b>")])
def test_a_written_title_is_one_line_and_never_empty(typed, title):
    table, _ = with_a_blank_played()
    table.play(0, "write_gear", title_1=typed)
    assert table.view().plan.cards[0].title == title
