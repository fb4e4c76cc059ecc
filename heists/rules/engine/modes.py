"""A mode is a sequence of named phases, and its answers to the questions that modes answer differently."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct

from heists.rules.engine.forms import Action, Move
from heists.rules.engine.game import Game
from heists.rules.engine.options import FIRST_SEAT, Option, Options, resolve_options
from heists.rules.engine.records import Record

G = TypeVar("G", bound=Game[Any])


class Variant(Struct, frozen=True):
    """A mode as some options make it: its name, its rules in a paragraph, and its `shape`, which is for programs."""

    name: str
    rules: str
    shape: Options


class Preset(Struct, frozen=True):
    """Options to start from. Those that it leaves out have their defaults."""

    name: str
    summary: str
    options: Options


class Phase(Generic[G]):
    """One question put to the players. It is over when it waits on nobody, which may be at once.

    A phase keeps no state of its own. A person may hand the choice in a `minor` phase to the AI in advance.
    """

    name: str
    minor = False

    def is_played(self, game: G) -> bool:
        """Whether this table has the phase at all."""
        return True

    def begin(self, game: G) -> None:
        """Deal or reveal whatever the phase starts with."""

    def waiting_on(self, game: G) -> list[int]:
        """The seats that owe a move. An AI seat moves exactly when it is listed here."""
        return []

    def actions(self, game: G, seat: int) -> Iterable[Action]:
        return ()

    def host_actions(self, game: G) -> Iterable[Action]:
        """What the table's host may do, if their seat is offered nothing."""
        return ()

    def play(self, game: G, move: Move) -> Record:
        """Apply a move that the engine has checked, with the method `on_<action>`, and say what happened."""
        record: Record = getattr(self, f"on_{move.action}")(game, move)
        return record

    def finish(self, game: G) -> str | None:
        """Wrap up, and name the next phase unless it is the next in the mode's sequence."""
        return None


class Mode(Generic[G]):
    """After the last of `phases` comes the first again, until a phase ends the game."""

    key: str
    name: str
    summary: str
    rules: str
    """A paragraph for players."""
    minutes: int
    """How long a live game takes."""
    waits: int
    """About how many times a game with the default options waits for people, which sets a slow game's length."""
    recommended = False
    min_seats: int
    max_seats: int
    options: tuple[Option, ...] = (FIRST_SEAT,)
    phases: tuple[Phase[G], ...]
    aside: Phase[G] | None = None
    """A question that is open beside every phase, within its step. A seat that it waits on answers it first."""
    presets: tuple[Preset, ...] = ()

    def with_options(self, options: Options) -> "Mode[G]":
        """The mode that a table with these options plays, where they choose its phases."""
        return self

    def describe(self) -> Variant:
        return Variant(self.name, self.rules, {})

    def takes_latecomers(self, game: G) -> bool:
        """Whether someone can join now in a new seat."""
        return False

    def check_options(self, given: Options) -> Options:
        """The host's choices with the defaults filled in."""
        return resolve_options(self.options, given)

    def seat_range(self, options: Options) -> range:
        """How many players, judges aside, a table with these options may have."""
        return range(self.min_seats, self.max_seats + 1)

    def judges(self, players: int, options: Options) -> int:
        """How many AI seats that only judge are added after the players'."""
        return 0

    def cards_needed(self, players: int, options: Options) -> Mapping[str, int]:
        """The smallest deck for this table, by kind of card."""
        raise NotImplementedError

    def set_up(self, game: G) -> None:
        """Shuffle and deal, before the first phase."""
        raise NotImplementedError

    def seat_latecomer(self, game: G, seat: int) -> None:
        """Make room for a seat that has just been added."""

    def team(self, game: G, seat: int) -> list[int]:
        """The seats that share this seat's private chat, itself included; none when it has no such chat."""
        return []

    def winners_so_far(self, game: G) -> list[int]:
        """Who wins if the host ends the game now."""
        return game.leaders()

    def phase(self, name: str) -> Phase[G]:
        return next(phase for phase in self.phases if phase.name == name)

    def phase_after(self, phase: Phase[G], game: G) -> Phase[G]:
        following = self.phases[(self.phases.index(phase) + 1) % len(self.phases)]
        return following if following.is_played(game) else self.phase_after(following, game)
