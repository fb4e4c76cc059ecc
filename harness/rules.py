"""Decks and a small driver for testing rules without Django."""

import csv
import os
from functools import cache
from pathlib import Path
from random import Random

import heists
from heists.rules.engine import Face, Move, fill_at_random
from heists.rules.registry import RULESETS

SHIPPED = Path(heists.__file__).parent / "decks" / "shipped"
NAMES = ["Ada", "Bruno", "Cleo", "Dev", "Edie", "Finn", "Gus", "Hana", "Ivo", "Juno", "Kit", "Lou"]
ALL_MODES = [(key, mode) for key, ruleset in RULESETS.items() for mode in ruleset.modes]


@cache
def shipped_deck(ruleset):
    with (SHIPPED / f"{ruleset}.csv").open(encoding="utf-8", newline="") as file:
        return tuple(_face(number, row) for number, row in enumerate(csv.DictReader(file)))


def _face(number, row):
    common = {column: row.pop(column, "") for column in ("kind", "title", "text", "icon")}
    tags = tuple(tag.strip() for tag in row.pop("tags", "").split(",") if tag.strip())
    return Face(**common, tags=tags, traits={column: cell for column, cell in row.items() if cell}, source=number)


def numbered_deck(**counts):
    """Plain cards, such as "Fix 12", for tests that must not change when a shipped card does."""
    kinds = [(kind, number + 1) for kind, count in counts.items() for number in range(count)]
    return [Face(kind, f"{kind.title()} {number}", source=source) for source, (kind, number) in enumerate(kinds)]


class Table:
    """A seeded game. `players` is a count of people, or a list of seat kinds."""

    def __init__(self, ruleset, mode, players, deck, seed="seed", **options):
        self.ruleset = RULESETS[ruleset]
        kinds = ["human"] * players if isinstance(players, int) else players
        self.rng = Random(seed)
        self.log, self.records, self.uses, self.written = [], [], [], []
        faces = self.ruleset.faces(deck, seed)
        self._keep(self.ruleset.start(mode=mode, options=options, players=kinds, faces=faces, seed=seed))

    def _keep(self, outcome):
        self.game = outcome.game
        self.log += outcome.entries
        self.records += [one.record for one in outcome.records]
        self.uses += outcome.uses
        self.written += outcome.written
        return outcome.entries

    @property
    def state(self):
        return self.game.state

    @property
    def waiting(self):
        return self.ruleset.waiting_on(self.game)

    @property
    def points(self):
        return [seat.points for seat in self.state.seats]

    def view(self, seat=None):
        return self.ruleset.view(self.game, seat)

    def actions(self, seat):
        return {action.name: action for action in self.ruleset.legal_actions(self.game, seat)}

    def field(self, seat, action, name):
        return next(field for field in self.actions(seat)[action].fields if field.name == name)

    def options(self, seat, action, name):
        return [option.value for option in self.field(seat, action, name).options]

    def play(self, seat, action, /, **fields):
        """Make a move, filling at random whatever `fields` leaves out."""
        form = self.actions(seat).get(action)
        filling = fill_at_random(form, self.rng) if form else {}
        return self._keep(self.ruleset.play(self.game, Move(seat, action, filling | fields)))

    def make(self, move):
        return self._keep(self.ruleset.play(self.game, move))

    def arrange(self, seat, action):
        return self._keep(self.ruleset.arrange(self.game, Move(seat, action)))

    def play_required(self):
        seat = self.waiting[0]
        return self.play(
            seat, self.rng.choice([name for name, form in self.actions(seat).items() if not form.optional])
        )

    def play_until(self, phase):
        while self.state.phase != phase:
            self.play_required()

    def story(self):
        """The whole log as text, each private entry marked with its readers."""
        lines = []
        for entry in self.log:
            readers = "" if entry.audience is None else f" (only {', '.join(NAMES[seat] for seat in entry.audience)})"
            lines.append(f"{entry.action}{readers}: {entry.text(NAMES)}\n")
        return "".join(lines)


def assert_matches_recording(path, text):
    """Set RECORD=1 to write the recording anew, and read the difference before committing it."""
    if os.environ.get("RECORD"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
