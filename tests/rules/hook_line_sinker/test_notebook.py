import msgspec
import pytest

from heists.rules.hook_line_sinker.notebook import Notebook
from tests.rules.hook_line_sinker.support import ConTable, dealt, play_at_random

TABLES = [("classic", 2), ("classic", 3), ("classic", 4), ("under_the_gun", 2), ("under_the_gun", 3)]
ANY_OF_BRUNOS = ["hand:1:1", "hand:1:2", "hand:1:3"]


def test_a_notebook_holds_face_up_cards_and_its_owners_peeks_only():
    table = ConTable(commons=["H1", "L2", "S3"])
    table.peek("commons:1")
    assert table.notes(0) == {"H1": ["commons:1"], "S3": ["commons:3"]}
    assert table.notes(1) == {"S3": ["commons:3"]}
    assert table.view().notebook is None


def test_a_notebook_follows_a_card_through_anyones_swap():
    table = ConTable(commons=["H1", "L2", "S3"])
    table.swap("1:2", 3)
    assert table.notes(0) == table.notes(1) == {"S3": ["hand:1:2"]}


def test_a_notebook_follows_a_card_under_the_deck_and_back():
    table = ConTable(commons=["H1", "L2", "S3"], hands=[()] * 4)
    places = []
    for _ in range(5):
        table.end_turns()
        places += table.notes(0)["S3"]
    assert places == ["deck:3", "deck:2", "deck:1", "commons:1", "commons:2"]


def test_a_peek_at_a_hand_voids_what_everyone_else_knew_of_its_positions():
    table = ConTable(commons=["H1", "L2", "S3"])
    table.swap("1:2", 3)
    table.peek("hand:1")
    assert table.notes(1)["S3"] == ANY_OF_BRUNOS
    assert len(table.notes(0)["S3"]) < 3


def test_a_card_that_may_have_been_swapped_out_is_noted_in_both_places():
    table = ConTable(commons=["H1", "L2", "S3"])
    table.swap("1:2", 3)
    table.peek("hand:1")
    table.swap("1:1", 1)
    assert table.notes(1)["S3"] == ["commons:1", "hand:1:2", "hand:1:3"]
    table.peek("commons:1")
    assert table.notes(1)["S3"] in (["commons:2"], ["hand:1:2", "hand:1:3"])


def test_slots_that_other_cards_must_fill_are_crossed_off():
    notebook = Notebook()
    notebook.see("a", 3)
    notebook.see("b", 4)
    notebook.blur([3, 4, 5])
    notebook.masks["c"] = 1 << 3 | 1 << 4 | 1 << 0
    notebook.see("d", 5)
    assert [notebook.slots(card) for card in "abcd"] == [[3, 4], [3, 4], [0], [5]]


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_the_notebook_is_never_wrong_and_forgets_nothing(mode, players):
    for seed in range(8):
        table = dealt(mode, players, str(seed))
        seen = [set() for _ in range(players)]
        for _ in play_at_random(table):
            for seat in range(players):
                view = table.view(seat)
                seen[seat] |= {*table.state.face_up, *(sighting.card.id for sighting in view.peeked or ())}
                assert {line.card.id for line in view.notebook} == seen[seat]
                for line in view.notebook:
                    assert table.game.place(table.state.row.index(line.card.id)) in line.places


def test_without_the_notebook_neither_the_view_nor_the_log_recalls_a_card():
    table = dealt(notebook=False)
    for _ in play_at_random(table):
        if table.game.over:
            break
        view = table.view(0)
        showing = {*table.state.face_up, *(sighting.card.id for sighting in view.peeked or ())}
        sent = msgspec.json.encode([view, table.log]).decode()
        assert view.notebook is None
        assert {card for card in table.game.faces if card in sent} == showing
        assert not any(face.title in table.story() for face in table.game.faces.values())


def test_with_the_notebook_a_peek_is_in_the_peekers_log_alone():
    table = ConTable(commons=["H1", "L2", "S3"])
    table.peek("commons:2")
    assert table.story().splitlines()[-1] == "cons_seen (only Ada): You saw L2 (Commons 2)."
