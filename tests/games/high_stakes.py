from collections.abc import Iterator

from heists.rules.engine import Action, ChoiceField, Move, Record
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.base import LarcenyMode
from heists.rules.larceny.phases.face_down import FaceDown
from heists.rules.larceny.phases.judging import Judge
from heists.rules.larceny.phases.rounds import ClearTable, Deal
from heists.rules.larceny.records import Award
from heists.rules.larceny.state import Play


class StakeCards(FaceDown):
    name = "stake"

    def form(self, game: LarcenyGame, seat: int) -> Action:
        cards = ChoiceField("cards", "Your stake", game.choices(game.hand(seat)), 1, 2)
        return Action("stake", "Stake one Fix or two", False, [cards])

    def on_stake(self, game: LarcenyGame, move: Move) -> Record:
        return self.lay(game, Play(move.seat, move.many("cards")))


class HighStakes(LarcenyMode):
    key = "high_stakes"
    name = "High Stakes"
    summary = "Play one Fix or two. A lone Fix that wins is worth double."
    minutes = 10
    draws_score = False
    catches = 1
    phases = (Deal(), StakeCards(), Judge(), ClearTable())

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        for play in winners:
            yield from [Award(play.seat, "round")] * (3 - len(play.cards))
