"""Steps in which the whole Crew plays face down at once."""

from collections.abc import Iterator

from heists.rules.engine import Action, ChoiceField, Move, Record
from heists.rules.larceny.events import TookPlayBack
from heists.rules.larceny.fields import optional_pitch, required_pitch
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.phases.thinking import CrewThinks
from heists.rules.larceny.records import LoggedPlay, PlayedFaceDown
from heists.rules.larceny.specialists import SPECIALISTS, hire, hire_actions
from heists.rules.larceny.state import Play


class FaceDown(CrewThinks):
    """A subclass gives the form, and turns a filling of it into plays."""

    allows_specialists = True

    def form(self, game: LarcenyGame, seat: int) -> Action:
        raise NotImplementedError

    def waiting_on(self, game: LarcenyGame) -> list[int]:
        played = {play.seat for play in game.state.face_down}
        return [seat for seat in game.state.crew if seat not in played]

    def crew_actions(self, game: LarcenyGame, seat: int) -> Iterator[Action]:
        if game.face_down(seat):
            yield Action("take_back", "Take it back", True, [])
            return
        yield self.form(game, seat)
        if self.allows_specialists and game.mode.specialists:
            yield from hire_actions(game, seat)

    def play(self, game: LarcenyGame, move: Move) -> Record:
        return hire(game, move) if move.action in SPECIALISTS else super().play(game, move)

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


class PlayFixOnEachCatch(FaceDown):
    name = "play_fixes"

    def form(self, game: LarcenyGame, seat: int) -> Action:
        fixes = ChoiceField("fixes", "Fixes, in Catch order", game.choices(game.hand(seat)), 2, 2)
        first = optional_pitch(game, "pitch_1", "Your pitch for the first Catch")
        second = optional_pitch(game, "pitch_2", "Your pitch for the second Catch")
        return Action("play_fixes", "Play one Fix on each Catch", False, [fixes, *first, *second])

    def on_play_fixes(self, game: LarcenyGame, move: Move) -> Record:
        fixes = enumerate(move.many("fixes"))
        return self.lay(
            game, *(Play(move.seat, [fix], game.words(move, f"pitch_{catch + 1}"), catch) for catch, fix in fixes)
        )


class PlayOneFix(FaceDown):
    name = "play_fix"

    def form(self, game: LarcenyGame, seat: int) -> Action:
        fix = game.one_card("fix", "Your Fix", game.hand(seat))
        return Action("play_fix", "Play one Fix", False, [fix, *optional_pitch(game)])

    def on_play_fix(self, game: LarcenyGame, move: Move) -> Record:
        return self.lay(game, Play(move.seat, move.many("fix"), game.words(move, "pitch"), self.target(game, move)))

    def target(self, game: LarcenyGame, move: Move) -> int | None:
        """The position of the Catch that the Fix meets, or None for all of them."""
        return None


class PlayPlan(FaceDown):
    name = "play_plan"

    def form(self, game: LarcenyGame, seat: int) -> Action:
        hand = game.hand(seat)
        most = min(game.mode.longest_plan, len(hand) - game.mode.cards_held_back)
        fixes = ChoiceField("fixes", "Fixes, in the order you use them", game.choices(hand), 2, most)
        return Action("play_plan", "Lay out your plan", False, [fixes, required_pitch("Your plan")])

    def on_play_plan(self, game: LarcenyGame, move: Move) -> Record:
        return self.lay(game, Play(move.seat, move.many("fixes"), game.words(move, "pitch")))
