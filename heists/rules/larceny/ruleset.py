"""Larceny's modes, its kinds of card, and who may see what."""

from collections.abc import Iterator

from heists.rules.engine import FLOOR_EVENTS, CardId, Event, Face, Imprint, Record, Ruleset
from heists.rules.engine.contests import Contest
from heists.rules.larceny import events, records
from heists.rules.larceny.cards import KINDS
from heists.rules.larceny.contests import open_contests
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.listed import MODES
from heists.rules.larceny.specialists import SPECIALISTS
from heists.rules.larceny.state import LarcenyState
from heists.rules.larceny.table import LarcenyTable, table_for
from heists.rules.larceny.upgrades import record_to_2, snapshot_to_2


class Larceny(Ruleset[LarcenyGame]):
    key = "larceny"
    name = "Larceny"
    modes = {mode.key: mode for mode in MODES}
    kinds = KINDS
    has_contests = True
    writable = tuple(KINDS)
    game_type = LarcenyGame
    state_type = LarcenyState
    table_type = LarcenyTable
    events = (*Event.declared_in(events), *FLOOR_EVENTS)
    records = Record.declared_in(records)
    upgrades = (snapshot_to_2,)
    log_upgrades = (record_to_2,)

    def view(self, game: LarcenyGame, seat: int | None) -> LarcenyTable:
        return table_for(game, seat)

    def contests(self, game: LarcenyGame) -> list[Contest]:
        return open_contests(game)

    def imprint(self, face: Face) -> Imprint:
        if specialist := SPECIALISTS.get(face.traits.get("action", "")):
            return Imprint(("specialist",), rule=f"Or discard: {specialist.label.lower()}.")
        return super().imprint(face)

    def locate_cards(self, game: LarcenyGame) -> Iterator[CardId]:
        for kind in self.kinds:
            yield from game.pile(kind).contents()
        for hand in game.state.hands:
            yield from hand
        yield from game.state.won
        yield from game.on_table()

    def hidden_from(self, game: LarcenyGame, seat: int | None) -> set[CardId]:
        state = game.state
        side = [] if seat is None else game.side(seat)
        readable = state.crew if game.mode.open_hands and seat in state.crew else side
        hidden = {card for kind in self.kinds for card in game.pile(kind).contents()}
        hidden.update(card for holder, hand in enumerate(state.hands) if holder not in readable for card in hand)
        unturned = [play for play in state.face_down + state.plays if not play.shown and play.seat not in side]
        hidden.update(card for play in unturned for card in play.cards)
        hidden.update(card for play in unturned if play.surprise for card in play.surprise.answer)
        if seat is None or seat != state.chief:
            hidden.update(state.chief_cards)
        return hidden if seat is None else hidden.difference(state.glimpsed.get(seat, ()))
