"""Any step in which the Crew thinks, and the Chief may add detail meanwhile."""

from collections.abc import Iterable, Iterator

from heists.rules.engine import Action, Move, Phase, Record, TextField
from heists.rules.larceny.events import CrewSentIn, Passed
from heists.rules.larceny.fields import DETAIL_LENGTH
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.records import DetailAdded

MAX_DETAILS = 4
"""For each card. It keeps the snapshot small."""


def _briefs_first(game: LarcenyGame) -> bool:
    """An AI Crew would play at once, and a person who is Chief would never get to add a detail."""
    state = game.state
    chief_is_person = state.chief is not None and game.is_person(state.chief)
    return game.ai_waits and state.briefing and chief_is_person and not any(map(game.is_person, state.crew))


class CrewThinks(Phase[LarcenyGame]):
    def crew_actions(self, game: LarcenyGame, seat: int) -> Iterable[Action]:
        raise NotImplementedError

    def crew_awaited(self, game: LarcenyGame) -> list[int]:
        raise NotImplementedError

    def waiting_on(self, game: LarcenyGame) -> list[int]:
        awaited = self.crew_awaited(game)
        return [game.chief] if awaited and _briefs_first(game) else awaited

    def actions(self, game: LarcenyGame, seat: int) -> Iterator[Action]:
        state = game.state
        if seat == state.chief:
            if _briefs_first(game):
                yield Action("send_in", "Send in the Crew", False, [])
            cards = [state.score, *state.catches] if state.score else state.catches
            if cards := [card for card in cards if len(state.details.get(card, ())) < MAX_DETAILS]:
                fields = game.one_card("card", "About", cards), TextField("detail", "The detail", 1, DETAIL_LENGTH)
                yield Action("add_detail", "Add a detail", True, [*fields])
        elif seat in state.crew and not _briefs_first(game):
            yield from self.crew_actions(game, seat)

    def play(self, game: LarcenyGame, move: Move) -> Record:
        game.state.briefing &= move.action == "add_detail"
        return super().play(game, move)

    def on_send_in(self, game: LarcenyGame, move: Move) -> Record:
        return CrewSentIn()

    def on_add_detail(self, game: LarcenyGame, move: Move) -> Record:
        card, text = move.one("card"), game.words(move, "detail")
        game.state.details.setdefault(card, []).append(text)
        return DetailAdded(card, text)


class SharedDecision(CrewThinks):
    """One play that any of several seats may make. People go first: an AI seat acts once they have all passed."""

    def sharers(self, game: LarcenyGame, seat: int) -> list[int]:
        """Who may now make the play that `seat` has a part in."""
        raise NotImplementedError

    def begin(self, game: LarcenyGame) -> None:
        game.state.passed = []

    def crew_awaited(self, game: LarcenyGame) -> list[int]:
        return [seat for seat in game.state.crew if seat in self._deciders(game, seat)]

    def passing(self, game: LarcenyGame, seat: int) -> Iterator[Action]:
        left = self._yet_to_pass(game, seat)
        if seat in self._deciders(game, seat) and len(left) > 1:
            yield Action("pass", "Leave it to the others", True, [])
            if game.is_person(seat) and not all(map(game.is_person, left)):
                yield Action("ask_ai", "Let the AI play", True, [])

    def on_pass(self, game: LarcenyGame, move: Move) -> Record:
        game.state.passed.append(move.seat)
        return Passed(to_ai=False)

    def on_ask_ai(self, game: LarcenyGame, move: Move) -> Record:
        game.state.passed += self._deciders(game, move.seat)
        return Passed(to_ai=True)

    def _yet_to_pass(self, game: LarcenyGame, seat: int) -> list[int]:
        return [sharer for sharer in self.sharers(game, seat) if sharer not in game.state.passed]

    def _deciders(self, game: LarcenyGame, seat: int) -> list[int]:
        left = self._yet_to_pass(game, seat)
        return [sharer for sharer in left if game.is_person(sharer)] or left
