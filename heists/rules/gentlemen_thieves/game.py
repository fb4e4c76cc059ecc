"""What the phases of Gentlemen Thieves share: who is who, drawing and discarding, and blanks."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from heists.rules.engine import Card, CardId, Face, Game, LoggedCard, Mode, Move, Pile, Writing, WrittenCard
from heists.rules.gentlemen_thieves.cards import BLANKS, BuildingRule, obstacle_of, rule_of
from heists.rules.gentlemen_thieves.state import BreakIn, Building, Plan, ThievesState

ROUNDS = 3
HAND_SIZE = 3
ROOMS_DRAWN = 3
GOLD_FOR_ONE_ROOM = 2
GOLD_FOR_BOTH_ROOMS = 3
MAX_AMENDMENTS = 2


class ModeRules(Mode["ThievesGame"]):
    """What the phases ask of a mode."""

    gold_counts = True

    def remember(self, game: "ThievesGame", plan: Plan) -> None:
        """A Plan's vote has just closed."""


class ThievesGame(Game[ThievesState]):
    mode: ModeRules

    @property
    def break_in(self) -> BreakIn:
        return self.state.break_in

    @property
    def thief(self) -> int:
        return self.break_in.thief

    @property
    def defender(self) -> int:
        assert self.break_in.defender is not None, "No Building has been chosen yet."
        return self.break_in.defender

    @property
    def plan(self) -> Plan:
        assert self.break_in.plan is not None, "No Plan is before the table."
        return self.break_in.plan

    @property
    def building(self) -> Building:
        """The one being robbed."""
        return self.state.street[self.defender]

    @property
    def building_rule(self) -> BuildingRule:
        return rule_of(self.faces[self.building.card])

    @property
    def voters(self) -> list[int]:
        return self.fit_to_judge([seat for seat in range(len(self.state.seats)) if seat != self.thief])

    @property
    def round(self) -> int:
        return min(ROUNDS, self.state.turns_taken // len(self.players) + 1)

    @property
    def turns_left(self) -> int:
        """The one under way included."""
        return ROUNDS * len(self.players) - self.state.turns_taken

    def of_kind(self, kind: str, cards: Iterable[CardId]) -> list[CardId]:
        return [card for card in cards if self.faces[card].kind == kind]

    def pile(self, kind: str) -> Pile:
        return {"room": self.state.room_pile, "gear": self.state.gear_pile}[kind]

    def hands(self) -> list[list[CardId]]:
        return self.state.hands

    def deal(self, seat: int, count: int, kind: str) -> list[CardId]:
        self.stack_for(seat, self.pile(kind))
        drawn = self.pile(kind).draw(count, self.rng)
        self.state.hands[seat].extend(drawn)
        self.count(seat, "dealt", drawn)
        return drawn

    def fill_hand(self, seat: int) -> None:
        self.deal(seat, HAND_SIZE - len(self.state.hands[seat]), "gear")

    def fill_pool(self) -> None:
        pool = self.state.pool
        self.stack_for(None, self.state.gear_pile)
        pool.extend(self.state.gear_pile.draw(len(self.players) - len(pool), self.rng))

    def draw_loot(self) -> CardId | None:
        return next(iter(self.state.loot_pile.draw(1, self.rng)), None)

    def discard(self, cards: Iterable[CardId]) -> None:
        """A blank is wiped, and used Loot leaves the game."""
        state = self.state
        heaps = {"gear": state.gear_pile.discards, "room": state.room_pile.discards, "loot": state.boxed}
        for card in cards:
            state.writing.pop(card, None)
            heaps[self.faces[card].kind].append(card)

    def is_unwritten(self, card: CardId) -> bool:
        return replace(self.faces[card], sketches={}) in BLANKS and card not in self.state.writing

    def write(self, card: CardId, move: Move, suffix: str = "") -> None:
        """Curators are offered what people write, and not what the AI makes up, for itself or for them."""
        written = (self.words(move, name + suffix) for name in ("title", "text"))
        title, text = (replace(words, text=" ".join(words.text.split())) for words in written)
        self.state.writing[card] = Writing(title, text)
        if title and not title.by_ai:
            self.written.append(Face(self.faces[card].kind, title.text, text.text))

    def obstacle_for(self, plan: Plan) -> str | None:
        building = self.faces[self.state.street[plan.defender].card]
        return obstacle_of(building) if rule_of(building) == plan.stage else None

    def logged(self, card: CardId) -> LoggedCard:
        return WrittenCard(card, self.state.writing[card]) if card in self.state.writing else card

    def card(self, card: CardId) -> Card:
        return self.card_as_written(card, self.state.writing)

    def card_as_written(self, card: CardId, writing: Mapping[CardId, Writing]) -> Card:
        return writing[card].on(self.faces[card], card) if card in writing else super().card(card)

    def title(self, card: CardId) -> str:
        return self.card(card).title
