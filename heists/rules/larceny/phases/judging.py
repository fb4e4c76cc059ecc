"""Steps in which the Chief decides."""

from collections.abc import Iterable

from heists.rules.engine import Action, Move, Phase, Record
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.records import LoggedPile, LoggedPlay, PlaysShown
from heists.rules.larceny.state import Play


def turn_up(game: LarcenyGame, plays: Iterable[Play]) -> None:
    for play in plays:
        play.shown = True
    piles = [
        LoggedPile(game.catches_met(catch), [LoggedPlay.of(play, named=not game.anonymous) for play in pile])
        for catch, pile in game.piles_shown().items()
    ]
    game.log(PlaysShown(piles))


class ChiefDecides(Phase[LarcenyGame]):
    """The step closes when the Chief fills in one of `forms`."""

    def forms(self, game: LarcenyGame) -> Iterable[Action]:
        raise NotImplementedError

    def begin(self, game: LarcenyGame) -> None:
        game.state.ruled = False

    def waiting_on(self, game: LarcenyGame) -> list[int]:
        return [] if game.state.ruled else [game.chief]

    def actions(self, game: LarcenyGame, seat: int) -> Iterable[Action]:
        return self.forms(game) if seat == game.state.chief else ()

    def play(self, game: LarcenyGame, move: Move) -> Record:
        game.state.ruled = move.seat == game.state.chief
        return super().play(game, move)
