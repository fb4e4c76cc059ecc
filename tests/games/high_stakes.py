from collections.abc import Iterator

from heists.rules.engine import Action, ChoiceField, Move, Record
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.from_parts import FromParts
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.parts.playing import Playing
from heists.rules.larceny.parts.scoring import Scoring
from heists.rules.larceny.records import Award
from heists.rules.larceny.state import Play


class Stake(Playing):
    name = "stake"
    longest = 2

    def rule(self, deal: Deal) -> str:
        return "Stake one Fix or two, face down."

    def form(self, game: LarcenyGame, seat: int) -> Action:
        hand = game.hand(seat)
        fixes = ChoiceField("fixes", "Your stake", game.choices(hand), 1, min(2, len(hand)))
        return Action("stake", "Stake one Fix or two", False, [fixes])

    def on_stake(self, game: LarcenyGame, move: Move) -> Record:
        return self.lay(game, Play(move.seat, move.many("fixes")))


class LoneFixPaysDouble(Scoring):
    def rule(self, deal: Deal) -> str:
        return "The winner takes a point, or two for a lone Fix."

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        return (Award(play.seat, "round", points=3 - len(play.cards)) for play in winners)


HIGH_STAKES = FromParts(
    key="high_stakes",
    name="High Stakes",
    summary="Play one Fix or two. A lone Fix that wins is worth double.",
    minutes=10,
    deal=Deal(catches=1, score=False),
    playing=Stake(),
    scoring=LoneFixPaysDouble(),
)
