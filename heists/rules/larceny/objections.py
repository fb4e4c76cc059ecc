"""Once a game, a person may object: they give the AI Chief a new argument for a play that lost the last verdict."""

from collections.abc import Iterator

from heists.rules.engine import Action, Choice, ChoiceField, Move, Phase, Record, TextField, listing
from heists.rules.larceny.fields import PITCH_LENGTH, reason
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.records import LoggedPlay, Objected, ObjectionRuled
from heists.rules.larceny.state import Loss, Objection, Play


def note_losses(game: LarcenyGame, winners: list[Play]) -> None:
    """Keep what the Chief would need to think again, since the table is about to be cleared."""
    state = game.state
    # Teams have argued their case before the verdict.
    if not game.judges or not game.takes_pitches or state.teams:
        return
    twists = {state.modifier.catch: state.modifier} if state.modifier else {}
    state.losses = [
        Loss(play, winner, game.catches_met(play.catch), state.score, twists.get(play.catch or 0))
        for winner in winners
        for play in state.plays
        if play.catch == winner.catch and play is not winner and game.is_person(play.seat)
    ]


class Objections(Phase[LarcenyGame]):
    """It runs beside the round, and waits on nobody but the AI."""

    name = "objections"

    def waiting_on(self, game: LarcenyGame) -> list[int]:
        return game.judges if game.state.objections else []

    def actions(self, game: LarcenyGame, seat: int) -> Iterator[Action]:
        state = game.state
        if seat in self.waiting_on(game):
            yield Action("uphold", "Uphold the objection", False, [reason()])
            yield Action("overrule", "Overrule the objection", False, [reason()])
        elif seat not in state.objected and game.is_person(seat):
            lost = [Choice(loss.play.id, _label(game, loss)) for loss in state.losses if loss.play.seat == seat]
            if lost:
                play = ChoiceField("play", "The play that should have won", lost, 1, 1)
                yield Action(
                    "object", "Objection!", True, [play, TextField("text", "Your new argument", 1, PITCH_LENGTH)]
                )

    def on_object(self, game: LarcenyGame, move: Move) -> Record:
        loss = next(loss for loss in game.state.losses if loss.play.id == move.one("play"))
        game.state.objected.append(move.seat)
        game.state.objections.append(Objection(loss, game.words(move, "text")))
        return Objected(loss.catches, loss.play.cards, game.words(move, "text"))

    def on_uphold(self, game: LarcenyGame, move: Move) -> Record:
        play = game.state.objections[0].loss.play
        game.state.seats[play.seat].points += 1
        game.count(play.seat, "won", play.cards)
        return self._ruled(game, move, points=1)

    def on_overrule(self, game: LarcenyGame, move: Move) -> Record:
        return self._ruled(game, move, points=0)

    def _ruled(self, game: LarcenyGame, move: Move, *, points: int) -> Record:
        objection = game.state.objections.pop(0)
        loss, why = objection.loss, game.words(move, "reason")
        return ObjectionRuled(loss.catches, LoggedPlay.of(loss.play), objection.argument, points, why, move.judge)


def _label(game: LarcenyGame, loss: Loss) -> str:
    return f"{listing(map(game.title, loss.play.cards))} against {listing(map(game.title, loss.catches))}"
