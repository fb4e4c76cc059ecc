"""The Thief's own steps. Each choice comes in one form with its Plan, so that a slow game asks once."""

from collections.abc import Iterator

from heists.rules.engine import Action, CardId, ChoiceField, Move, Phase, Record, TextField
from heists.rules.gentlemen_thieves import fields
from heists.rules.gentlemen_thieves.events import ThiefStopped, ThiefTurnBegan
from heists.rules.gentlemen_thieves.game import GOLD_FOR_ONE_ROOM, ThievesGame
from heists.rules.gentlemen_thieves.phases.turns import pay
from heists.rules.gentlemen_thieves.records import BlanksWritten, LoggedPlan, PlanTold, PoolCardTaken
from heists.rules.gentlemen_thieves.state import Plan


class ThiefPlays(Phase[ThievesGame]):
    """Any step in which the Thief may play cards."""

    def pool_action(self, game: ThievesGame) -> Iterator[Action]:
        if game.state.pool and game.break_in.from_pool is None:
            card = game.one_card("card", "Gear from the pool", game.state.pool)
            yield Action("take_from_pool", "Take a card from the pool", True, [card])

    def on_take_from_pool(self, game: ThievesGame, move: Move) -> Record:
        card = move.one("card")
        game.state.pool.remove(card)
        game.break_in.from_pool = card
        game.break_in.played.append(card)
        game.count(move.seat, "dealt", [card])
        return PoolCardTaken(game.logged(card))

    def lay(self, game: ThievesGame, move: Move) -> list[CardId]:
        """Put the form's cards face up, where they stay until the turn ends."""
        cards = move.many("gear") + move.many("loot")
        for held in (game.state.hands[move.seat], game.state.stolen[move.seat]):
            game.break_in.played += [card for card in cards if card in held]
            held[:] = [card for card in held if card not in cards]
        return cards


class Planning(ThiefPlays):
    """A subclass gives the forms."""

    def forms(self, game: ThievesGame) -> Iterator[Action]:
        raise NotImplementedError

    def waiting_on(self, game: ThievesGame) -> list[int]:
        return [] if game.break_in.plan or game.break_in.stopped else [game.thief]

    def actions(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        if seat == game.thief:
            yield from self.forms(game)
            yield from self.pool_action(game)

    def plan_fields(self, game: ThievesGame) -> list[ChoiceField | TextField]:
        plan = game.to_type(game.thief, TextField("plan", "Your Plan", 1, fields.PLAN_LENGTH))
        return [*fields.tools(game, least_gear=1, without=[]), *plan]

    def tell(self, game: ThievesGame, move: Move) -> Record:
        stage, building = game.break_in.stage, game.building
        room = None if stage == "after_second_room" else building.room
        game.break_in.plan = Plan(move.seat, game.defender, stage, room, self.lay(game, move), game.words(move, "plan"))
        return PlanTold(building.card, LoggedPlan.of(game, game.plan))

    def finish(self, game: ThievesGame) -> str:
        return "write_gear" if game.break_in.plan else "end_turn"


class BreakingIn(Planning):
    name = "break_in"

    def begin(self, game: ThievesGame) -> None:
        game.log(ThiefTurnBegan(game.round), seat=game.thief)

    def forms(self, game: ThievesGame) -> Iterator[Action]:
        others = [building.card for seat, building in enumerate(game.state.street) if seat != game.thief]
        building = game.one_card("building", "The Building to rob", others)
        yield Action("break_in", "Break in with a Plan", False, [building, *self.plan_fields(game)])

    def on_break_in(self, game: ThievesGame, move: Move) -> Record:
        game.break_in.defender = [building.card for building in game.state.street].index(move.one("building"))
        game.count(move.seat, "played", [game.building.card])
        return self.tell(game, move)


class StopOrGoOn(Planning):
    name = "stop_or_go_on"

    def begin(self, game: ThievesGame) -> None:
        game.break_in.stage = "second_room"

    def forms(self, game: ThievesGame) -> Iterator[Action]:
        yield Action("go_on", "Go on with a Plan for the second Room", False, self.plan_fields(game))
        yield Action(
            "stop", f"Stop and keep {GOLD_FOR_ONE_ROOM} Gold" if game.mode.gold_counts else "Stop here", False, []
        )

    def on_go_on(self, game: ThievesGame, move: Move) -> Record:
        return self.tell(game, move)

    def on_stop(self, game: ThievesGame, move: Move) -> Record:
        game.break_in.stopped = True
        pay(game, both_rooms=False)
        return ThiefStopped()


class LastObstacle(Planning):
    name = "last_obstacle"

    def begin(self, game: ThievesGame) -> None:
        game.break_in.stage = "after_second_room"

    def forms(self, game: ThievesGame) -> Iterator[Action]:
        yield Action("face_obstacle", "Tell a Plan for the last obstacle", False, self.plan_fields(game))

    def on_face_obstacle(self, game: ThievesGame, move: Move) -> Record:
        return self.tell(game, move)


class WriteGear(Phase[ThievesGame]):
    """Every Plan and amendment passes through here on its way to the table."""

    name = "write_gear"

    def begin(self, game: ThievesGame) -> None:
        game.break_in.just_amended = False

    def waiting_on(self, game: ThievesGame) -> list[int]:
        return [game.thief] if self._blanks(game) else []

    def actions(self, game: ThievesGame, seat: int) -> Iterator[Action]:
        if seat == game.thief:
            form = [field for n in self._blanks(game) for field in fields.blank(game, f"Blank Gear {n}", f"_{n}")]
            yield Action("write_gear", "Write your blank Gear", False, [*form])

    def on_write_gear(self, game: ThievesGame, move: Move) -> Record:
        blanks = self._blanks(game)
        for number, card in blanks.items():
            game.write(card, move, f"_{number}")
        return BlanksWritten([game.logged(card) for card in blanks.values()])

    def _blanks(self, game: ThievesGame) -> dict[int, CardId]:
        return dict(enumerate(filter(game.is_unwritten, game.plan.cards), start=1))
