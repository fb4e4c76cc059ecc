"""Tables whose cards lie where a test wants them."""

import re

from harness.rules import Table, shipped_deck
from heists.rules.engine import Face
from heists.rules.hook_line_sinker.notebook import Notebook
from heists.rules.hook_line_sinker.places import RIGHT_MOST, hand_slots
from heists.rules.registry import RULESETS

KEY = "hook_line_sinker"
SHIPPED = shipped_deck(KEY)
_TYPES = {"H": "hook", "L": "line", "S": "sinker"}


def plain(name):
    """A card without a rule, from a name such as `H3` or `HL2b`: its types' initials, then its value."""
    types = ",".join(_TYPES[letter] for letter in name if letter in _TYPES)
    return Face("con", name, traits={"types": types, "value": next(filter(str.isdigit, name))})


def _face(name):
    return next((face for face in SHIPPED if face.title == name), None) or plain(name)


class ConTable(Table):
    """Seat 0 goes first. Cards are named by shipped title, or as for `plain`; what is not named is a worthless Hook.

    Unless it is placed, the Snitch is at the bottom of the deck.
    """

    def __init__(self, *, commons=(), hands=((), ()), deck=(), mode="classic", seed="seed", **options):
        layout = [name for trio in (commons, *hands) for name in (*trio, None, None, None)[:3]] + list(deck)
        layout += [None] * (17 - len(layout)) + [None if "The Snitch" in layout else "The Snitch"]
        faces = [_face(name or f"H0-{slot}") for slot, name in enumerate(layout)]
        super().__init__(KEY, mode, len(hands), faces, seed, **{"first_seat": 0} | options)
        self.state.row = list(self.game.faces)
        self.state.face_up, self.log = [], []
        self.state.notebooks = [Notebook() for _ in hands]
        self.game.turn_up(RIGHT_MOST)

    def titles(self, slots=range(18)):
        return [self.game.faces[self.state.row[slot]].title for slot in slots]

    def hand(self, seat):
        return self.titles(hand_slots(seat))

    def peek(self, target):
        return self.play(self.state.active, "peek", target=[target])

    def swap(self, hand, commons):
        return self.play(self.state.active, "swap", hand=[f"hand:{hand}"], commons=[f"commons:{commons}"])

    def end_turns(self, count=1):
        for _ in range(count):
            self.play(self.state.active, "end_turn")

    def heist(self, starter=0):
        """Skip to the starter's third turn with every card where it is, and return the Plans by seat."""
        self.state.active, self.state.turns_taken = starter, 2 * self.game.seats + starter
        self.play(starter, "heist")
        return sorted(self.view().plans, key=lambda plan: plan.seat)

    def notes(self, seat):
        return {line.card.title: [place.value for place in line.places] for line in self.view(seat).notebook}


def dealt(mode="classic", players=2, seed="seed", **options):
    """A game with the shipped deck, shuffled."""
    return Table(KEY, mode, players, SHIPPED, seed, **options)


def play_at_random(table, moves=40):
    """Peek, Swap and end turns, then start the Heist. Yields before each move, and at the end."""
    while not table.game.over:
        yield
        seat, moves = table.state.active, moves - 1
        names = list(table.actions(seat))
        busy = [name for name in names if name not in ("heist", "end_turn")]
        table.play(seat, names[0] if moves < 0 else table.rng.choice(busy * 4 + ["end_turn"]))
    yield


def redealt(game, cards):
    """The same game with each of these cards where the next one was, in other seats' notebooks too."""
    ruleset = RULESETS[KEY]
    moved = dict(zip(cards, cards[1:] + cards[:1], strict=True))
    snapshot = re.sub("|".join(cards), lambda found: moved[found[0]], ruleset.dump(game).decode())
    return ruleset.load(snapshot, game.faces)
