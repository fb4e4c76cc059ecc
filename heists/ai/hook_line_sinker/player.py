"""Between the engine and the search: a seat's Turn goes in, and a Move comes out."""

from functools import cache
from itertools import product
from typing import TYPE_CHECKING, Literal, cast

from heists.ai.hook_line_sinker.levels import LEVELS
from heists.ai.hook_line_sinker.search import Decision, Peek, Position, Swap, decide
from heists.ai.turn import Turn
from heists.rules.engine import Action, ChoiceField, Move
from heists.rules.hook_line_sinker.cards import Con
from heists.rules.hook_line_sinker.events import ConsSwapped
from heists.rules.hook_line_sinker.places import hand_of, hand_slots, slot_of
from heists.rules.hook_line_sinker.ruleset import Memory
from heists.rules.hook_line_sinker.table import HookLineSinkerTable

if TYPE_CHECKING:
    from heists.ai.judges import Judge

LOG_ENTRIES = 60
# A Swap into a hand replaces one of its three cards, and with it that much of what earlier Swaps did.
_KEPT = 2 / 3


def choose(turn: Turn[HookLineSinkerTable], judge: "Judge | None" = None) -> Move:
    legal = _legal(turn)
    numbers = {card: number for number, card in enumerate(turn.faces)}
    position = Position(
        deck=tuple(map(Con.of, turn.faces.values())),
        seen={numbers[card]: slots for card, slots in cast(Memory, turn.memory).items()},
        seat=turn.seat,
        seats=len(turn.seats),
        actions_left=turn.table.actions_left,
        peeks=[decision for decision in legal if isinstance(decision, Peek)],
        swaps=[decision for decision in legal if isinstance(decision, Swap)],
        heist=_heist(turn),
        turns_waited=turn.table.round - turn.table.heist_round,
        tampering=_tampering(turn),
    )
    action, values = legal[decide(position, LEVELS[str(turn.options["bot_level"])], turn.rng.getrandbits(64))]
    return turn.move(action.name, {field.name: [value] for field, value in zip(action.fields, values, strict=True)})


def _legal(turn: Turn[HookLineSinkerTable]) -> dict[Decision, tuple[Action, tuple[str, ...]]]:
    """Every filling of every form, under the search's name for it."""
    legal: dict[Decision, tuple[Action, tuple[str, ...]]] = {}
    for action in turn.actions:
        offers = ([c.value for c in field.options] for field in action.fields if isinstance(field, ChoiceField))
        for values in product(*offers):
            legal[_decision(action.name, values)] = action, values
    return legal


@cache
def _decision(action: str, values: tuple[str, ...]) -> Decision:
    if action == "peek":
        holder = hand_of(values[0])
        return Peek((slot_of(values[0]),) if holder is None else tuple(hand_slots(holder)))
    if values:
        return Swap(*map(slot_of, values))
    return "heist" if action == "heist" else "end_turn"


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
