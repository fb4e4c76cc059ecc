"""Play seeded random games of every mode, checking each move for a hang, a lost card or a leak.

python -m bench.soak [--games 1000] [--ruleset KEY]
"""

import argparse
import time
from collections.abc import Mapping
from random import Random

from harness.rules import shipped_deck
from heists.rules.engine import BadOptionsError, Face, Options
from heists.rules.engine.audit import Audit, AuditError
from heists.rules.registry import RULESETS

SPARE_CARDS = 12


def cut_deck(key: str, needed: Mapping[str, int], seed: int) -> list[Face]:
    """A few more shipped cards than the table needs, so that piles run out and are reshuffled."""
    deck, rng = [], Random(seed)
    for kind in RULESETS[key].kinds:
        cards = [face for face in shipped_deck(key) if face.kind == kind]
        deck += rng.sample(cards, min(len(cards), needed.get(kind, 0) + SPARE_CARDS))
    return deck


def soak(key: str, mode: str, games: int) -> int:
    """Go round the table sizes and each choice of every option, and count the moves."""
    ruleset, moves = RULESETS[key], 0
    rules = ruleset.modes[mode]
    for seed in range(games):
        options: Options = {}
        rest = seed
        for option in rules.options:
            if values := (False, True) if option.type == "boolean" else option.choices:
                rest, choice = divmod(rest, len(values))
                options[option.key] = values[choice]
        try:
            options = ruleset.check_options(mode, options)
        except BadOptionsError:  # Some choices cannot go together, as spoken pitches and an AI judge cannot.
            options = ruleset.check_options(mode, {})
        sizes = rules.seat_range(options)
        players = sizes[rest % len(sizes)]
        deck = cut_deck(key, rules.cards_needed(players, options), seed)
        audit = Audit(ruleset, mode, deck, players=players, seed=seed, options=options)
        try:
            audit.run()
        except AuditError as error:
            raise SystemExit(f"{key} {mode}, seed {seed}, move {len(audit.moves)}. Broken: {error}") from error
        moves += len(audit.moves)
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000, help="games of each mode")
    parser.add_argument("--ruleset", choices=RULESETS, help="only this game's modes")
    arguments = parser.parse_args()
    for key in [arguments.ruleset] if arguments.ruleset else RULESETS:
        for mode in RULESETS[key].modes:
            began = time.process_time()
            moves = soak(key, mode, arguments.games)
            print(
                f"{key} {mode}: {arguments.games} games, {moves} moves, {time.process_time() - began:.0f} s", flush=True
            )


if __name__ == "__main__":
    main()
