"""Steps in which the Chief decides."""

from collections.abc import Iterable, Iterator

from heists.rules.engine import Action, Choice, ChoiceField, Move, Phase, Record, TextField, Words, titles
from heists.rules.larceny.fields import reason
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.records import PileRuling, PlaysShown, Verdict, face_up
from heists.rules.larceny.state import Play
from heists.rules.larceny.table import show_piles


def turn_up(game: LarcenyGame, plays: Iterable[Play]) -> None:
    for play in plays:
        play.shown = True
    game.log(PlaysShown(face_up(game, named=not game.mode.anonymous)))


class ChiefDecides(Phase[LarcenyGame]):
    """The step closes when the Chief fills in one of `forms`."""

    def forms(self, game: LarcenyGame) -> Iterable[Action]:
        raise NotImplementedError

    def begin(self, game: LarcenyGame) -> None:
        game.state.ruled = False

    def waiting_on(self, game: LarcenyGame) -> list[int]:
        return [] if game.state.ruled else [game.state.chief]

    def actions(self, game: LarcenyGame, seat: int) -> Iterable[Action]:
        return self.forms(game) if seat == game.state.chief else ()

    def play(self, game: LarcenyGame, move: Move) -> Record:
        game.state.ruled = move.seat == game.state.chief
        return super().play(game, move)


class Judge(ChiefDecides):
    """All the plays turn up together, and the Chief picks a winner from each pile in one visit."""

    name = "judge"

    def begin(self, game: LarcenyGame) -> None:
        super().begin(game)
        turn_up(game, game.state.plays)

    def forms(self, game: LarcenyGame) -> Iterator[Action]:
        fields: list[ChoiceField | TextField] = []
        for number, pile in enumerate(show_piles(game, named=False), start=1):
            options = [Choice(play.id, titles(play.cards)) for play in pile.plays]
            against = f" against {titles(pile.catches)}" if pile.catches else ""
            fields += ChoiceField(f"winner_{number}", f"The winner{against}", options, 1, 1), reason(f"reason_{number}")
        yield Action("verdict", game.mode.question, False, fields)

    def on_verdict(self, game: LarcenyGame, move: Move) -> Record:
        picks = [
            (
                [play.cards[0] for play in plays].index(move.one(f"winner_{number}")),
                game.words(move, f"reason_{number}"),
            )
            for number, plays in enumerate(game.piles_shown().values(), start=1)
        ]
        return self.rule(game, move, picks)

    def rule(self, game: LarcenyGame, move: Move, picks: Iterable[tuple[int | None, Words]]) -> Record:
        """Score the round, given each pile's winning position and the reason for it."""
        state = game.state
        rulings = [
            PileRuling(pile.catches, pile.plays, winner, why)
            for pile, (winner, why) in zip(face_up(game, named=True), picks, strict=True)
        ]
        piles = zip(game.piles_shown().values(), rulings, strict=True)
        winners = [plays[ruling.winner] for plays, ruling in piles if ruling.winner is not None]
        for play in winners:
            game.count(play.seat, "won", play.cards)
        awards = list(game.mode.awards(game, winners))
        for award in awards:
            state.seats[award.seat].points += 1
        state.won += dict.fromkeys(award.card for award in awards if award.card and award.why != "modifier")
        return Verdict(state.round, state.score, state.modifier, rulings, awards, move.judge)
