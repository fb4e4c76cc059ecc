"""The classic game, and Under the Gun."""

from collections.abc import Mapping

from msgspec.structs import replace

from heists.rules.engine import BOT_LEVEL, FIRST_SEAT, Option, Options, Variant
from heists.rules.hook_line_sinker.cards import KIND
from heists.rules.hook_line_sinker.game import ConGame, ConMode
from heists.rules.hook_line_sinker.notebook import Notebook
from heists.rules.hook_line_sinker.phases import TakeTurn
from heists.rules.hook_line_sinker.places import DECK_SIZE

NOTEBOOK = Option(
    key="notebook",
    type="boolean",
    default=True,
    label="Notebook",
    help="Follows the cards that each player has seen. Turn it off to play from memory.",
)
LEVEL = replace(
    BOT_LEVEL, help="Easy leaves your hand alone. Hard plans its whole turn. No level sees a card that you could not."
)


class Classic(ConMode):
    key = "classic"
    name = "Classic"
    summary = "Peek and Swap until you trust your three hidden cards, then start the Heist."
    rules = (
        "You hold three cards face down, and may not look at them freely. On your turn, Peek or Swap up to twice. "
        "From your third turn you may start the Heist instead. The best hand with a Hook, a Line and a Sinker wins, "
        "unless it holds the Snitch."
    )
    minutes = 10
    waits = 14
    recommended = True
    min_seats = 2
    max_seats = 4
    options = (LEVEL, NOTEBOOK, FIRST_SEAT)
    phases = (TakeTurn(),)

    def describe(self) -> Variant:
        return Variant(self.name, self.rules, {"keeps_cards_face_up": self.keeps_cards_face_up})

    def cards_needed(self, players: int, options: Options) -> Mapping[str, int]:
        return {KIND: DECK_SIZE}

    def set_up(self, game: ConGame) -> None:
        state = game.state
        state.row = game.shuffled_pile(KIND).cards
        state.notebooks = [Notebook() for _ in game.players]
        state.peeked = [{} for _ in game.players]
        state.active = game.first_player()
        for seat in game.players:
            game.count(seat, "dealt", game.hand(seat))

    def winners_so_far(self, game: ConGame) -> list[int]:
        return []


class UnderTheGun(Classic):
    key = "under_the_gun"
    name = "Under the Gun"
    summary = "Cards go under the deck face up. When all three Commons cards show, everyone goes home with nothing."
    rules = (
        f"{Classic.rules} Cards go under the deck as they lie, and nobody wins if a turn ends with all three Commons "
        "cards face up."
    )
    minutes = 6
    waits = 9
    recommended = False
    # With four seats and no Swaps, the deck would run through before anyone's third turn.
    max_seats = 3
    keeps_cards_face_up = True
