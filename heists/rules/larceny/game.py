"""Drawing, dealing and scoring, as every mode does them."""

from collections.abc import Iterable
from typing import Protocol

from heists.rules.engine import CardId, Game, Pile
from heists.rules.larceny.records import Award
from heists.rules.larceny.shape import LarcenyShape
from heists.rules.larceny.state import Aim, LarcenyState, Play


class ModeRules(Protocol):
    """What the phases and the view ask of a mode. `LarcenyMode` has the answers."""

    aim: Aim
    cards_held_back: int
    anonymous: bool
    open_hands: bool
    specialists: bool

    @property
    def shape(self) -> LarcenyShape: ...
    @property
    def fewest_cards(self) -> int: ...
    @property
    def longest_play(self) -> int: ...
    @property
    def wanted(self) -> str: ...
    @property
    def question(self) -> str: ...
    def deal_hands(self, game: "LarcenyGame") -> None: ...
    def awards(self, game: "LarcenyGame", winners: list[Play]) -> Iterable[Award]: ...
    def target(self, game: "LarcenyGame") -> int | None: ...
    def is_decided(self, game: "LarcenyGame") -> bool: ...
    def winners_so_far(self, game: "LarcenyGame") -> list[int]: ...


class LarcenyGame(Game[LarcenyState]):
    mode: ModeRules

    @property
    def ai_waits(self) -> bool:
        return bool(self.state.options["ai_waits"])

    @property
    def takes_pitches(self) -> bool:
        return self.state.options.get("pitches") != "off"

    @property
    def anonymous(self) -> bool:
        """Whoever pitches aloud is known by it."""
        return self.mode.anonymous and not self.spoken

    @property
    def chief(self) -> int:
        assert self.state.chief is not None, "This table votes, and has no Chief."
        return self.state.chief

    def side(self, seat: int) -> list[int]:
        """The seats that share a hand and a play with this one, itself included."""
        for team in self.state.teams:
            if seat in team:
                return team
        return [seat]

    def hand(self, seat: int) -> list[CardId]:
        return self.state.hands[self.side(seat)[0]]

    def hands(self) -> list[list[CardId]]:
        return self.state.hands

    def face_down(self, seat: int) -> list[Play]:
        side = self.side(seat)
        return [play for play in self.state.face_down if play.seat in side]

    def take(self, seat: int, cards: list[CardId]) -> list[CardId]:
        """Take cards out of a hand."""
        hand = self.hand(seat)
        for card in cards:
            hand.remove(card)
        return cards

    def pile(self, kind: str) -> Pile:
        state = self.state
        return {"score": state.score_pile, "catch": state.catch_pile, "fix": state.fix_pile}[kind]

    def draw(self, kind: str, count: int) -> list[CardId]:
        """Points are kept as a number, so won cards come back once their pile and its discards have run out."""
        pile, state = self.pile(kind), self.state
        drawn = pile.draw(count, self.rng)
        if len(drawn) < count:
            pile.discard(card for card in state.won if self.faces[card].kind == kind)
            state.won = [card for card in state.won if self.faces[card].kind != kind]
            drawn += pile.draw(count - len(drawn), self.rng)
        return drawn

    def deal(self, seat: int, count: int, kind: str = "fix") -> list[CardId]:
        self.stack_for(seat, self.pile(kind))
        drawn = self.draw(kind, count)
        self.hand(seat).extend(drawn)
        self.count(seat, "dealt", drawn)
        return drawn

    def fill_hands(self, seats: list[int], size: int) -> None:
        """Deal to the shortest hand first, so that a deck that runs out still leaves everyone a legal play."""
        for held in range(size):
            for seat in seats:
                if len(self.hand(seat)) == held:
                    self.deal(seat, 1)

    def discard(self, cards: Iterable[CardId]) -> None:
        for card in cards:
            self.pile(self.faces[card].kind).discards.append(card)

    def discard_hands(self) -> None:
        for hand in self.state.hands:
            self.discard(hand)
            hand.clear()

    def on_table(self) -> list[CardId]:
        """The cards of this round that are in nobody's hand."""
        state = self.state
        cards = [*state.catches, *state.hired, *state.chief_cards]
        if state.score:
            cards.append(state.score)
        if state.modifier:
            cards.append(state.modifier.card)
        for play in state.face_down + state.plays:
            cards += play.cards
            if play.surprise:
                cards += [play.surprise.catch, *play.surprise.answer]
        return cards

    def catches_met(self, catch: int | None) -> list[CardId]:
        return list(self.state.catches) if catch is None else [self.state.catches[catch]]

    def piles_shown(self) -> dict[int | None, list[Play]]:
        """The face-up plays, by the Catch they meet.

        Anonymous plays are in the order of their cards' ids. Those are random, so this is a shuffle that owes nothing
        to who played or when, and that holds on a reload.
        """
        shown = [play for play in self.state.plays if play.shown]
        shown.sort(key=lambda play: (play.catch or 0, play.id if self.anonymous else ""))
        piles: dict[int | None, list[Play]] = {}
        for play in shown:
            piles.setdefault(play.catch, []).append(play)
        return piles
