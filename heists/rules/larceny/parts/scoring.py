"""How a round scores."""

from collections.abc import Iterator

from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.records import Award
from heists.rules.larceny.state import Play


class Scoring:
    def rule(self, deal: Deal) -> str:
        """This part's sentence in the mode's rules."""
        raise NotImplementedError

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        """The round's points. `winners` has each contest's winning play, or all of them where a vote was tied."""
        raise NotImplementedError


class PointForEachCatch(Scoring):
    def rule(self, deal: Deal) -> str:
        if deal.catches == 1:
            return (
                "The winner takes the Catch and the Score, a point each." if deal.score else "The winner takes a point."
            )
        sweep = f", and winning {'both' if deal.catches == 2 else 'them all'} takes the Score for one more"
        return f"Each Catch is worth a point{sweep if deal.score else ''}."

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        state = game.state
        for play in winners:
            yield Award(play.seat, "catch", state.catches[play.catch or 0])
        if state.score and len({play.seat for play in winners}) == 1:
            yield Award(winners[0].seat, "score", state.score)


class PointForTheWinner(Scoring):
    def rule(self, deal: Deal) -> str:
        return "The winner takes the Score, worth a point." if deal.score else "The winner takes a point."

    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        score = game.state.score if len(winners) == 1 else None
        for play in winners:
            yield from (Award(seat, "score" if score else "round", score) for seat in game.side(play.seat))
