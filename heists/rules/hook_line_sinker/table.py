"""The table as one viewer may see it. It is built from face-up cards and the viewer's own notebook."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from heists.rules.hook_line_sinker.cards import CardBack, ConCard
from heists.rules.hook_line_sinker.events import Sighting
from heists.rules.hook_line_sinker.game import FIRST_HEIST_TURN, ConGame
from heists.rules.hook_line_sinker.places import COMMONS, RIGHT_MOST, ConPlace, deck_slots, hand_slots, slide_order
from heists.rules.hook_line_sinker.scoring import ConPlan, score


class NotebookLine(Struct, frozen=True):
    """A card that the viewer has seen. It is now in one of `places`."""

    card: ConCard
    places: list[ConPlace]


class HookLineSinkerTable(Struct, frozen=True, kw_only=True):
    """Hands lie face down, their owners' too, until the Heist.

    `round` counts the active seat's own turns, and the Heist opens in `heist_round`. `turns_left` is how many turns
    Under the Gun has left if nobody Swaps a face-up card, this one included. `peeked` is what the viewer's last move
    showed. `notebook` is null for a spectator, and at a table that plays from memory. `plans` is filled at the Heist,
    starting with the seat that started it.
    """

    active: int
    round: int
    heist_round: int
    actions_left: int
    turns_left: int | None
    commons: list[ConCard | CardBack]
    hands: list[list[ConCard | CardBack]]
    hand: list[ConCard | CardBack]
    deck_size: int
    deck_top: ConCard | CardBack
    peeked: list[Sighting] | None
    notebook: list[NotebookLine] | None
    ending: Literal["heist", "out_of_time"] | None
    plans: list[ConPlan]


def table_for(game: ConGame, seat: int | None) -> HookLineSinkerTable:
    state, deck = game.state, deck_slots(game.seats)
    hands = [_laid_out(game, hand_slots(holder)) for holder in game.players]
    return HookLineSinkerTable(
        active=state.active,
        round=game.round,
        heist_round=FIRST_HEIST_TURN,
        actions_left=state.actions_left,
        turns_left=_turns_left(game) if game.mode.keeps_cards_face_up and not game.over else None,
        commons=_laid_out(game, COMMONS),
        hands=hands,
        hand=[] if seat is None else hands[seat],
        deck_size=len(deck),
        deck_top=_laid_out(game, deck[:1])[0],
        peeked=None if seat is None else sightings(game, seat) or None,
        notebook=_notes(game, seat) if seat is not None and game.keeps_notes else None,
        ending=_ending(game),
        plans=revealed_plans(game),
    )


def is_showing(game: ConGame, slot: int) -> bool:
    revealed = game.state.starter is not None and slot not in deck_slots(game.seats)
    return revealed or game.state.row[slot] in game.state.face_up


def sightings(game: ConGame, seat: int) -> list[Sighting]:
    return [Sighting(game.con_card(card), game.place(slot)) for card, slot in game.state.peeked[seat].items()]


def revealed_plans(game: ConGame) -> list[ConPlan]:
    if (starter := game.state.starter) is None:
        return []
    seats = game.players[starter:] + game.players[:starter]
    return [score(seat, game.hand(seat), game.commons, game.faces, started=seat == starter) for seat in seats]


def _laid_out(game: ConGame, slots: Iterable[int]) -> list[ConCard | CardBack]:
    return [
        game.con_card(game.state.row[slot]) if is_showing(game, slot) else CardBack(position)
        for position, slot in enumerate(slots, 1)
    ]


def _notes(game: ConGame, seat: int) -> list[NotebookLine]:
    notebook = game.state.notebooks[seat]
    return [
        NotebookLine(game.con_card(card), [game.place(slot) for slot in notebook.slots(card)])
        for card in sorted(notebook.masks, key=notebook.slots)
    ]


def _ending(game: ConGame) -> Literal["heist", "out_of_time"] | None:
    if game.state.starter is not None:
        return "heist"
    # A game that the host ended stopped in mid-turn, with actions left.
    ran_out = game.over and not game.state.actions_left
    return "out_of_time" if ran_out else None


def _turns_left(game: ConGame) -> int:
    face_up = [card in game.state.face_up for card in game.state.row]
    turns = 1
    while True:
        face_up = [face_up[source] for source in slide_order(game.seats)]
        if all(face_up[slot] for slot in COMMONS):
            return turns
        face_up[RIGHT_MOST] = True
        turns += 1
