"""The start and the end of a round. Neither waits for anyone."""

from heists.rules.engine import Phase
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.records import RoundBegan


class BeginRound(Phase[LarcenyGame]):
    name = "deal"

    def begin(self, game: LarcenyGame) -> None:
        state, mode = game.state, game.mode
        state.round += 1
        state.chiefs_due = state.chiefs_due or list(game.fit_to_judge(state.rotation))
        state.chief = state.chiefs_due.pop(0) if state.chiefs_due else None
        state.briefing = True
        state.crew = [seat for seat in game.players if seat != state.chief]
        state.score = game.draw("score", 1)[0] if mode.shape.score else None
        state.catches = game.draw("catch", mode.shape.catches)
        game.count_for_table("dealt", filter(None, [state.score, *state.catches]))
        mode.deal_hands(game)
        game.log(RoundBegan(state.round, state.score, list(state.catches)), seat=state.chief)


class ClearTable(Phase[LarcenyGame]):
    name = "clear_table"

    def begin(self, game: LarcenyGame) -> None:
        state = game.state
        game.discard(card for card in game.on_table() if card not in state.won)
        state.last_played = sorted(card for play in state.plays for card in play.cards)
        state.score = state.modifier = None
        state.rested = []
        state.catches, state.chief_cards, state.plays, state.hired, state.arguments = [], [], [], [], []
        state.details, state.glimpsed, state.glimpsed_from = {}, {}, {}

    def finish(self, game: LarcenyGame) -> None:
        if game.mode.is_decided(game):
            game.end(game.mode.winners_so_far(game))
