"""What a table could play next, as it sits."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from heists.games.models import Game
from heists.games.policies.choices import without_seats
from heists.games.storage.loading import Table
from heists.rules.engine import BadOptionsError, Mode, Options
from heists.rules.registry import RULESETS


def modes_that_fit(table: Table) -> Iterator[tuple[str, Mode[Any], Options]]:
    """Each mode that seats everyone whom a rematch would, with the options to play it by. None until the game ends."""
    game = table.game
    if game.status != "finished" or game.sealed:
        return
    size = len(table.people) + sum(seat.kind == "bot" and bool(seat.character) for seat in table.seats)
    for key, rules in RULESETS.items():
        for mode in rules.modes.values():
            for wanted in _ways_to_play(game, key, mode):
                with suppress(BadOptionsError):
                    options = rules.check_options(mode.key, wanted)
                    if size in rules.mode_for(mode.key, options).seat_range(options):
                        yield key, mode, options
                        break


def _ways_to_play(game: Game, ruleset: str, mode: Mode[Any]) -> Iterator[Options]:
    """Best first. What the host chose, such as pitching aloud, carries over wherever the next mode offers it."""
    if (ruleset, mode.key) == (game.ruleset, game.mode):
        yield without_seats(ruleset, mode.key, game.options)
    defaults = {option.key: option.default for option in game.rules.modes[game.mode].options}
    chosen = {key: value for key, value in game.options.items() if value != defaults.get(key)}
    offered = {option.key: option.choices or () for option in mode.options}
    switches = {option.key for option in mode.options if option.type == "boolean"}
    carried = {key: value for key, value in chosen.items() if key in switches or value in offered.get(key, ())}
    yield carried
    yield from ({key: value} for key, value in carried.items())
    yield {}
    # A table that is too small for a mode as it comes may fit it another way, as with an AI Chief.
    for key, values in offered.items():
        for value in values:
            yield {key: value}
