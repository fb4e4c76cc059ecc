"""The modes of Gentlemen Thieves, its kinds of card, and who may see what."""

from collections.abc import Iterator

from heists.rules.engine import FLOOR_EVENTS, CardId, Event, Face, Record, Ruleset
from heists.rules.engine.contests import Contest
from heists.rules.gentlemen_thieves import events, records
from heists.rules.gentlemen_thieves.cards import BLANKS, KINDS, faults_of
from heists.rules.gentlemen_thieves.contests import open_contests
from heists.rules.gentlemen_thieves.game import ThievesGame
from heists.rules.gentlemen_thieves.modes import Classic, Storyteller
from heists.rules.gentlemen_thieves.state import ThievesState
from heists.rules.gentlemen_thieves.table import GentlemenThievesTable, table_for
from heists.rules.gentlemen_thieves.upgrades import record_to_2, snapshot_to_2


class GentlemenThieves(Ruleset[ThievesGame]):
    key = "gentlemen_thieves"
    name = "Gentlemen Thieves"
    modes = {mode.key: mode for mode in (Classic(), Storyteller())}
    kinds = KINDS
    has_contests = True
    writable = ("room", "gear")
    house_cards = BLANKS
    game_type = ThievesGame
    state_type = ThievesState
    table_type = GentlemenThievesTable
    events = (*Event.declared_in(events), *FLOOR_EVENTS)
    records = Record.declared_in(records)
    upgrades = (snapshot_to_2,)
    log_upgrades = (record_to_2,)

    def view(self, game: ThievesGame, seat: int | None) -> GentlemenThievesTable:
        return table_for(game, seat)

    def contests(self, game: ThievesGame) -> list[Contest]:
        return open_contests(game)

    def check_face(self, face: Face) -> dict[str, str]:
        return faults_of(face)

    def locate_cards(self, game: ThievesGame) -> Iterator[CardId]:
        state = game.state
        yield from self._put_away(game)
        for cards in (*state.hands, *state.stolen, state.pool, game.break_in.played, game.break_in.room_choices):
            yield from cards
        for building in state.street:
            yield from filter(None, (building.card, building.room, building.loot))

    def hidden_from(self, game: ThievesGame, seat: int | None) -> set[CardId]:
        hidden = set(self._put_away(game))
        hidden.update(card for holder, hand in enumerate(game.state.hands) if holder != seat for card in hand)
        if seat != game.break_in.defender:
            hidden.update(game.break_in.room_choices)
        return hidden

    def _put_away(self, game: ThievesGame) -> list[CardId]:
        state = game.state
        return state.gear_pile.contents() + state.room_pile.contents() + state.loot_pile.contents() + state.boxed
