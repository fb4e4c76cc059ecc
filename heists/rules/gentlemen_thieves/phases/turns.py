"""Being paid, and clearing up after a turn."""

from heists.rules.engine import Phase
from heists.rules.gentlemen_thieves.game import GOLD_FOR_BOTH_ROOMS, GOLD_FOR_ONE_ROOM, ThievesGame
from heists.rules.gentlemen_thieves.records import ThiefPaid
from heists.rules.gentlemen_thieves.state import BreakIn


def pay(game: ThievesGame, *, both_rooms: bool) -> None:
    building, thief = game.building, game.thief
    gold, loot = (GOLD_FOR_BOTH_ROOMS, building.loot) if both_rooms else (GOLD_FOR_ONE_ROOM, None)
    game.state.seats[thief].points += gold
    if both_rooms:
        game.count(thief, "won", [building.card])
    if loot:
        game.state.stolen[thief].append(loot)
        game.count(thief, "dealt", [loot])
        building.loot = game.draw_loot()
    game.log(ThiefPaid(building.card, gold, loot, game.mode.gold_counts), seat=thief)


class EndTurn(Phase[ThievesGame]):
    name = "end_turn"

    def begin(self, game: ThievesGame) -> None:
        game.discard(game.break_in.played)
        game.fill_hand(game.thief)
        game.fill_pool()
        game.state.turns_taken += 1
        game.state.break_in = BreakIn(game.player_after(game.thief))

    def finish(self, game: ThievesGame) -> str | None:
        return "break_in" if game.turns_left else None


class CountTheGold(Phase[ThievesGame]):
    name = "count_the_gold"

    def finish(self, game: ThievesGame) -> None:
        game.end(game.mode.winners_so_far(game))
