"""The game's one phase: flip, take two actions or start the Heist, slide."""

from collections.abc import Iterable

from heists.rules.engine import Action, Move, Phase, Record
from heists.rules.hook_line_sinker import events, records
from heists.rules.hook_line_sinker.effects import MessySwap, WidePeek
from heists.rules.hook_line_sinker.forms import turn_actions
from heists.rules.hook_line_sinker.game import ConGame
from heists.rules.hook_line_sinker.places import RIGHT_MOST, hand_of, hand_slots, slide_order, slot_of, swap_order
from heists.rules.hook_line_sinker.scoring import winners
from heists.rules.hook_line_sinker.state import ACTIONS_A_TURN
from heists.rules.hook_line_sinker.table import revealed_plans, sightings


class TakeTurn(Phase[ConGame]):
    name = "turn"

    def begin(self, game: ConGame) -> None:
        state, card = game.state, game.state.row[RIGHT_MOST]
        state.actions_left = ACTIONS_A_TURN
        if card not in state.face_up:
            game.turn_up(RIGHT_MOST)
        game.log(records.CommonsFlipped(game.round, card if game.keeps_notes else None), seat=state.active)

    def waiting_on(self, game: ConGame) -> list[int]:
        return [game.state.active] if game.state.actions_left else []

    def actions(self, game: ConGame, seat: int) -> Iterable[Action]:
        return turn_actions(game) if seat == game.state.active else ()

    def play(self, game: ConGame, move: Move) -> Record:
        game.state.peeked[move.seat] = {}
        game.state.actions_left -= 1
        game.next_step()
        return super().play(game, move)

    def on_peek(self, game: ConGame, move: Move) -> Record:
        target = move.one("target")
        event: Record
        if (holder := hand_of(target)) is None:
            slots = [slot_of(target)]
            event = events.CommonsPeeked(game.place(slots[0]).position)
        else:
            count = max((rule.amount for rule in game.in_force(WidePeek)), default=1)
            game.shuffle_hand(holder)
            # Were it always the same position, everyone would know which card the peeker knows.
            slots = sorted(game.rng.sample(hand_slots(holder), count))
            event = events.HandPeeked(move.seat, holder, count)
        for slot in slots:
            game.show(move.seat, slot)
        if game.keeps_notes:
            seen = [records.Sighting(one.card.id, records.Place.of(one.place)) for one in sightings(game, move.seat)]
            game.log(records.ConsSeen(seen), seat=move.seat, audience=[move.seat])
        return event

    def on_swap(self, game: ConGame, move: Move) -> Record:
        return _swap(game, slot_of(move.one("hand")), slot_of(move.one("commons")))

    def on_swap_hands(self, game: ConGame, move: Move) -> Record:
        return _swap(game, slot_of(move.one("own")), slot_of(move.one("rival")))

    def on_end_turn(self, game: ConGame, move: Move) -> Record:
        game.state.actions_left = 0
        return events.TurnCutShort()

    def on_heist(self, game: ConGame, move: Move) -> Record:
        game.state.starter = move.seat
        game.state.actions_left = 0
        plans = revealed_plans(game)
        won = winners(plans)
        for plan in plans:
            game.state.seats[plan.seat].points = plan.total or 0
            game.count(plan.seat, "played", game.hand(plan.seat))
            if plan.seat in won:
                game.count(plan.seat, "won", game.hand(plan.seat))
            game.log(records.ConRevealed(records.LoggedPlan.of(plan)), seat=plan.seat)
        game.end(won)
        return records.HeistStarted(game.commons)

    def finish(self, game: ConGame) -> None:
        state = game.state
        if not game.mode.keeps_cards_face_up:
            game.turn_down(RIGHT_MOST)
        game.log(events.CommonsSlid(state.row[RIGHT_MOST] in state.face_up))
        game.rearrange(slide_order(game.seats))
        if all(card in state.face_up for card in game.commons):
            game.log(events.TimeRanOut())
            game.end([])
        else:
            state.turns_taken += 1
            state.active = game.player_after(state.active)


def _swap(game: ConGame, first: int, second: int) -> Record:
    # Read before the cards move: the rule holds for the Swap that takes its own card too.
    messy = bool(game.in_force(MessySwap))
    game.turn_down(second)
    game.rearrange(swap_order(first, second))
    places = [records.Place.of(game.place(slot)) for slot in (first, second)]
    for slot, place in zip((first, second), places, strict=True):
        if place.seat is not None:
            game.count(place.seat, "dealt", [game.state.row[slot]])
        if messy and place.seat is not None:
            game.shuffle_hand(place.seat)
    return records.ConsSwapped(game.state.active, places, messy)
