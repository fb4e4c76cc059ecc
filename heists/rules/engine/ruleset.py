"""The reducer: a game and a move go in; a new game and its log entries come out."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial, reduce
from random import Random
from typing import Any, Generic, cast

import msgspec

from heists.rules.engine.cards import Card, CardId, Column, Face, Faces, Imprint, with_random_ids
from heists.rules.engine.contests import Contest
from heists.rules.engine.errors import ActionNotAvailableError, DeckTooSmallError, TableFullError, TooFewSeatsError
from heists.rules.engine.events import TABLE_EVENTS, EndedEarly, Entry, Event, SeatAdded, SeatLeft, SeatTaken, listing
from heists.rules.engine.formats import Upgrade, upgraded
from heists.rules.engine.forms import Action, Move
from heists.rules.engine.game import CardUse
from heists.rules.engine.modes import G, Mode, Phase, Variant
from heists.rules.engine.options import Options, is_spoken
from heists.rules.engine.records import Record, Recorded, show_as
from heists.rules.engine.state import Seat, SeatKind, State
from heists.rules.engine.words import Contribution, LoggedCard, Words, structs_in

# The table's own moves. They are never offered as actions, so only `Ruleset.arrange` takes them.
JOIN = "join"
LEAVE = "leave"
TAKE_SEAT = "take_seat"
END = "end"


@dataclass(frozen=True)
class Outcome(Generic[G]):
    """The game after a move, and the effects that its caller is to carry out."""

    ruleset: "Ruleset[G]"
    game: G
    records: list[Recorded]
    uses: list[CardUse]
    written: list[Face]
    """Blank cards that people wrote."""

    @cached_property
    def entries(self) -> list[Entry]:
        """The records as they will be read."""
        show, faces = self.ruleset.show, self.game.faces
        return [Entry(one.seat, one.action, show(one.record, faces), one.audience) for one in self.records]


@lru_cache(maxsize=1024)
def _with_options(mode: Mode[Any], options: bytes) -> Mode[Any]:
    return mode.with_options({option.key: option.default for option in mode.options} | msgspec.json.decode(options))


class Ruleset(Generic[G]):
    """A game's rules. A subclass lists its modes and types, and says what a seat may see."""

    key: str
    name: str
    modes: dict[str, Mode[G]]
    kinds: Mapping[str, tuple[Column, ...]]
    """The kinds of card in this game's decks, each with its own columns."""
    combines_decks = True
    has_contests = False
    house_cards: tuple[Face, ...] = ()
    """Cards that the rules add to any deck."""
    writable: tuple[str, ...] = ()
    """The kinds of card that a table's players may write."""
    game_type: type[G]
    state_type: type[State]
    table_type: type[msgspec.Struct]
    events: tuple[type[Event], ...]
    records: tuple[type[Record], ...]
    upgrades: tuple[Upgrade, ...] = ()
    """The steps that rewrite an old snapshot in place. The first takes format 1 to format 2."""
    log_upgrades: tuple[Upgrade, ...] = ()
    """The same for a log entry. Each is given its `record` and its `seat`."""

    def view(self, game: G, seat: int | None) -> msgspec.Struct:
        """The table as a seat may see it, or a spectator when `seat` is None."""
        raise NotImplementedError

    def recall(self, game: G, seat: int) -> object:
        """What a seat has seen and a person would remember, where the view does not repeat it. For AI seats."""
        return None

    def contests(self, game: G) -> list[Contest]:
        """What an audience may take sides in at this step, in a game that `has_contests`."""
        return []

    def locate_cards(self, game: G) -> Iterable[CardId]:
        """Every card that has not been withdrawn, once for each place that holds it."""
        raise NotImplementedError

    def hidden_from(self, game: G, seat: int | None) -> Iterable[CardId]:
        """The cards that lie where this viewer cannot see them. The audit holds views and logs to this."""
        raise NotImplementedError

    def check_face(self, face: Face) -> dict[str, str]:
        """Faults that span a card's columns, by column. Each column's own type is checked by whoever reads it."""
        return {}

    def imprint(self, face: Face) -> Imprint:
        """So that a curator sees a card as players will."""
        return Imprint((face.kind,))

    def check_options(self, mode: str, options: Options) -> Options:
        """The options with their defaults filled in."""
        return self.modes[mode].check_options(options)

    def mode_for(self, mode: str, options: Options) -> Mode[G]:
        """The mode as a table with these options plays it."""
        return _with_options(self.modes[mode], msgspec.json.encode(options))

    def describe(self, mode: str, options: Options | None = None) -> Variant:
        return self.mode_for(mode, options or {}).describe()

    def check_seats(self, mode: str, players: int, options: Options) -> None:
        allowed = self.mode_for(mode, options).seat_range(options)
        if players < allowed[0]:
            raise TooFewSeatsError(f"This mode needs at least {allowed[0]} players, and the table has {players}.")
        if players > allowed[-1]:
            raise TableFullError(f"This mode takes at most {allowed[-1]} players.")

    def check_deck(self, mode: str, deck: Iterable[Face], players: int, options: Options) -> None:
        held = Counter(face.kind for face in deck)
        short = [
            f"{needed} {kind.title()} {'card' if needed == 1 else 'cards'} (it has {held[kind]})"
            for kind, needed in self.mode_for(mode, options).cards_needed(players, options).items()
            if held[kind] < needed
        ]
        if short:
            raise DeckTooSmallError(f"For a table of {players}, the deck needs {listing(short)}.")

    def faces(self, deck: Iterable[Face], seed: str) -> dict[CardId, Face]:
        """One game's cards, under ids of its own. Keep their order: the shuffle starts from it."""
        return with_random_ids([*deck, *self.house_cards], Random(f"{seed}/ids"))

    def start(self, *, mode: str, options: Options, players: Sequence[SeatKind], faces: Faces, seed: str) -> Outcome[G]:
        """Deal a game. The mode's judges are seated after `players`."""
        options = self.check_options(mode, options)
        rules = self.mode_for(mode, options)
        self.check_seats(mode, len(players), options)
        # The table's own cards can be removed again, so the deck must be enough without them.
        deck = (face for face in faces.values() if face not in self.house_cards and not face.from_table)
        self.check_deck(mode, deck, len(players), options)
        seats = [Seat(kind) for kind in players] + [Seat("judge") for _ in range(rules.judges(len(players), options))]
        state = self.state_type(format=self.format, mode=mode, options=options, seats=seats, seed=seed)
        if is_spoken(options):
            state.ai_rivals = [seat for seat, kind in enumerate(players) if kind == "bot"]
        game = self.game_type(rules, state, faces)
        rules.set_up(game)
        self._enter(game, rules.phases[0])
        return self._settle(game)

    def waiting_on(self, game: G) -> list[int]:
        if game.over:
            return []
        waiting, aside = self._phase(game).waiting_on(game), game.mode.aside
        return sorted({*waiting, *aside.waiting_on(game)}) if aside else waiting

    def legal_actions(self, game: G, seat: int, *, hosting: bool = False) -> list[Action]:
        return [action for action, _ in self._offers(game, seat, hosting=hosting)]

    def is_minor(self, game: G) -> bool:
        """Whether the choice now open is one that a person may have handed to the AI."""
        return not game.over and self._phase(game).minor

    def team(self, game: G, seat: int) -> list[int]:
        return self._mode(game).team(game, seat)

    def play(self, game: G, move: Move, *, hosting: bool = False) -> Outcome[G]:
        """Apply a seat's move. `game` itself is never changed."""
        offers = self._offers(game, move.seat, hosting=hosting)
        offer = next((offer for offer in offers if offer[0].name == move.action), None)
        if offer is None:
            raise ActionNotAvailableError("That is not something you can do right now.")
        action, phase = offer
        action.check(move.fields)
        game = self._copy(game)
        record = phase.play(game, move)
        game.records.insert(0, Recorded(move.seat, move.action, record))
        return self._settle(game)

    def has_room(self, game: G) -> bool:
        """Whether a latecomer can `JOIN` in a new seat."""
        players, state = len(game.players) + 1, game.state
        if game.over or not game.mode.takes_latecomers(game) or players not in game.mode.seat_range(state.options):
            return False
        held = Counter(face.kind for face in game.faces.values() if not face.from_table)
        return all(held[kind] >= needed for kind, needed in game.mode.cards_needed(players, state.options).items())

    def arrange(self, game: G, move: Move) -> Outcome[G]:
        """Apply one of the table's moves. The seat of a `JOIN` is the new one, and that of an `END` is the host's."""
        kinds = {number: seat.kind for number, seat in enumerate(game.state.seats)}
        if game.over:
            raise ActionNotAvailableError("The game is over.")
        game = self._copy(game)
        event: Event
        if move.action == JOIN and move.seat == len(kinds):
            if not self.has_room(game):
                raise TableFullError("This game has no room for another seat.")
            game.state.seats.append(Seat("human"))
            game.mode.seat_latecomer(game, move.seat)
            event = SeatAdded()
        elif move.action == LEAVE and kinds.get(move.seat) == "human":
            game.state.seats[move.seat].kind = "bot"
            event = SeatLeft()
        elif move.action == TAKE_SEAT and kinds.get(move.seat) == "bot":
            game.state.seats[move.seat].kind = "human"
            event = SeatTaken()
        elif move.action == END:
            game.end(game.mode.winners_so_far(game))
            event = EndedEarly()
        else:
            raise ActionNotAvailableError("That seat cannot change hands that way.")
        game.records.insert(0, Recorded(move.seat, move.action, event))
        return self._settle(game)

    def writable_kinds(self, mode: str, options: Options) -> list[str]:
        """Those that this table would ever deal."""
        rules = self.mode_for(mode, options)
        return [kind for kind in self.writable if rules.cards_needed(rules.max_seats, options).get(kind)]

    def add_card(self, game: G, card: CardId, face: Face) -> Outcome[G]:
        """Slip in a card that a player wrote. Only those that were written before it are dealt sooner."""
        game = self._copy(game)
        game.faces = {**game.faces, card: face}
        pile = game.pile(face.kind)
        pile.cards.insert(0, card)
        pile.cards.sort(key=lambda one: game.faces[one].precedence)
        return self._settle(game)

    def remove_card(self, before: G, card: CardId) -> Outcome[G]:
        """Take out a card that a player wrote. A hand gets another, and one on the table stays until it is cleared."""
        game = self._copy(before)
        for seat, hand in enumerate(game.hands()):
            if card in hand and game.deal(seat, 1, game.faces[card].kind):
                hand.remove(card)
                game.pile(game.faces[card].kind).discard([card])
        game.state.recalled.append(card)
        self._withdraw_recalled(game)
        if any(self.legal_actions(game, seat) != self.legal_actions(before, seat) for seat in game.players):
            game.next_step()
        return self._settle(game)

    def seen_by_all(self, outcome: Outcome[G]) -> set[CardId]:
        """The cards that a spectator is shown as a move is made."""
        public = [self.view(outcome.game, None), *(entry.event for entry in outcome.entries if entry.is_for(None))]
        return {part.id for part in structs_in(public) if isinstance(part, Card)}

    def faces_for(self, game: G, seat: int) -> Faces:
        """What an AI seat may know of the deck: no drawing, and no card that a player wrote until it has seen it."""
        if not any(face.from_table or face.sketches or face.drawing for face in game.faces.values()):
            return game.faces
        hidden = {*self.hidden_from(game, seat), *game.state.withdrawn}
        return {
            card: msgspec.structs.replace(face, drawing=(), sketches={})
            for card, face in game.faces.items()
            if not face.from_table or face.written_by or card not in hidden
        }

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    def dump(self, game: G) -> bytes:
        """The snapshot, as JSON. It holds no card faces."""
        return msgspec.json.encode(game.state)

    def load(self, snapshot: bytes | str, faces: Faces) -> G:
        state = msgspec.json.decode(upgraded(snapshot, self.upgrades), type=self.state_type)
        return self.game_type(self.mode_for(state.mode, state.options), state, faces)

    @cached_property
    def event_type(self) -> Any:
        """The union of all that this game's log can hold."""
        return reduce(operator.or_, (*TABLE_EVENTS, *self.events))

    @cached_property
    def record_type(self) -> Any:
        """The union of all that is stored for those."""
        return reduce(operator.or_, (self._event_types | {kind.__name__: kind for kind in self.records}).values())

    @property
    def log_format(self) -> int:
        return len(self.log_upgrades) + 1

    def dump_record(self, record: Record) -> str:
        return msgspec.json.encode({"format": self.log_format, "record": record}).decode()

    def load_record(self, stored: bytes | str, seat: int | None) -> Record:
        """`seat` is the entry's. Format 1 was the bare record."""
        stored = upgraded(stored, self.log_upgrades, lambda row: {"record": row.get("record", row), "seat": seat})
        record: Record = self._row_decoder.decode(stored).record
        return record

    def show(self, record: Record, faces: Faces) -> Event:
        """What the readers of a log entry are sent."""
        return show_as(self._event_types[type(record).__name__], record, partial(self.show_card, faces))

    def show_card(self, faces: Faces, card: LoggedCard) -> Card:
        return faces[card].shown(card) if isinstance(card, str) else card.writing.on(faces[card.id], card.id)

    def contributions(
        self, log: Iterable[Record], is_theirs: Callable[[Words], bool], faces: Faces
    ) -> list[Contribution]:
        """All that one person wrote or played with a pitch, once each."""
        found: list[Contribution] = []
        for part in structs_in(list(log)):
            fields = msgspec.structs.astuple(part)
            for words in (one for field in fields for one in (field if isinstance(field, list) else [field])):
                if isinstance(words, Words) and is_theirs(words):
                    cards = tuple(self.show_card(faces, card) for card in getattr(part, "cards", ()))
                    found.append(Contribution(words.text, cards))
        return [one for one in dict.fromkeys(found) if one.text or one.cards]

    @cached_property
    def _event_types(self) -> dict[str, type[Event]]:
        return {kind.__name__: kind for kind in (*TABLE_EVENTS, *self.events)}

    @cached_property
    def _row_decoder(self) -> "msgspec.json.Decoder[Any]":
        return msgspec.json.Decoder(msgspec.defstruct("Row", [("record", self.record_type)]))

    def _copy(self, game: G) -> G:
        return self.game_type(game.mode, msgspec.json.decode(self.dump(game), type=self.state_type), game.faces)

    def _mode(self, game: G) -> Mode[G]:
        return cast(Mode[G], game.mode)

    def _phase(self, game: G) -> Phase[G]:
        return self._mode(game).phase(game.state.phase)

    def _offers(self, game: G, seat: int, *, hosting: bool) -> list[tuple[Action, Phase[G]]]:
        if game.over:
            return []
        phases = [current := self._phase(game)]
        if aside := game.mode.aside:
            phases = [aside] if seat in aside.waiting_on(game) else [*phases, aside]
        offers = [(action, phase) for phase in phases for action in phase.actions(game, seat)]
        return offers or [(action, current) for action in current.host_actions(game) if hosting]

    def _withdraw_recalled(self, game: G) -> None:
        for card in list(game.state.recalled):
            if game.pile(game.faces[card].kind).take_out(card):
                game.state.recalled.remove(card)
                game.state.withdrawn.append(card)

    def _enter(self, game: G, phase: Phase[G]) -> None:
        self._withdraw_recalled(game)
        game.state.phase = phase.name
        game.next_step()
        phase.begin(game)

    def _settle(self, game: G) -> Outcome[G]:
        """Move on until the game waits on someone or is over."""
        while not game.over and not (phase := self._phase(game)).waiting_on(game):
            named = phase.finish(game)
            if not game.over:
                self._enter(game, game.mode.phase(named) if named else game.mode.phase_after(phase, game))
        return Outcome(self, game, game.records, game.uses, game.written)
