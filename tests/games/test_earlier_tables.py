"""What the upgrade from 0.1.0 mends, in the cases that its recording lacks."""

from importlib import import_module

import pytest
from django.apps import apps

from heists.games.models import Game
from tests.games.support import Party, ok

pytestmark = pytest.mark.usefixtures("ai")

filling_in = import_module("heists.games.migrations.0003_fill_in_earlier_tables")


def test_twin_names_are_told_apart_and_control_characters_go():
    party = Party(3)
    party.game.seats.filter(number=2).update(name="ADA")
    Game.objects.update(name="Fri\u202eday")

    filling_in.tell_names_apart(apps, None)
    filling_in.drop_control_characters(apps, None)

    view = party.view()
    assert (view["name"], [seat["name"] for seat in view["seats"]]) == ("Friday", ["Ada", "Bruno", "ADA 2"])


def test_a_finished_game_whose_host_was_deleted_gets_another_or_is_unshared():
    crowd, solo, untouched = Party(2, bots=1), Party(1, bots=2), Party(2, bots=1)
    for party in (crowd, solo, untouched):
        ok(party.post(party.host, "end"))
        ok(party.post(party.host, "share"))
    for party in (crowd, solo):
        party.game.seats.filter(number=0).update(user=None)

    filling_in.replace_deleted_hosts(apps, None)

    found = [(party.game.host, bool(party.game.replay_code)) for party in (crowd, solo, untouched)]
    assert found == [(2, True), (0, False), (0, True)]
