"""The actions open to the active player. Only face-up cards shape them, so they betray nothing."""

from collections.abc import Iterable, Iterator

from heists.rules.engine import Action, Choice, ChoiceField
from heists.rules.hook_line_sinker.effects import DirectSwap, NoPeek, NoSwap
from heists.rules.hook_line_sinker.game import FIRST_HEIST_TURN, ConGame
from heists.rules.hook_line_sinker.places import COMMONS, hand_slots, hand_value
from heists.rules.hook_line_sinker.state import ACTIONS_A_TURN


def turn_actions(game: ConGame) -> Iterator[Action]:
    # Where the Heist is open nothing else is required, so a client that plays only required moves ends the game.
    heist_open = game.round >= FIRST_HEIST_TURN and game.state.actions_left == ACTIONS_A_TURN
    if heist_open:
        yield Action("heist", "Start the Heist", False, [])
    if targets := _peek_targets(game):
        yield Action("peek", "Peek", heist_open, [_one("target", "Where to Peek", targets)])

    active, hands = game.state.active, _open_hands(game, {rule.target for rule in game.in_force(NoSwap)})
    if hands:
        fields = (
            _one("hand", "A card from a hand", _hand_cards(game, hands)),
            _one("commons", "A card from the Commons", _commons_cards(game, COMMONS)),
        )
        yield Action("swap", "Swap", heist_open, [*fields])
    if len(hands) == game.seats and game.in_force(DirectSwap):
        fields = (
            _one("own", "One of your cards", _hand_cards(game, [active])),
            _one("rival", "A rival’s card", _hand_cards(game, (seat for seat in hands if seat != active))),
        )
        yield Action("swap_hands", "Swap directly with a rival", heist_open, [*fields])
    yield Action("end_turn", "End your turn", heist_open, [])


def _one(name: str, label: str, options: list[Choice]) -> ChoiceField:
    return ChoiceField(name, label, options, 1, 1)


def _open_hands(game: ConGame, closed: set[str]) -> list[int]:
    return [seat for seat in game.players if ("own_hand" if seat == game.state.active else "other_hands") not in closed]


def _peek_targets(game: ConGame) -> list[Choice]:
    closed = {rule.target for rule in game.in_force(NoPeek)}
    face_down = [slot for slot in COMMONS if game.state.row[slot] not in game.state.face_up]
    hands = [Choice(hand_value(seat), f"{_whose(game, seat)} hand") for seat in _open_hands(game, closed)]
    return hands if "commons" in closed else _commons_cards(game, face_down) + hands


def _whose(game: ConGame, seat: int) -> str:
    return "Your" if seat == game.state.active else f"Seat {seat}’s"


def _commons_cards(game: ConGame, slots: Iterable[int]) -> list[Choice]:
    return [Choice(place.value, f"Commons {place.position}") for place in map(game.place, slots)]


def _hand_cards(game: ConGame, seats: Iterable[int]) -> list[Choice]:
    return [
        Choice(place.value, f"{_whose(game, seat)} card {place.position}")
        for seat in seats
        for place in map(game.place, hand_slots(seat))
    ]
