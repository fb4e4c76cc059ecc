"""The Defender's steps after a Room is beaten. A person may hand both to the AI in advance."""

from collections.abc import Iterator

from heists.rules.engine import Action, CardId, Move, Phase, Record
from heists.rules.gentlemen_thieves import fields
from heists.rules.gentlemen_thieves.game import ROOMS_DRAWN, ThievesGame
from heists.rules.gentlemen_thieves.records import BlanksWritten, RoomRevealed


def _will_be_faced(game: ThievesGame) -> bool:
    """Nobody ever meets the Room that follows the last turn's second one, so nobody is kept waiting for it."""
    return game.turns_left > 1 or game.break_in.stage == "first_room"


class PickRoom(Phase[ThievesGame]):
    name = "pick_room"
    minor = True

    def begin(self, game: ThievesGame) -> None:
        building = game.building
        game.discard(filter(None, [building.room]))
        building.room, building.failed_on_room = None, []
        drawn = game.state.room_pile.draw(ROOMS_DRAWN, game.rng)
        written = [card for card in drawn if game.faces[card].from_table]
        if written and not game.is_person(game.defender):
            # The AI could pass over the table's own Rooms all night.
            game.discard(card for card in drawn if card not in written)
            drawn = written
        game.break_in.room_choices = drawn
        if _will_be_faced(game):
            game.count(game.defender, "dealt", drawn)
        else:
            self._keep(game, drawn[0])

    def waiting_on(self, game: ThievesGame) -> list[int]:
        return [game.defender] if game.break_in.room_choices else []

    def actions(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        if seat == game.defender:
            room = game.one_card("room", "Your next Room", game.break_in.room_choices)
            yield Action("pick_room", "Pick your next Room", False, [room])

    def on_pick_room(self, game: ThievesGame, move: Move) -> Record:
        room = move.one("room")
        self._keep(game, room)
        game.count(move.seat, "played", [room])
        return RoomRevealed(game.building.card, game.logged(room))

    def _keep(self, game: ThievesGame, room: CardId) -> None:
        game.building.room = room
        passed_over = [card for card in game.break_in.room_choices if card != room]
        # One that the table wrote goes back on top, since it was written to be met.
        again = [card for card in passed_over if game.faces[card].from_table and card not in game.state.recalled]
        game.state.room_pile.cards.extend(reversed(again))
        game.discard(card for card in passed_over if card not in again)
        game.break_in.room_choices = []


class WriteRoom(Phase[ThievesGame]):
    name = "write_room"
    minor = True

    def waiting_on(self, game: ThievesGame) -> list[int]:
        return [game.defender] if game.is_unwritten(self._room(game)) and _will_be_faced(game) else []

    def actions(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        if seat == game.defender:
            yield Action("write_room", "Write your blank Room", False, [*fields.blank(game, "Your Room")])

    def on_write_room(self, game: ThievesGame, move: Move) -> Record:
        game.write(self._room(game), move)
        return BlanksWritten([game.logged(self._room(game))])

    def finish(self, game: ThievesGame) -> str:
        if game.break_in.stage == "first_room":
            return "stop_or_go_on"
        return "last_obstacle" if game.building_rule == "after_second_room" else "end_turn"

    def _room(self, game: ThievesGame) -> CardId:
        assert game.building.room is not None, "A Room has just been picked."
        return game.building.room
