"""A Fix from the smaller pile changes its Catch, and the whole Crew must then beat that."""

from collections.abc import Iterator

from heists.rules.engine import NO_WORDS, Action, Move, Record, TextField
from heists.rules.larceny.fields import REASON_LENGTH
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.base import LarcenyMode
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.parts.deciding import ChiefPicks
from heists.rules.larceny.parts.playing import OneFix
from heists.rules.larceny.parts.scoring import PointForEachCatch
from heists.rules.larceny.phases.judging import ChiefDecides, turn_up
from heists.rules.larceny.phases.pitching import PitchInTurn
from heists.rules.larceny.phases.rounds import BeginRound, ClearTable
from heists.rules.larceny.records import Award, CatchTwisted
from heists.rules.larceny.state import Modifier, Play


class PickCatchAndFix(OneFix):
    name = "first_fix"
    kind = "each"

    def fewest_cards(self, deal: Deal) -> int:
        """One for each step."""
        return 2

    def form(self, game: LarcenyGame, seat: int) -> Action:
        catch = game.one_card("catch", "The Catch", game.state.catches)
        return Action("play_fix", "Play a Fix on either Catch", False, [catch, *super().form(game, seat).fields])

    def target(self, game: LarcenyGame, move: Move) -> int:
        return game.state.catches.index(move.one("catch"))


class TwistACatch(ChiefDecides):
    name = "twist"

    def begin(self, game: LarcenyGame) -> None:
        super().begin(game)
        piles = [[play for play in game.state.plays if play.catch == catch] for catch in (0, 1)]
        if smallest := min(map(len, piles)):
            turn_up(game, [play for pile in piles if len(pile) == smallest for play in pile])
        else:
            game.state.modifier = Modifier(piles.index([]), game.draw("catch", 1)[0], seat=None, text=NO_WORDS)

    def forms(self, game: LarcenyGame) -> Iterator[Action]:
        drawn = game.state.modifier
        cards = [drawn.card] if drawn else [play.cards[0] for pile in game.piles_shown().values() for play in pile]
        how = game.to_type(game.chief, TextField("text", "How it changes the Catch", 1, REASON_LENGTH))
        yield Action("twist", "Twist a Catch", False, [game.one_card("modifier", "The modifier", cards), *how])

    def on_twist(self, game: LarcenyGame, move: Move) -> Record:
        state, card = game.state, move.one("modifier")
        modifier = state.modifier or next(
            Modifier(play.catch or 0, card, play.seat, text=NO_WORDS) for play in state.plays if play.cards == [card]
        )
        modifier.text = game.words(move, "text")
        state.modifier = modifier
        game.discard(play.cards[0] for play in state.plays if play.catch == modifier.catch and play.cards != [card])
        state.plays = [play for play in state.plays if play.catch != modifier.catch]
        return CatchTwisted(state.catches[modifier.catch], card, modifier.text, move.judge)


class PlayOnTwistedCatch(OneFix):
    name = "second_fix"
    allows_specialists = False

    def begin(self, game: LarcenyGame) -> None:
        game.fill_hands(game.state.crew, game.mode.shape.hand)

    def target(self, game: LarcenyGame, move: Move) -> int | None:
        return game.state.modifier.catch if game.state.modifier else None


class PointForTheModifier(PointForEachCatch):
    def awards(self, game: LarcenyGame, winners: list[Play]) -> Iterator[Award]:
        yield from super().awards(game, winners)
        modifier = game.state.modifier
        if modifier and modifier.seat is not None:
            yield Award(modifier.seat, "modifier", modifier.card)


class Twist(LarcenyMode):
    key = "twist"
    name = "Larceny with a Twist"
    summary = "The Chief turns one of your own Fixes against you. Then everyone has to beat the new Catch."
    rules = (
        "Play one Fix on the Catch of your choice. The Chief pins a Fix from the smaller pile to its Catch and says "
        "how it makes things worse; an empty pile gets a fresh Catch instead. Everyone draws and plays again on the "
        "twisted Catch. Points are as in Classic, and the pinned Fix earns its owner one more."
    )
    minutes = 35
    waits = 24
    playing = PickCatchAndFix()
    scoring = PointForTheModifier()
    spare_catches = 1
    phases = (BeginRound(), playing, TwistACatch(), PlayOnTwistedCatch(), PitchInTurn(), ChiefPicks(), ClearTable())
