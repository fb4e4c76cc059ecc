"""The questions that Larceny's modes answer differently, with the usual answers."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from math import ceil

from msgspec.structs import asdict

from heists.rules.engine import BOT_LEVEL, Mode, Option, Options, Variant
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.objections import Objections
from heists.rules.larceny.options import (
    AI_WAITS,
    CHIEF,
    FIRST_CHIEF,
    MOST_ROUNDS,
    PITCHES,
    ROUNDS,
    TARGET_POINTS,
    USUAL_ROUNDS,
)
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.parts.playing import Playing
from heists.rules.larceny.parts.scoring import Scoring
from heists.rules.larceny.records import Award
from heists.rules.larceny.shape import LarcenyShape, Layout
from heists.rules.larceny.state import Aim, Play


class LarcenyMode(Mode[LarcenyGame]):
    min_seats = 3
    max_seats = 10
    waits = 12
    options: tuple[Option, ...] = (CHIEF, FIRST_CHIEF, PITCHES, ROUNDS, TARGET_POINTS, BOT_LEVEL, AI_WAITS)
    aside = Objections()

    deal = Deal()
    playing: Playing
    """A mode with phases of its own names the part that its main play is most like."""
    scoring: Scoring
    aim: Aim = "best"
    has_chief = True
    layout: Layout = "contest"

    spare_catches = 0
    """Catches that a round may draw after its first ones."""
    cards_held_back = 0
    """How many cards a play must leave in the hand, for later in the round."""
    anonymous = True
    open_hands = False
    specialists = True

    @property
    def fewest_cards(self) -> int:
        """The cards that it takes to get through a round. No Specialist leaves anyone with fewer."""
        return self.playing.fewest_cards(self.deal) + self.cards_held_back

    @property
    def longest_play(self) -> int:
        return self.playing.longest

    @property
    def wanted(self) -> str:
        return f"the {self.aim} {'plan' if self.playing.kind == 'plan' else 'Fix'}"

    @property
    def question(self) -> str:
        return f"Pick {self.wanted}"

    @cached_property
    def shape(self) -> LarcenyShape:
        return LarcenyShape(
            layout=self.layout,
            catches=self.deal.catches,
            score=self.deal.score,
            hand=self.deal.hand,
            play=self.playing.kind,
            aim=self.aim,
            decider="chief" if self.has_chief else "crew",
        )

    def describe(self) -> Variant:
        return Variant(self.name, self.rules, asdict(self.shape))

    def takes_latecomers(self, game: LarcenyGame) -> bool:
        """Only where each plays for themselves, and while there is a round left to deal them in."""
        return self.layout == "contest" and game.state.round != game.state.rounds

    def seat_range(self, options: Options) -> range:
        judges = self.judges(0, options)
        return range(self.min_seats - judges, self.max_seats - judges + 1)

    def judges(self, players: int, options: Options) -> int:
        return int(options.get("chief") == "ai")

    def crew_size(self, players: int, options: Options) -> int:
        return players + self.judges(players, options) - 1

    def cards_needed(self, players: int, options: Options) -> Mapping[str, int]:
        catches = self.deal.catches + self.spare_catches
        return {"score": int(self.deal.score), "catch": catches, "fix": self.deal.hand * players}

    def set_up(self, game: LarcenyGame) -> None:
        state = game.state
        state.score_pile, state.catch_pile, state.fix_pile = map(game.shuffled_pile, ("score", "catch", "fix"))
        state.hands = [[] for _ in state.seats]
        state.rotation = game.judges or (self.rotation(game) if self.has_chief else [])
        state.rounds = self.rounds(game)

    def rotation(self, game: LarcenyGame) -> list[int]:
        """The order in which players are Chief."""
        first = game.first_player()
        return game.players[first:] + game.players[:first]

    def rounds(self, game: LarcenyGame) -> int | None:
        chosen, lap = game.state.options["rounds"], len(game.fit_to_judge(game.state.rotation)) or 1
        if isinstance(chosen, int):
            return chosen
        return MOST_ROUNDS if self.target(game) else ceil(USUAL_ROUNDS / lap) * lap

    def seat_latecomer(self, game: LarcenyGame, seat: int) -> None:
        """They are Chief from the next lap on. Unless the host fixed the rounds, that costs nobody else a turn."""
        state = game.state
        state.hands.append([])
        if game.judges or not self.has_chief:
            return
        if state.rounds and state.options["rounds"] is None and not self.target(game):
            state.rounds += (state.rounds - state.round) // len(game.fit_to_judge(state.rotation))
        state.rotation.append(seat)

    def deal_hands(self, game: LarcenyGame) -> None:
        """Get the hands ready for a round."""
        game.fill_hands(game.players, self.deal.hand)

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterable[Award]:
        return self.scoring.awards(game, winners)

    def target(self, game: LarcenyGame) -> int | None:
        chosen = game.state.options["target_points"]
        return chosen if isinstance(chosen, int) else None

    def is_decided(self, game: LarcenyGame) -> bool:
        state, target = game.state, self.target(game)
        return state.round == state.rounds or (
            target is not None and any(seat.points >= target for seat in state.seats)
        )
