"""The AI as Defender."""

from heists.ai.gentlemen_thieves import inventions
from heists.ai.gentlemen_thieves.seat import ThievesSeat
from heists.rules.engine import Card, Move

_USUAL_DIFFICULTY = "2"
_A_LEVEL_OF_DIFFICULTY = 0.25
"""On the scale of a card's fit, which runs from 0 to 1."""


def pick_room(seat: ThievesSeat) -> Move:
    """The hardest Room, allowing for the Gear that lies face up."""
    table = seat.table
    within_reach = table.played + table.pool if table.stage == "first_room" else table.pool
    gear = [seat.face(card) for card in within_reach]

    def hardness(card: Card) -> float:
        room = seat.face(card)
        difficulty = int(room.traits.get("difficulty", _USUAL_DIFFICULTY))
        return _A_LEVEL_OF_DIFFICULTY * difficulty - max((seat.judge.fit([tool], room) for tool in gear), default=0)

    printed = [card for card in table.room_choices if not seat.is_unwritten(card)]
    return seat.move("pick_room", room=[max(printed or table.room_choices, key=hardness).id])


def write_room(seat: ThievesSeat) -> Move:
    room = seat.turn.rng.choice(inventions.ROOMS)
    return seat.move("write_room", "builtin", title=room.title, text=room.text)
