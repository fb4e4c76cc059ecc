"""At a spoken table, the plays turn up one player at a time."""

from heists.rules.engine import TakingTheFloor
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.records import LoggedPile, LoggedPlay, PlaysShown


class PitchInTurn(TakingTheFloor[LarcenyGame]):
    def begin(self, game: LarcenyGame) -> None:
        # Some may be face up already, from a twist or from a plan's first telling.
        for play in game.state.plays:
            play.shown = False
        super().begin(game)

    def speakers(self, game: LarcenyGame) -> list[int]:
        """The first word goes round the table, and with it the last."""
        seats = sorted({play.seat for play in game.state.plays})
        first = (game.state.round - 1) % len(seats)
        return seats[first:] + seats[:first]

    def chair(self, game: LarcenyGame) -> int | None:
        return game.state.chief

    def turn_up(self, game: LarcenyGame, seat: int) -> None:
        plays = [play for play in game.state.plays if play.seat == seat]
        for play in plays:
            play.shown = True
        game.log(PlaysShown([LoggedPile(game.catches_met(play.catch), [LoggedPlay.of(play)]) for play in plays]))


class PitchAnswers(PitchInTurn):
    """A second time round, for the answers to the Chief's surprises."""

    name = "pitch_answers"


class PitchLatest(TakingTheFloor[LarcenyGame]):
    """Where cards are played face up, one at a time."""

    def speakers(self, game: LarcenyGame) -> list[int]:
        return [game.state.plays[-1].seat]

    def chair(self, game: LarcenyGame) -> int | None:
        return game.state.chief
