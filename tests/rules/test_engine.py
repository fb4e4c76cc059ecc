import json
from random import Random

import msgspec
import pytest

from heists.rules.engine import (
    LEAVE,
    TAKE_SEAT,
    Action,
    ActionNotAvailableError,
    BadFillingError,
    Choice,
    ChoiceField,
    Move,
    Pile,
    TextField,
)
from heists.rules.engine.audit import Audit, AuditError
from heists.rules.engine.events import listing
from heists.rules.larceny.ruleset import Larceny
from tests.rules.larceny.support import DECK, larceny

FORM = Action(
    "go",
    "Go",
    False,
    [ChoiceField("cards", "Cards", [Choice(value, value) for value in "abc"], 1, 2), TextField("note", "Note", 0, 5)],
)


@pytest.mark.parametrize(
    "filling", [{"cards": ["b"]}, {"cards": ["c", "a"], "note": ""}, {"cards": ["a"], "note": "  🦆"}]
)
def test_a_filling_within_the_form_is_accepted(filling):
    assert FORM.check(filling) is None


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("cards", value) for value in ([], ["a", "b", "c"], ["a", "a"], ["z"], "a", [["a"]], None)),
        *(("note", value) for value in ("sixsix", "a\x00", "\ud800", 5, ["a"])),
        ("other", "a"),
    ],
    ids=ascii,
)
def test_a_bad_filling_is_refused_by_field(field, value):
    with pytest.raises(BadFillingError) as refusal:
        FORM.check({"cards": ["a"], field: value})
    assert list(refusal.value.errors) == [field]


def test_an_empty_pile_is_refilled_from_its_discards_and_then_gives_what_there_is():
    pile = Pile(["a"], ["b", "c"])
    drawn = pile.draw(5, Random(1))
    assert (drawn[0], sorted(drawn), pile.contents()) == ("a", ["a", "b", "c"], [])


def test_card_ids_differ_from_game_to_game():
    assert Larceny().faces(DECK, "one").keys().isdisjoint(Larceny().faces(DECK, "two"))


def test_a_player_cannot_make_one_of_the_tables_moves():
    table = larceny()
    with pytest.raises(ActionNotAvailableError):
        table.ruleset.play(table.game, Move(1, "end"))


@pytest.mark.parametrize("action", [LEAVE, TAKE_SEAT])
def test_a_judges_seat_never_changes_hands(action):
    with pytest.raises(ActionNotAvailableError):
        larceny(chief="ai").arrange(3, action)


def test_an_old_snapshot_is_upgraded_when_it_is_loaded():
    class Later(Larceny):
        upgrades = (*Larceny.upgrades, lambda fields: fields.update(round=fields["round"] + 10))

    table = larceny()
    state = Later().load(table.ruleset.dump(table.game), table.game.faces).state
    assert (state.format, state.round) == (Larceny().format + 1, 11)


def test_a_snapshot_from_a_newer_version_is_refused():
    table = larceny()
    snapshot = json.loads(table.ruleset.dump(table.game)) | {"format": 99}
    with pytest.raises(ValueError, match="newer version"):
        table.ruleset.load(json.dumps(snapshot), table.game.faces)


class ShowsTheNextTitle(Larceny):
    def view(self, game, seat):
        title = game.faces[game.state.fix_pile.cards[-1]].title
        return msgspec.structs.replace(super().view(game, seat), details={"next": title})


class LosesACard(Larceny):
    def play(self, game, move, **how):
        outcome = super().play(game, move, **how)
        outcome.game.state.fix_pile.cards.pop()
        return outcome


@pytest.mark.parametrize(("ruleset", "promise"), [(ShowsTheNextTitle(), "redeal"), (LosesACard(), "one place")])
def test_the_audit_catches_broken_rules(ruleset, promise):
    with pytest.raises(AuditError, match=promise):
        Audit(ruleset, "classic", DECK, players=3, seed=1).run()


def test_titles_with_commas_are_still_told_apart_in_a_list():
    assert listing(["Rope", "Tuba", "Wig"]) == "Rope, Tuba and Wig"
    assert listing(["Carpet, Rolled", "Tuba", "Wig"]) == "Carpet, Rolled; Tuba and Wig"
