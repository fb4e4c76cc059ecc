"""Pack seven of ten Fixes, lay out a plan, and beat a surprise Catch with what is left."""

from collections.abc import Iterator, Mapping

from heists.rules.engine import BOT_LEVEL, TYPED_OR_SPOKEN, Action, ChoiceField, Move, Options, Record, TextField
from heists.rules.larceny.fields import REASON_LENGTH, reason, required_pitch
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.base import LarcenyMode
from heists.rules.larceny.options import AI_WAITS, CHIEF, FIRST_CHIEF, ROUNDS, TARGET_POINTS
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.parts.deciding import ChiefPicks
from heists.rules.larceny.parts.playing import Plan
from heists.rules.larceny.parts.scoring import PointForTheWinner
from heists.rules.larceny.phases.face_down import FaceDown
from heists.rules.larceny.phases.judging import ChiefDecides, turn_up
from heists.rules.larceny.phases.pitching import PitchAnswers, PitchInTurn
from heists.rules.larceny.phases.rounds import BeginRound, ClearTable
from heists.rules.larceny.records import LoggedPlay, SurprisesSprung
from heists.rules.larceny.state import Play, Surprise

BAG_SIZE = 7


class PackBag(FaceDown):
    name = "pack_bag"
    allows_specialists = False

    def form(self, game: LarcenyGame, seat: int) -> Action:
        hand = game.hand(seat)
        spare = len(hand) - BAG_SIZE
        discards = ChoiceField("discards", "The Fixes to leave behind", game.choices(hand), spare, spare)
        return Action("pack_bag", "Pack your bag", False, [discards])

    def on_pack_bag(self, game: LarcenyGame, move: Move) -> Record:
        return self.lay(game, Play(move.seat, move.many("discards")))

    def commit(self, game: LarcenyGame, play: Play) -> None:
        game.discard(play.cards)


class SpringSurprises(ChiefDecides):
    """The Chief holds two Catches for each plan, in the plans' order."""

    name = "spring_surprises"

    def begin(self, game: LarcenyGame) -> None:
        super().begin(game)
        turn_up(game, game.state.plays)
        game.state.chief_cards = game.draw("catch", 2 * len(game.state.plays))

    def forms(self, game: LarcenyGame) -> Iterator[Action]:
        fields: list[ChoiceField | TextField] = []
        for number, play in enumerate(game.state.plays, start=1):
            pair = game.state.chief_cards[2 * number - 2 : 2 * number]
            fields.append(game.one_card(f"catch_{number}", f"The surprise for plan {number}", pair))
            fields.append(game.one_card(f"before_{number}", "It strikes just before", play.cards))
            fields.append(TextField(f"reason_{number}", "How it happens", 0, REASON_LENGTH))
        yield Action("spring_surprises", "Spring a Catch on each plan", False, fields)

    def on_spring_surprises(self, game: LarcenyGame, move: Move) -> Record:
        state = game.state
        for number, play in enumerate(state.plays, start=1):
            catch = move.one(f"catch_{number}")
            state.chief_cards.remove(catch)
            play.surprise = Surprise(catch, move.one(f"before_{number}"), game.words(move, f"reason_{number}"))
        game.discard(state.chief_cards)
        state.chief_cards = []
        return SurprisesSprung([LoggedPlay.of(play) for play in state.plays], move.judge)


class Improvise(FaceDown):
    name = "improvise"
    allows_specialists = False

    def form(self, game: LarcenyGame, seat: int) -> Action:
        hand = game.hand(seat)
        fixes = ChoiceField("fixes", "What you pull from the bag", game.choices(hand), 1, len(hand))
        return Action(
            "improvise", "Get past the surprise", False, [fixes, *required_pitch(game, seat, "How you get past it")]
        )

    def on_improvise(self, game: LarcenyGame, move: Move) -> Record:
        return self.lay(game, Play(move.seat, move.many("fixes"), game.words(move, "pitch")))

    def commit(self, game: LarcenyGame, play: Play) -> None:
        game.count(play.seat, "played", play.cards)
        for plan in game.state.plays:
            if plan.seat == play.seat and plan.surprise:
                plan.surprise.answer, plan.surprise.story = play.cards, play.pitch


class JudgeJobs(ChiefPicks):
    """A lone thief has no rival, so the Chief rules on whether the job came off."""

    def forms(self, game: LarcenyGame) -> Iterator[Action]:
        if len(game.state.plays) > 1:
            yield from super().forms(game)
        else:
            yield Action("came_off", "It came off", False, [reason()])
            yield Action("fell_through", "It fell through", False, [reason()])

    def on_came_off(self, game: LarcenyGame, move: Move) -> Record:
        return self.settle(game, [self.ruling(game, move, None, 0, "reason")], move)

    def on_fell_through(self, game: LarcenyGame, move: Move) -> Record:
        return self.settle(game, [self.ruling(game, move, None, None, "reason")], move)


class BlackBagJob(LarcenyMode):
    key = "black_bag_job"
    name = "Black Bag Job"
    summary = "Pack a bag, tell your plan, then improvise when the Chief springs a surprise. Good for two."
    rules = (
        "See the job, then keep seven of ten new Fixes. Tell a plan with two to five of them. The Chief interrupts "
        "each plan with a surprise Catch, which you must beat with what is left in your bag. The best job takes the "
        "Score; a lone thief takes it if the Chief is convinced."
    )
    minutes = 45
    waits = 30
    min_seats = 2
    max_seats = 8
    options = (CHIEF, FIRST_CHIEF, TYPED_OR_SPOKEN, ROUNDS, TARGET_POINTS, BOT_LEVEL, AI_WAITS)
    deal = Deal(hand=10)
    playing = Plan()
    scoring = PointForTheWinner()
    cards_held_back = 1
    anonymous = False
    question = "Pick the best job"
    phases = (
        BeginRound(),
        PackBag(),
        playing,
        PitchInTurn(),
        SpringSurprises(),
        Improvise(),
        PitchAnswers(),
        JudgeJobs(),
        ClearTable(),
    )

    def cards_needed(self, players: int, options: Options) -> Mapping[str, int]:
        thieves = self.crew_size(players, options)
        return {"score": 1, "catch": self.deal.catches + 2 * thieves, "fix": self.deal.hand * thieves}

    def deal_hands(self, game: LarcenyGame) -> None:
        game.discard_hands()
        game.fill_hands(game.state.crew, self.deal.hand)
