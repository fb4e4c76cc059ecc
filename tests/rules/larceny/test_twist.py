import pytest

from heists.rules.engine import BadFillingError
from tests.rules.larceny.support import give_specialist, hand, larceny, rule_for, sent


def after_first_fixes(*catches):
    """Seats 1, 2... each play their first card on the Catch at that position."""
    table, played = larceny("twist", len(catches) + 1), {}
    for seat, catch in enumerate(catches, start=1):
        played[seat] = hand(table, seat)[0]
        table.play(seat, "play_fix", catch=[table.state.catches[catch]], fix=[played[seat]])
    return table, played


def test_nobody_sees_which_catch_a_face_down_fix_is_on():
    seen = set()
    for catch in (0, 1):
        table = larceny("twist")
        table.play(1, "play_fix", catch=[table.state.catches[catch]])
        seen.add(sent(table, 0) + sent(table, 2))
    assert len(seen) == 1


def test_the_modifier_comes_from_the_smaller_pile():
    table, played = after_first_fixes(0, 0, 1)
    assert table.options(0, "twist", "modifier") == [played[3]]


def test_the_chief_chooses_between_equal_piles():
    table, played = after_first_fixes(0, 1)
    assert table.options(0, "twist", "modifier") == [played[1], played[2]]


def test_the_chief_must_say_how_the_catch_changes():
    table, _ = after_first_fixes(0, 1)
    with pytest.raises(BadFillingError):
        table.play(0, "twist", text="")


def test_the_rest_of_the_modifiers_pile_is_discarded():
    table, played = after_first_fixes(0, 0, 1, 1, 1)
    table.play(0, "twist", modifier=[played[1]])
    assert (table.view().modifier.catch, table.state.fix_pile.discards) == (0, [played[2]])


def test_an_empty_pile_is_twisted_by_a_new_catch_and_nobody_earns_its_point():
    table, _ = after_first_fixes(0, 0)
    table.play(0, "twist")
    assert (table.view().modifier.catch, table.view().modifier.card.kind) == (1, "catch")
    table.play_until("judge")
    rule_for(table, 1, 2)
    assert table.points == [0, 1, 1]


def test_the_whole_crew_draws_to_seven_and_plays_on_the_twisted_catch():
    table, played = after_first_fixes(0, 0, 1)
    table.play(0, "twist")
    assert (table.waiting, [len(hand(table, seat)) for seat in played]) == ([1, 2, 3], [7, 7, 7])
    table.play_until("judge")
    untouched, twisted = table.view().piles
    assert ({play.id for play in untouched.plays}, len(twisted.plays)) == ({played[1], played[2]}, 3)


def test_points_are_as_in_classic_with_one_more_for_the_modifier():
    table, _ = after_first_fixes(0, 0, 1)
    table.play_until("judge")
    rule_for(table, 1, 1)
    assert table.points == [0, 3, 0, 1]


def test_the_modifiers_author_is_hidden_until_the_verdict():
    table, _ = after_first_fixes(0, 0, 1)
    table.play_until("judge")
    seen = sent(table, 0)
    table.state.modifier.seat = 1
    assert (sent(table, 0), table.points) == (seen, [0, 0, 0, 0])


def test_a_specialist_cannot_act_after_its_holders_first_fix():
    table, _ = after_first_fixes(0, 1)
    table.play(0, "twist")
    give_specialist(table, 1, "supplier")
    assert list(table.actions(1)) == ["play_fix"]
