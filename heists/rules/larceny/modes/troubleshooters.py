"""The Mark's team guards the Score with Catches, the Crew's goes for it with Fixes, and nobody draws."""

from collections.abc import Iterator, Mapping

from heists.rules.engine import BOT_LEVEL, Action, Move, Option, Options, Record, TextField
from heists.rules.larceny.events import CaseRested
from heists.rules.larceny.fields import PITCH_LENGTH, optional_pitch
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.base import LarcenyMode
from heists.rules.larceny.options import AI_WAITS, CHIEF, FIRST_CHIEF, PITCHES
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.parts.deciding import ChiefPicks
from heists.rules.larceny.parts.playing import OneFix
from heists.rules.larceny.parts.scoring import PointForTheWinner
from heists.rules.larceny.phases.face_down import FaceDown
from heists.rules.larceny.phases.pitching import PitchInTurn
from heists.rules.larceny.phases.rounds import BeginRound, ClearTable
from heists.rules.larceny.phases.thinking import SharedDecision
from heists.rules.larceny.records import CaseArgued
from heists.rules.larceny.state import Case, Play

MARK_TEAM = Option(
    key="mark_team",
    type="seats",
    default=None,
    min=0,
    max=9,
    label="The Mark's team",
    help="The others are the Crew. The teams are evened out if need be, and drawn at random when this is not set.",
)
SCORES_TO_WIN = 4


class TeamsPlay(SharedDecision, FaceDown):
    name = "teams_play"

    def begin(self, game: LarcenyGame) -> None:
        super().begin(game)
        for first, *_ in game.state.teams:
            if len(game.hand(first)) == 1 and not game.takes_pitches:
                self.lay(game, Play(first, list(game.hand(first))))

    def sharers(self, game: LarcenyGame, seat: int) -> list[int]:
        return [] if game.face_down(seat) else game.side(seat)

    def form(self, game: LarcenyGame, seat: int) -> Action:
        card = game.one_card("card", "Your team's card", game.hand(seat))
        return Action(
            "play_card", "Play your team's card", seat not in self.waiting_on(game), [card, *optional_pitch(game, seat)]
        )

    def crew_actions(self, game: LarcenyGame, seat: int) -> Iterator[Action]:
        yield from super().crew_actions(game, seat)
        yield from self.passing(game, seat)

    def on_play_card(self, game: LarcenyGame, move: Move) -> Record:
        return self.lay(game, Play(move.seat, move.many("card"), game.words(move, "pitch")))

    def on_take_back(self, game: LarcenyGame, move: Move) -> Record:
        # Otherwise an AI teammate who had been asked to play would play the same card again at once.
        game.state.passed = [seat for seat in game.state.passed if seat not in game.side(move.seat)]
        return super().on_take_back(game, move)


class HearBothSides(ChiefPicks):
    """Each player may argue once while the Chief makes up their mind. An AI's is made up at once, unless it waits."""

    def waiting_on(self, game: LarcenyGame) -> list[int]:
        owed = super().waiting_on(game)
        people = [seat for seat in self._yet_to_argue(game) if game.is_person(seat)]
        return people if owed and people and game.ai_waits and not game.is_person(game.chief) else owed

    def actions(self, game: LarcenyGame, seat: int) -> Iterator[Action]:
        yield from super().actions(game, seat)
        if seat in self._yet_to_argue(game):
            yield Action("argue", "Argue your case", True, [TextField("text", "Your case", 1, PITCH_LENGTH)])
            if seat in self.waiting_on(game):
                yield Action("rest_case", "Argue your case, or rest it", False, [])

    def on_rest_case(self, game: LarcenyGame, move: Move) -> Record:
        game.state.rested.append(move.seat)
        return CaseRested()

    def on_argue(self, game: LarcenyGame, move: Move) -> Record:
        game.state.arguments.append(Case(move.seat, game.words(move, "text")))
        return CaseArgued(game.words(move, "text"))

    def _yet_to_argue(self, game: LarcenyGame) -> list[int]:
        state = game.state
        done = {*state.rested, *(case.seat for case in state.arguments)}
        return [seat for seat in state.crew if seat not in done and game.takes_pitches and not game.spoken]


class Troubleshooters(LarcenyMode):
    key = "troubleshooters"
    name = "Troubleshooters"
    summary = "Two teams, seven cards each. One guards the Score and one steals it. First to four wins."
    rules = (
        "The Mark’s team shares seven Catches and the Crew shares seven Fixes, with no more to come. For each Score "
        "both teams play a card, the two turn up together, and the Chief picks a side. Four Scores win."
    )
    minutes = 20
    max_seats = 9
    options = (CHIEF, FIRST_CHIEF, PITCHES, MARK_TEAM, BOT_LEVEL, AI_WAITS)
    deal = Deal(catches=0)
    playing = OneFix()
    scoring = PointForTheWinner()
    layout = "teams"
    anonymous = False
    specialists = False
    question = "Pick the side that wins"
    phases = (BeginRound(), TeamsPlay(), PitchInTurn(), HearBothSides(), ClearTable())

    def cards_needed(self, players: int, options: Options) -> Mapping[str, int]:
        return {"score": 1, "catch": self.deal.hand, "fix": self.deal.hand}

    def set_up(self, game: LarcenyGame) -> None:
        super().set_up(game)
        state, named = game.state, self._named(game)
        players = [seat for seat in game.players if seat not in state.rotation]
        game.rng.shuffle(players)
        players.sort(key=lambda seat: seat not in named)
        size = (len(players) + (len(set(named) & set(players)) > len(players) // 2)) // 2
        mark, crew = state.teams = [sorted(players[:size]), sorted(players[size:])]
        game.deal(mark[0], self.deal.hand, "catch")
        game.deal(crew[0], self.deal.hand, "fix")

    def rotation(self, game: LarcenyGame) -> list[int]:
        """One Chief for the whole game: by choice, not someone the host has put in a team."""
        free = game.fit_to_judge([seat for seat in game.players if seat not in self._named(game)])
        return [game.rng.choice(free) if free and game.state.options["first_seat"] is None else game.first_player()]

    def rounds(self, game: LarcenyGame) -> None:
        return None

    def target(self, game: LarcenyGame) -> int:
        return SCORES_TO_WIN

    def deal_hands(self, game: LarcenyGame) -> None:
        """The first seven cards are all that a team gets."""

    def team(self, game: LarcenyGame, seat: int) -> list[int]:
        return game.side(seat) if seat in game.state.crew else []

    def _named(self, game: LarcenyGame) -> list[int]:
        named = game.state.options["mark_team"]
        return named if isinstance(named, list) else []
