"""Between the engine and the search: a seat's Turn goes in, and a Move comes out."""

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING, Literal, cast

from heists.ai.hook_line_sinker.levels import LEVELS
from heists.ai.hook_line_sinker.search import Decision, Peek, Position, Swap, decide
from heists.ai.turn import Turn
from heists.rules.engine import ChoiceField, Move
from heists.rules.hook_line_sinker.cards import Con
from heists.rules.hook_line_sinker.events import ConsSwapped
from heists.rules.hook_line_sinker.places import hand_of, hand_slots, slot_of
from heists.rules.hook_line_sinker.ruleset import Memory
from heists.rules.hook_line_sinker.table import HookLineSinkerTable

if TYPE_CHECKING:
    from heists.ai.judges import Judge

LAST_ROUND = 8
LOG_ENTRIES = 60
# A Swap into a hand replaces one of its three cards, and with it that much of what earlier Swaps did.
_KEPT = 2 / 3


def choose(turn: Turn[HookLineSinkerTable], judge: "Judge | None" = None) -> Move:
    if turn.action("heist") and turn.table.round >= LAST_ROUND:
        return turn.move("heist")
    moves = dict(_moves(turn))
    numbers = {card: number for number, card in enumerate(turn.faces)}
    position = Position(
        deck=tuple(map(Con.of, turn.faces.values())),
        seen={numbers[card]: slots for card, slots in cast(Memory, turn.memory).items()},
        seat=turn.seat,
        seats=len(turn.seats),
        actions_left=turn.table.actions_left,
        peeks=[decision for decision in moves if isinstance(decision, Peek)],
        swaps=[decision for decision in moves if isinstance(decision, Swap)],
        heist=_heist(turn),
        tampering=_tampering(turn),
    )
    return moves[decide(position, LEVELS[str(turn.options["bot_level"])], turn.rng.getrandbits(64))]


def _moves(turn: Turn[HookLineSinkerTable]) -> Iterator[tuple[Decision, Move]]:
    """Every filling of every form, under the search's name for it."""
    for action in turn.actions:
        fields = [field for field in action.fields if isinstance(field, ChoiceField)]
        for choices in product(*(field.options for field in fields)):
            move = turn.move(action.name, {f.name: [c.value] for f, c in zip(fields, choices, strict=True)})
            match choices:
                case (first, second):
                    yield Swap(slot_of(first.value), slot_of(second.value)), move
                case (target,):
                    holder = hand_of(target.value)
                    yield Peek((slot_of(target.value),) if holder is None else tuple(hand_slots(holder))), move
                case _:
                    yield "heist" if action.name == "heist" else "end_turn", move


def _heist(turn: Turn[HookLineSinkerTable]) -> Literal["closed", "open", "last_chance"]:
    if not turn.action("heist"):
        return "closed"
    turns_left = turn.table.turns_left
    return "last_chance" if turns_left is not None and turns_left <= len(turn.seats) else "open"


def _tampering(turn: Turn[HookLineSinkerTable]) -> list[float]:
    tampering = [0.0] * len(turn.seats)
    for event in (entry.event for entry in turn.log if isinstance(entry.event, ConsSwapped)):
        for holder in (place.seat for place in event.places if place.seat is not None):
            tampering[holder] *= _KEPT
            # The seat's own Swaps tell it nothing that its notebook does not.
            if event.swapper != turn.seat:
                tampering[holder] += 1 if holder == event.swapper else -1
    return tampering
