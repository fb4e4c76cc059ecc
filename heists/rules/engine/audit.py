"""Plays any mode at random and checks what must always hold. The tests and the soak command share it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

import msgspec

from heists.rules.engine.cards import CardId, Face
from heists.rules.engine.forms import Action, ChoiceField, Move, fill_at_random
from heists.rules.engine.options import Options
from heists.rules.engine.ruleset import JOIN, LEAVE, TAKE_SEAT, Outcome, Ruleset
from heists.rules.engine.state import SeatKind

MOVE_LIMIT = 20_000
OPTIONAL_MOVES = 0.3
SEAT_CHANGES = 0.04
CARD_CHANGES = 0.15
HOST = 0

_CARD_ID = re.compile(r"\b[0-9a-f]{8}\b")


class AuditError(AssertionError):
    """The rules broke a promise of the engine's."""


def _require(holds: object, promise: str) -> None:
    if not holds:
        raise AuditError(promise)


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Audit:
    """One seeded game. With `required_only`, the players take no optional action and keep their seats.

    With `writing`, they also write cards and remove them at any moment.
    """

    def __init__(
        self,
        ruleset: Ruleset[Any],
        mode: str,
        deck: Sequence[Face],
        *,
        players: int,
        seed: int,
        options: Options | None = None,
        required_only: bool = False,
        writing: bool = False,
    ) -> None:
        self.ruleset = ruleset
        self.required_only = required_only
        self.writing = writing
        self.rng = Random(seed)
        self.faces = ruleset.faces(deck, str(seed))
        kinds: list[SeatKind] = [self.rng.choice(("human", "bot")) for _ in range(players)]
        self.opening = ruleset.start(mode=mode, options=options or {}, players=kinds, faces=self.faces, seed=str(seed))
        self.game = self.opening.game
        self.moves: list[Callable[[Any], Outcome[Any]]] = []
        self.never_seen: dict[int | None, set[CardId]] = defaultdict(lambda: set(self.faces))

    def run(self) -> None:
        self._check(self.opening)
        while not self.game.over:
            _require(len(self.moves) < MOVE_LIMIT, "The game ends.")
            if self.writing and self.rng.random() < CARD_CHANGES:
                self._change_cards()
            move, step = self._next_move(), self.game.state.step
            outcome = self._apply(self.game, move)
            _require(outcome.entries[0].action == move.action, "A move's own entry comes first.")
            _require(all(entry.action != move.action for entry in outcome.entries[1:]), "A move is one entry.")
            _require(outcome.game.state.step >= step, "The step never goes back.")
            self.game = outcome.game
            self.moves.append(partial(self._apply, move=move))
            self._check(outcome)
        self._check_replay()

    def _apply(self, game: Any, move: Move) -> Outcome[Any]:
        if move.action in (JOIN, LEAVE, TAKE_SEAT):
            return self.ruleset.arrange(game, move)
        return self.ruleset.play(game, move, hosting=move.seat == HOST)

    def _change_cards(self) -> None:
        ruleset, state, rng = self.ruleset, self.game.state, self.rng
        gone = {*state.recalled, *state.withdrawn}
        written = [card for card, face in self.faces.items() if face.from_table and card not in gone]
        if written and rng.random() < 0.4:
            removed = rng.choice(written)
            self.moves.append(lambda game: ruleset.remove_card(game, removed))
        else:
            card, kind = rng.randbytes(4).hex(), rng.choice(ruleset.writable_kinds(state.mode, state.options))
            self.faces = {**self.faces, card: Face(kind, f"Written {len(self.moves)}", from_table=True)}
            for unseen in self.never_seen.values():
                unseen.add(card)
            self.moves.append(partial(ruleset.add_card, card=card, face=self.faces[card]))
        outcome = self.moves[-1](self.game)
        self.game = outcome.game
        self._check(outcome)

    def _next_move(self) -> Move:
        game, rng = self.game, self.rng
        if not self.required_only and rng.random() < SEAT_CHANGES:
            if self.ruleset.has_room(game) and rng.random() < 0.2:
                return Move(len(game.state.seats), JOIN)
            seat = rng.choice(game.players)
            return Move(seat, LEAVE if game.is_person(seat) else TAKE_SEAT)
        offered = {seat: self._checked_actions(seat) for seat in range(len(game.state.seats))}
        waiting = self.ruleset.waiting_on(game)
        _require(waiting, "A running game waits on someone.")
        for seat in waiting:
            _require(
                any(not action.optional for action in offered[seat]), "A seat that is waited on has a move to make."
            )
        moves = [(seat, action) for seat in waiting for action in offered[seat] if not action.optional]
        if not self.required_only and rng.random() < OPTIONAL_MOVES:
            moves = [
                (seat, action) for seat, actions in offered.items() for action in actions if action.optional
            ] or moves
        seat, action = rng.choice(moves)
        return Move(seat, action.name, fill_at_random(action, rng, rng.choice(("I improvise.", " ", "<b>Ünï</b>"))))

    def _checked_actions(self, seat: int) -> list[Action]:
        actions = self.ruleset.legal_actions(self.game, seat, hosting=seat == HOST)
        _require(len({action.name for action in actions}) == len(actions), "Each action has its own name.")
        for field in (field for action in actions for field in action.fields):
            _require(field.min <= field.max, "Every action can be filled.")
            if isinstance(field, ChoiceField):
                values = {option.value for option in field.options}
                _require(field.max <= len(values) == len(field.options), "A choice has enough distinct values.")
        return actions

    def _check(self, outcome: Outcome[Any]) -> None:
        ruleset, game = self.ruleset, outcome.game
        places = Counter([*ruleset.locate_cards(game), *game.state.withdrawn])
        _require(places == Counter(iter(self.faces)), "Each card is in exactly one place.")
        _require(ruleset.load(ruleset.dump(game), self.faces).state == game.state, "The state survives JSON.")
        _require(all(game.state.seats[judge].points == 0 for judge in game.judges), "Judges never score.")
        names = [f"Seat {seat}" for seat in range(len(game.state.seats))]
        for entry, logged in zip(outcome.entries, outcome.records, strict=True):
            stored = ruleset.dump_record(logged.record)
            _require(ruleset.load_record(stored, entry.seat) == logged.record, "A record survives JSON.")
            _require(entry.text(names), "Every entry can be told.")
        viewers = [None, *range(len(names))]
        for viewer in viewers:
            unseen = self.never_seen[viewer]
            unseen.intersection_update([*ruleset.hidden_from(game, viewer), *game.state.withdrawn])
            # A latecomer can read the public log, so what a spectator has seen is no secret from anyone.
            unseen.intersection_update(self.never_seen[None])
            read = _text([entry.event for entry in outcome.entries if entry.is_for(viewer)])
            _require(unseen.isdisjoint(_CARD_ID.findall(read)), "The log names no card that its reader has not seen.")
        self._check_redeal(self.rng.choice(viewers))

    def _check_redeal(self, viewer: int | None) -> None:
        """Deal the cards that the viewer has never seen anew, and compare what they are sent."""
        by_kind = defaultdict(list)
        for card in sorted(self.never_seen[viewer]):
            by_kind[self.faces[card].kind].append(card)
        swaps: dict[CardId, CardId] = {}
        for cards in by_kind.values():
            turn = self.rng.randrange(1, max(len(cards), 2))
            swaps.update(zip(cards, cards[turn:] + cards[:turn], strict=True))
        snapshot = _CARD_ID.sub(lambda found: swaps.get(found[0], found[0]), self.ruleset.dump(self.game).decode())
        sent = self._sent(self.game, viewer)
        _require(sent == self._sent(self.ruleset.load(snapshot, self.faces), viewer), "A redeal changes no view.")
        _require(swaps.keys().isdisjoint(_CARD_ID.findall(sent)), "A view names no card that was never seen.")

    def _sent(self, game: Any, viewer: int | None) -> str:
        actions = [] if viewer is None else self.ruleset.legal_actions(game, viewer)
        return _text([self.ruleset.view(game, viewer), actions, self.ruleset.waiting_on(game)])

    def _check_replay(self) -> None:
        game = self.opening.game
        for move in self.moves:
            game = move(game).game
        _require(game.state == self.game.state, "The same seed and moves give the same game.")
