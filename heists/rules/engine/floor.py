"""Pitching aloud: one seat at a time has the floor. The words are said in the room, so none of them is kept."""

from collections.abc import Iterator

from msgspec import Struct

from heists.rules.engine.cards import Card
from heists.rules.engine.events import Event, Names
from heists.rules.engine.forms import Action, Move
from heists.rules.engine.modes import G, Phase
from heists.rules.engine.records import Record

SECONDS_TO_BEGIN = 20
SECONDS_FOR_A_CARD = 10


class FloorGiven(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} took the floor."


class MovedOn(Event, frozen=True):
    def tell(self, who: str, names: Names) -> str:
        return f"{who} moved things on."


FLOOR_EVENTS: tuple[type[Event], ...] = (FloorGiven, MovedOn)


class Exhibit(Struct, frozen=True):
    """Cards that are being pitched, and what they meet. Only an AI has a `pitch`, which is there to be read out."""

    cards: list[Card]
    against: list[Card]
    pitch: str


class ShownFloor(Struct, frozen=True):
    """Who is pitching aloud, and who is `to_come`. `seconds` is a fair time for it, and nothing enforces that."""

    seat: int
    to_come: list[int]
    seconds: int
    exhibits: list[Exhibit]

    @classmethod
    def of(cls, floor: list[int], exhibits: list[Exhibit]) -> "ShownFloor":
        cards = sum(len(exhibit.cards) for exhibit in exhibits)
        return cls(floor[0], floor[1:], SECONDS_TO_BEGIN + SECONDS_FOR_A_CARD * cards, exhibits)


class TakingTheFloor(Phase[G]):
    """A subclass lists the `speakers`. Each holds the floor until they, the chair or the host moves on."""

    name = "pitch"

    def speakers(self, game: G) -> list[int]:
        raise NotImplementedError

    def chair(self, game: G) -> int | None:
        return None

    def turn_up(self, game: G, seat: int) -> None:
        """Show what this seat is about to pitch."""

    def is_played(self, game: G) -> bool:
        return game.spoken

    def begin(self, game: G) -> None:
        game.state.floor = self.speakers(game)
        self._give_floor(game)

    def waiting_on(self, game: G) -> list[int]:
        """An AI would move on before anyone had heard its pitch, so a person does that for it."""
        floor = game.state.floor[:1]
        able = [seat for seat in (*floor, self.chair(game), *game.players) if seat is not None and game.is_person(seat)]
        return floor and (able[:1] or floor)

    def actions(self, game: G, seat: int) -> Iterator[Action]:
        if seat in self.waiting_on(game):
            label = "Pitch aloud, then move on" if seat == game.state.floor[0] else "Hear the AI out, then move on"
            yield Action("move_on", label, False, [])
        elif seat == self.chair(game):
            yield from self.host_actions(game)

    def host_actions(self, game: G) -> Iterator[Action]:
        yield Action("move_on", "Move on", True, [])

    def on_move_on(self, game: G, move: Move) -> Record:
        del game.state.floor[0]
        if game.state.floor:
            # A new step, so that two people who move on at once do not skip the next speaker.
            game.next_step()
            self._give_floor(game)
        return MovedOn()

    def _give_floor(self, game: G) -> None:
        game.log(FloorGiven(), seat=game.state.floor[0])
        self.turn_up(game, game.state.floor[0])
