"""Steps in which the whole Crew plays face down at once."""

from collections.abc import Iterator

from heists.rules.engine import Action, Move, Record
from heists.rules.larceny.events import TookPlayBack
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.phases.thinking import CrewThinks
from heists.rules.larceny.records import LoggedPlay, PlayedFaceDown
from heists.rules.larceny.specialists import hire, hire_actions
from heists.rules.larceny.state import Play


class FaceDown(CrewThinks):
    """A subclass gives the form, and turns a filling of it into plays."""

    allows_specialists = True

    def form(self, game: LarcenyGame, seat: int) -> Action:
        raise NotImplementedError

    def crew_awaited(self, game: LarcenyGame) -> list[int]:
        played = {play.seat for play in game.state.face_down}
        return [seat for seat in game.state.crew if seat not in played]

    def crew_actions(self, game: LarcenyGame, seat: int) -> Iterator[Action]:
        if game.face_down(seat):
            yield Action("take_back", "Take it back", True, [])
            return
        yield self.form(game, seat)
        if self.allows_specialists:
            yield from hire_actions(game, seat)

    def play(self, game: LarcenyGame, move: Move) -> Record:
        return hire(game, move) if move.action.startswith("hire_") else super().play(game, move)

    def lay(self, game: LarcenyGame, *plays: Play) -> Record:
        for play in plays:
            game.take(play.seat, play.cards)
            game.state.face_down.append(play)
        return PlayedFaceDown([LoggedPlay.of(play) for play in plays])

    def on_take_back(self, game: LarcenyGame, move: Move) -> Record:
        for play in game.face_down(move.seat):
            game.state.face_down.remove(play)
            game.hand(move.seat).extend(play.cards)
        return TookPlayBack()

    def finish(self, game: LarcenyGame) -> None:
        plays, game.state.face_down = game.state.face_down, []
        for play in sorted(plays, key=lambda play: play.seat):
            self.commit(game, play)

    def commit(self, game: LarcenyGame, play: Play) -> None:
        """The step has closed, and this play stands."""
        game.count(play.seat, "played", play.cards)
        game.state.plays.append(play)
