"""What is played. Each part is the step in which the Crew lays it face down."""

from typing import Literal

from heists.rules.engine import Action, ChoiceField, Move, Record, counted
from heists.rules.larceny.fields import optional_pitch, required_pitch
from heists.rules.larceny.game import LarcenyGame
from heists.rules.larceny.parts.dealing import Deal
from heists.rules.larceny.phases.face_down import FaceDown
from heists.rules.larceny.state import Play

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class Playing(FaceDown):
    """A subclass gives its `name`, its `rule`, its `form`, and an `on_<action>` that lays the plays."""

    kind: Literal["each", "one", "plan"] = "one"
    """`each` makes a contest of each Catch. The others make one contest, of single Fixes or of plans."""
    needs_pitch = False
    longest = 0
    """The most cards in a play, where the player chooses how many. Specialists keep that number secret."""

    def rule(self, deal: Deal) -> str:
        """This part's sentence in the mode's rules."""
        raise NotImplementedError

    def fewest_cards(self, deal: Deal) -> int:
        """What it takes to make a play. No Specialist leaves anyone with fewer."""
        return 1


class FixOnEachCatch(Playing):
    name = "play_fixes"
    kind = "each"

    def rule(self, deal: Deal) -> str:
        return f"Play one Fix face down on {'each' if deal.catches > 1 else 'the'} Catch."

    def fewest_cards(self, deal: Deal) -> int:
        return deal.catches

    def form(self, game: LarcenyGame, seat: int) -> Action:
        count = len(game.state.catches)
        fixes = ChoiceField("fixes", "Fixes, in Catch order", game.choices(game.hand(seat)), count, count)
        pitches = [
            field
            for number, ordinal in enumerate(_ORDINALS[:count], start=1)
            for field in optional_pitch(game, seat, f"pitch_{number}", f"Your pitch for the {ordinal} Catch")
        ]
        return Action("play_fixes", "Play one Fix on each Catch", False, [fixes, *pitches])

    def on_play_fixes(self, game: LarcenyGame, move: Move) -> Record:
        fixes = enumerate(move.many("fixes"))
        plays = (Play(move.seat, [fix], game.words(move, f"pitch_{catch + 1}"), catch) for catch, fix in fixes)
        return self.lay(game, *plays)


class OneFix(Playing):
    name = "play_fix"

    def rule(self, deal: Deal) -> str:
        catches = {1: "the Catch", 2: "both Catches"}.get(deal.catches, f"all {counted(deal.catches, '', 'Catches')}")
        return f"Play one Fix face down, to get past {catches}."

    def form(self, game: LarcenyGame, seat: int) -> Action:
        fix = game.one_card("fix", "Your Fix", game.hand(seat))
        return Action("play_fix", "Play one Fix", False, [fix, *optional_pitch(game, seat)])

    def on_play_fix(self, game: LarcenyGame, move: Move) -> Record:
        return self.lay(game, Play(move.seat, move.many("fix"), game.words(move, "pitch"), self.target(game, move)))

    def target(self, game: LarcenyGame, move: Move) -> int | None:
        """The position of the Catch that the Fix meets, or None for all of them."""
        return None


class Plan(Playing):
    name = "play_plan"
    kind = "plan"
    needs_pitch = True
    longest = 5

    def rule(self, deal: Deal) -> str:
        most = counted(min(self.longest, deal.hand), "Fix", "Fixes")
        return f"Play two to {most} face down, in order, and tell the plan that ties them together."

    def fewest_cards(self, deal: Deal) -> int:
        return 2

    def form(self, game: LarcenyGame, seat: int) -> Action:
        hand = game.hand(seat)
        most = min(self.longest, len(hand) - game.mode.cards_held_back)
        fixes = ChoiceField("fixes", "Fixes, in the order you use them", game.choices(hand), 2, most)
        return Action("play_plan", "Lay out your plan", False, [fixes, *required_pitch(game, seat, "Your plan")])

    def on_play_plan(self, game: LarcenyGame, move: Move) -> Record:
        return self.lay(game, Play(move.seat, move.many("fixes"), game.words(move, "pitch")))
