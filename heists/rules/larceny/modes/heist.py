"""The Crew tells one story together, through four Catches, and must finish with a card to spare."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from heists.rules.engine import BOT_LEVEL, TYPED_OR_SPOKEN, Action, CardId, ChoiceField, Move, Options, Record
from heists.rules.larceny.events import HEIST_STAGES
from heists.rules.larceny.fields import reason, required_pitch
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.modes.base import LarcenyMode
from heists.rules.larceny.options import AI_WAITS, CHIEF, FIRST_CHIEF, MOST_ROUNDS, ROUNDS, TARGET_POINTS
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.parts.playing import OneFix
from heists.rules.larceny.phases.judging import ChiefDecides
from heists.rules.larceny.phases.pitching import PitchLatest
from heists.rules.larceny.phases.rounds import BeginRound, ClearTable
from heists.rules.larceny.phases.thinking import SharedDecision
from heists.rules.larceny.records import HeistEnded, HeistOpened, HeistPlayed, HeistRuled, LoggedPlay
from heists.rules.larceny.state import Play


def _cards_left(game: LarcenyGame) -> bool:
    return any(game.hand(seat) for seat in game.state.crew)


def _chief_holds(game: LarcenyGame, kind: str) -> list[CardId]:
    return [card for card in game.state.chief_cards if game.faces[card].kind == kind]


def _next_catch(game: LarcenyGame) -> ChoiceField:
    stage = HEIST_STAGES[len(game.state.catches)]
    return game.one_card("catch", f"The Catch for {stage}", _chief_holds(game, "catch"))


def _lay(game: LarcenyGame, card: CardId) -> CardId:
    game.state.chief_cards.remove(card)
    return card


class OpenHeist(ChiefDecides):
    name = "open_heist"

    def forms(self, game: LarcenyGame) -> Iterator[Action]:
        score = game.one_card("score", "The Score", _chief_holds(game, "score"))
        yield Action("open_heist", "Pick the Score and the first Catch", False, [score, _next_catch(game)])

    def on_open_heist(self, game: LarcenyGame, move: Move) -> Record:
        game.state.score = score = _lay(game, move.one("score"))
        game.state.catches.append(_lay(game, move.one("catch")))
        game.count_for_table("played", [score, move.one("catch")])
        game.discard([_lay(game, other) for other in _chief_holds(game, "score")])
        return HeistOpened(score, move.one("catch"))


class StepUp(SharedDecision):
    """Whoever plays first leads. After a "not enough" it must be someone else, if anyone else can."""

    name = "step_up"

    def sharers(self, game: LarcenyGame, seat: int) -> list[int]:
        state = game.state
        if not all(play.shown for play in state.plays):
            return []
        holders = [member for member in state.crew if game.hand(member)]
        refused = [play.seat for play in state.plays[-1:] if play.catch == len(state.catches) - 1]
        return [member for member in holders if member not in refused] or holders

    def crew_actions(self, game: LarcenyGame, seat: int) -> Iterator[Action]:
        if seat in self.sharers(game, seat):
            fix, pitch = game.one_card("fix", "Your Fix", game.hand(seat)), required_pitch(game, seat, "What you do")
            yield Action("step_up", "Play a Fix for the Crew", seat not in self.waiting_on(game), [fix, *pitch])
            yield from self.passing(game, seat)

    def on_step_up(self, game: LarcenyGame, move: Move) -> Record:
        state, cards = game.state, game.take(move.seat, move.many("fix"))
        state.plays.append(Play(move.seat, cards, game.words(move, "pitch"), catch=len(state.catches) - 1))
        game.count(move.seat, "played", cards)
        return HeistPlayed(state.catches[-1], cards[0], game.words(move, "pitch"))

    def finish(self, game: LarcenyGame) -> None:
        game.state.plays[-1].shown = True


class RuleOnPlay(ChiefDecides):
    """An approval and the next Catch are one form, so that they take one visit."""

    name = "rule_on_play"

    def forms(self, game: LarcenyGame) -> Iterator[Action]:
        goes_on = len(game.state.catches) < len(HEIST_STAGES) and _cards_left(game)
        yield Action("approve", "That does it", False, [_next_catch(game), reason()] if goes_on else [reason()])
        yield Action("not_enough", "Not enough", False, [reason()])

    def on_approve(self, game: LarcenyGame, move: Move) -> Record:
        state = game.state
        event = self._ruling(game, move, approved=True)
        game.count(state.plays[-1].seat, "won", state.plays[-1].cards + state.catches[-1:])
        if event.next_catch:
            state.catches.append(_lay(game, event.next_catch))
            game.count_for_table("played", [event.next_catch])
            state.briefing = True
        elif state.score and _cards_left(game):
            state.won.append(state.score)
            game.count_for_table("won", [state.score])
        return event

    def on_not_enough(self, game: LarcenyGame, move: Move) -> Record:
        return self._ruling(game, move, approved=False)

    def finish(self, game: LarcenyGame) -> str | None:
        state = game.state
        came_off = state.score in state.won
        if _cards_left(game) and not came_off:
            return StepUp.name
        for seat in state.crew:
            state.seats[seat].points += came_off
        if state.score:
            game.log(HeistEnded(state.score, came_off, state.crew))
        return None

    def _ruling(self, game: LarcenyGame, move: Move, *, approved: bool) -> HeistRuled:
        state, stage = game.state, len(game.state.catches) - 1
        state.plays[-1].reply = game.reason(move)
        return HeistRuled(
            stage=stage,
            catch=state.catches[stage],
            plays=[LoggedPlay.of(play) for play in state.plays if play.catch == stage],
            approved=approved,
            reason=game.reason(move),
            next_catch=move.one("catch") if "catch" in move.fields else None,
            judge=move.judge,
        )


class Heist(LarcenyMode):
    key = "heist"
    name = "Heist"
    summary = "The whole Crew works together: gather intel, get in, get the Score, get out. Keep a card to spare."
    rules = (
        "The Crew plays together, with open hands of four Fixes (six at a table of up to four). The Chief picks the "
        "Score and sets a Catch for each stage: Gather Intel, Get In, Get the Score and Get Out. Anyone may play a Fix "
        "and say what they do. If the Chief finds it not enough, someone else must add to it. Clear the last stage "
        "with a card still in hand and the whole Crew wins."
    )
    minutes = 15
    waits = 15
    recommended = True
    min_seats = 2
    max_seats = 8
    options = (
        CHIEF,
        FIRST_CHIEF,
        TYPED_OR_SPOKEN,
        replace(ROUNDS, default=1, label="Heists", help=""),
        TARGET_POINTS,
        BOT_LEVEL,
        AI_WAITS,
    )
    deal = Deal(catches=0, score=False, hand=4)
    playing = OneFix()
    layout = "heist"
    anonymous = False
    open_hands = True
    specialists = False
    phases = (BeginRound(), OpenHeist(), StepUp(), PitchLatest(), RuleOnPlay(), ClearTable())

    def check_options(self, given: Options) -> Options:
        return super().check_options({"rounds": MOST_ROUNDS, **given} if given.get("target_points") else given)

    def cards_each(self, crew: int) -> int:
        """Six at a table of up to four, which counts the Chief."""
        return 6 if crew + 1 <= 4 else self.deal.hand

    def cards_needed(self, players: int, options: Options) -> Mapping[str, int]:
        crew = self.crew_size(players, options)
        return {"score": 2, "catch": 8, "fix": crew * self.cards_each(crew)}

    def deal_hands(self, game: LarcenyGame) -> None:
        state = game.state
        game.discard_hands()
        game.fill_hands(state.crew, self.cards_each(len(state.crew)))
        state.chief_cards = game.draw("score", 2) + game.draw("catch", 8)
        game.count_for_table("dealt", state.chief_cards)

    def team(self, game: LarcenyGame, seat: int) -> list[int]:
        return game.state.crew if seat in game.state.crew else []
