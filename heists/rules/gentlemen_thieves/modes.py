"""The two modes. They share every turn, and differ in who wins."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from heists.rules.engine import (
    BOT_LEVEL,
    FIRST_SEAT,
    TYPED_OR_SPOKEN,
    CardId,
    Option,
    Options,
    Pile,
    Variant,
    is_spoken,
)
from heists.rules.gentlemen_thieves.cards import BLANKS
from heists.rules.gentlemen_thieves.game import HAND_SIZE, ROOMS_DRAWN, ModeRules, ThievesGame
from heists.rules.gentlemen_thieves.phases.discussion import AnswerDoubts, RaiseDoubts
from heists.rules.gentlemen_thieves.phases.pitching import TellAloud
from heists.rules.gentlemen_thieves.phases.planning import BreakingIn, LastObstacle, StopOrGoOn, WriteGear
from heists.rules.gentlemen_thieves.phases.rooms import PickRoom, WriteRoom
from heists.rules.gentlemen_thieves.phases.turns import CountTheGold, EndTurn
from heists.rules.gentlemen_thieves.phases.voting import StorytellerVote, VoteOnPlan
from heists.rules.gentlemen_thieves.state import BreakIn, Building, Plan

JURORS = Option(
    key="jurors",
    type="integer",
    default=None,
    min=0,
    max=3,
    when_spoken=(None, 0),
    label="Jurors",
    help="AI voters who hold no cards. When it is not set, a table of two gets two, and a larger one none.",
)

_A_TURN = (
    "On your turn, pick a rival’s Building and tell a Plan for its Room, with at least one Gear card. "
    "Everyone else votes on whether it works. Then stop, or risk a second Room for the Loot."
)

TURN = (
    BreakingIn(),
    WriteGear(),
    TellAloud(),
    RaiseDoubts(),
    AnswerDoubts(),
    VoteOnPlan(),
    PickRoom(),
    WriteRoom(),
    StopOrGoOn(),
    LastObstacle(),
    EndTurn(),
)


def _best(game: ThievesGame, standing: Callable[[int], tuple[int, ...]]) -> list[int]:
    best = max(map(standing, game.players))
    return [seat for seat in game.players if standing(seat) == best and any(best)]


class ThievesMode(ModeRules):
    min_seats = 2
    max_seats = 6
    minutes = 35
    waits = 50
    options = (JURORS, TYPED_OR_SPOKEN, replace(FIRST_SEAT, label="First Thief", max=max_seats - 1), BOT_LEVEL)

    def describe(self) -> Variant:
        return Variant(self.name, self.rules, {"gold_counts": self.gold_counts})

    def judges(self, players: int, options: Options) -> int:
        """With two seats and no jurors, the only voter would be the Defender."""
        jurors = options.get("jurors")
        return jurors if isinstance(jurors, int) else 2 if players == self.min_seats and not is_spoken(options) else 0

    def cards_needed(self, players: int, options: Options) -> Mapping[str, int]:
        return {"building": players, "room": players + ROOMS_DRAWN, "gear": players * (HAND_SIZE + 1), "loot": players}

    def set_up(self, game: ThievesGame) -> None:
        state = game.state
        blanks = [card for card, face in game.faces.items() if face in BLANKS]
        buildings, state.room_pile, state.gear_pile, state.loot_pile = (
            Pile([card for card in game.shuffled_pile(kind).cards if card not in blanks])
            for kind in ("building", "room", "gear", "loot")
        )
        for seat in game.players:
            state.street.append(Building(buildings.cards.pop(), state.room_pile.cards.pop(), game.draw_loot()))
            state.hands.append([])
            state.stolen.append([])
            state.plans_passed.append(0)
            game.fill_hand(seat)
        game.fill_pool()
        game.count_for_table("dealt", [building.card for building in state.street])
        state.boxed = buildings.cards
        self._shuffle_in(game, state.room_pile, game.of_kind("room", blanks))
        self._shuffle_in(game, state.gear_pile, game.of_kind("gear", blanks))
        state.break_in = BreakIn(game.first_player())

    def _shuffle_in(self, game: ThievesGame, pile: Pile, cards: list[CardId]) -> None:
        pile.cards += cards
        game.rng.shuffle(pile.cards)
        pile.cards.sort(key=lambda card: game.faces[card].precedence)


class Classic(ThievesMode):
    key = "classic"
    name = "Classic"
    summary = "Rob each other's Buildings with Plans that the table votes on. The most Gold after three rounds wins."
    rules = f"{_A_TURN} One Room pays 2 Gold and both pay 3. The most Gold after three rounds wins."
    recommended = True
    phases = (*TURN, CountTheGold())

    def winners_so_far(self, game: ThievesGame) -> list[int]:
        """Unused Loot breaks a tie."""
        return _best(game, lambda seat: (game.state.seats[seat].points, len(game.state.stolen[seat])))


class Storyteller(ThievesMode):
    key = "storyteller"
    name = "Storyteller"
    summary = "Three rounds of break-ins, with no Gold to win. At the end, everyone votes for the best storyteller."
    rules = f"{_A_TURN} There is no Gold to win: after three rounds, everyone votes for the best storyteller."
    gold_counts = False
    phases = (*TURN, StorytellerVote())

    def remember(self, game: ThievesGame, plan: Plan) -> None:
        """Keep each turn's best-received Plan. Of equals, the one from further in makes the better story."""
        stories, turn = game.state.stories, game.state.turns_taken
        stories[turn:] = [max([plan, *stories[turn:]], key=lambda told: told.tally.yes if told.tally else 0)]

    def winners_so_far(self, game: ThievesGame) -> list[int]:
        """A game that is ended early has had no storyteller vote, so the votes on its Plans decide."""
        return _best(game, lambda seat: (game.state.plans_passed[seat],))
