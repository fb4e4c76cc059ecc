"""The modes of Hook, Line & Sinker, its kind of card, and who may see what."""

from collections.abc import Iterable
from typing import TypeAlias

from heists.rules.engine import (
    CardId,
    DeckTooSmallError,
    Event,
    Face,
    Faces,
    Imprint,
    LoggedCard,
    Options,
    Record,
    Ruleset,
)
from heists.rules.hook_line_sinker import cards, events, records
from heists.rules.hook_line_sinker.game import ConGame
from heists.rules.hook_line_sinker.modes import Classic, UnderTheGun
from heists.rules.hook_line_sinker.places import DECK_SIZE
from heists.rules.hook_line_sinker.records import record_to_2
from heists.rules.hook_line_sinker.state import ConState
from heists.rules.hook_line_sinker.table import HookLineSinkerTable, is_showing, table_for

Memory: TypeAlias = dict[CardId, list[int]]
"""Each card that a seat has seen, with the slots where it may be."""


class HookLineSinker(Ruleset[ConGame]):
    key = "hook_line_sinker"
    name = "Hook, Line & Sinker"
    modes = {mode.key: mode for mode in (Classic(), UnderTheGun())}
    kinds = {cards.KIND: cards.COLUMNS}
    combines_decks = False
    game_type = ConGame
    state_type = ConState
    table_type = HookLineSinkerTable
    events = Event.declared_in(events)
    records = Record.declared_in(records)
    log_upgrades = (record_to_2,)

    def view(self, game: ConGame, seat: int | None) -> HookLineSinkerTable:
        return table_for(game, seat)

    def show_card(self, faces: Faces, card: LoggedCard) -> cards.ConCard:
        assert isinstance(card, str), "This game has no blanks."
        return cards.shown(card, faces[card])

    def recall(self, game: ConGame, seat: int) -> Memory:
        notebook = game.state.notebooks[seat]
        return {card: notebook.slots(card) for card in notebook.masks}

    def locate_cards(self, game: ConGame) -> Iterable[CardId]:
        return game.state.row

    def hidden_from(self, game: ConGame, seat: int | None) -> Iterable[CardId]:
        peeked = {} if seat is None else game.state.peeked[seat]
        return [card for slot, card in enumerate(game.state.row) if not is_showing(game, slot) and card not in peeked]

    def check_face(self, face: Face) -> dict[str, str]:
        return cards.faults_of(face)

    def imprint(self, face: Face) -> Imprint:
        card = cards.shown("", face)
        return Imprint(("snitch",), None, card.rule) if card.snitch else Imprint(card.types, card.value, card.rule)

    def check_deck(self, mode: str, deck: Iterable[Face], players: int, options: Options) -> None:
        cons = [cards.Con.of(face) for face in deck]
        snitches = sum(con.is_snitch for con in cons)
        if (len(cons), snitches) != (DECK_SIZE, 1):
            raise DeckTooSmallError(
                f"This game takes one deck of exactly {DECK_SIZE} cards, with 1 Snitch. "
                f"This deck has {len(cons)}, with {snitches}."
            )
