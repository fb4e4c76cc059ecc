"""The questions that Larceny's modes answer differently, with the usual answers."""

from collections.abc import Iterator, Mapping
from math import ceil

from msgspec.structs import replace

from heists.rules.engine import FIRST_SEAT, Mode, Option, Options
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.records import Award
from heists.rules.larceny.state import Play

CHIEF = Option(
    key="chief",
    type="choice",
    default="rotate",
    choices=("rotate", "ai"),
    label="Chief",
    help="The players take turns, or an AI judges every round and everyone is Crew.",
)
FIRST_CHIEF = replace(FIRST_SEAT, label="First Chief")
PITCHES = Option(
    key="pitches",
    type="choice",
    default="optional",
    choices=("optional", "off"),
    label="Pitches",
    help="Turn them off for poker face, where the cards speak for themselves.",
)
ROUNDS = Option(
    key="rounds",
    type="integer",
    default=None,
    min=1,
    max=100,
    label="Rounds",
    help="Six when it is not set, rounded up so that everyone is Chief equally often.",
)
TARGET_POINTS = Option(
    key="target_points",
    type="integer",
    default=None,
    min=1,
    max=100,
    label="Points to win",
    help="Play until someone has this many, or until the rounds run out if you set them.",
)

USUAL_ROUNDS = 6
MOST_ROUNDS = 100


class LarcenyMode(Mode[LarcenyGame]):
    min_seats = 3
    max_seats = 10
    waits = 12
    options: tuple[Option, ...] = (CHIEF, FIRST_CHIEF, PITCHES, ROUNDS, TARGET_POINTS)
    takes_latecomers = True

    hand_size = 7
    draws_score = True
    catches = 2
    spare_catches = 0
    """Catches that a round may draw after its first ones."""
    fewest_cards = 2
    """The cards that it takes to get through a round. No Specialist leaves anyone with fewer."""
    longest_plan = 0
    """The most cards in a play, where the player chooses how many."""
    cards_held_back = 0
    """How many cards a plan must leave in the hand."""
    anonymous = True
    open_hands = False
    specialists = True
    question = "Pick the best Fix"

    def seat_range(self, options: Options) -> range:
        judges = self.judges(0, options)
        return range(self.min_seats - judges, self.max_seats - judges + 1)

    def judges(self, players: int, options: Options) -> int:
        return int(options.get("chief") == "ai")

    def crew_size(self, players: int, options: Options) -> int:
        return players + self.judges(players, options) - 1

    def cards_needed(self, players: int, options: Options) -> Mapping[str, int]:
        catches = self.catches + self.spare_catches
        return {"score": int(self.draws_score), "catch": catches, "fix": self.hand_size * players}

    def set_up(self, game: LarcenyGame) -> None:
        state = game.state
        state.score_pile, state.catch_pile, state.fix_pile = map(game.shuffled_pile, ("score", "catch", "fix"))
        state.hands = [[] for _ in state.seats]
        state.rotation = game.judges or self.rotation(game)
        state.rounds = self.rounds(game)

    def rotation(self, game: LarcenyGame) -> list[int]:
        """The order in which players are Chief."""
        first = game.first_player()
        return game.players[first:] + game.players[:first]

    def rounds(self, game: LarcenyGame) -> int | None:
        chosen, lap = game.state.options["rounds"], len(game.state.rotation)
        if isinstance(chosen, int):
            return chosen
        return MOST_ROUNDS if self.target(game) else ceil(USUAL_ROUNDS / lap) * lap

    def seat_latecomer(self, game: LarcenyGame, seat: int) -> None:
        """They are Chief from the next lap on. Unless the host fixed the rounds, that costs nobody else a turn."""
        state = game.state
        state.hands.append([])
        if game.judges:
            return
        if state.rounds and state.options["rounds"] is None and not self.target(game):
            state.rounds += (state.rounds - state.round) // len(state.rotation)
        state.rotation.append(seat)

    def deal(self, game: LarcenyGame) -> None:
        """Get the hands ready for a round."""
        game.fill_hands(game.players, self.hand_size)

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        """The round's points, given each pile's winning play."""
        raise NotImplementedError

    def target(self, game: LarcenyGame) -> int | None:
        chosen = game.state.options["target_points"]
        return chosen if isinstance(chosen, int) else None

    def is_decided(self, game: LarcenyGame) -> bool:
        state, target = game.state, self.target(game)
        return state.round == state.rounds or (
            target is not None and any(seat.points >= target for seat in state.seats)
        )


def catches_won(game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
    """A point for each Catch, and the Score to someone who won them all."""
    for play, catch in zip(winners, game.state.catches, strict=True):
        yield Award(play.seat, "catch", catch)
    if len({play.seat for play in winners}) == 1:
        yield from score_won(game, winners[:1])


def score_won(game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
    if score := game.state.score:
        yield from (Award(seat, "score", score) for play in winners for seat in game.side(play.seat))
