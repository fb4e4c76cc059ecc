"""Measures a Hook, Line & Sinker deck and the AI levels, by playing whole games through the engine.

    python -m bench.hook_line_sinker deck [--games N] [--seats 2 3 4] [--mode M] [--deck FILE]
    python -m bench.hook_line_sinker duel LEVEL LEVEL [--games N]

Games are seeded, so a run gives the same figures on any machine. The exit status is 1 when a target is missed.
"""

import argparse
import csv
import dataclasses
import math
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import heists
from heists.ai.hook_line_sinker.levels import LEVELS
from heists.ai.hook_line_sinker.player import LOG_ENTRIES, choose
from heists.ai.turn import turn_for
from heists.rules.engine import Face, Move, fill_at_random
from heists.rules.hook_line_sinker.cards import Con
from heists.rules.hook_line_sinker.game import ConGame
from heists.rules.hook_line_sinker.ruleset import HookLineSinker

RULES = HookLineSinker()
SHIPPED = Path(heists.__file__).parent / "decks" / "shipped" / "hook_line_sinker.csv"
DUEL_TARGETS = {("normal", "random"): 0.75, ("hard", "normal"): 0.55}

cpu_by_level: dict[str, list[float]] = defaultdict(list)


def read_deck(path: Path) -> list[Face]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [{column: cell for column, cell in row.items() if cell} for row in csv.DictReader(file)]
    return [Face(row["kind"], row["title"], traits=row) for row in rows]


def play(deck: Sequence[Face], levels: Sequence[str], seed: str, mode: str = "classic") -> ConGame:
    """Seat 0 goes first. A `random` seat picks evenly among its actions, then among that action's fillings."""
    faces = RULES.faces(deck, seed)
    outcome = RULES.start(mode=mode, options={"first_seat": 0}, players=["bot"] * len(levels), faces=faces, seed=seed)
    log = outcome.entries
    while not (game := outcome.game).over:
        seat = game.state.active
        turn = turn_for(RULES, game, seat, log=log[-LOG_ENTRIES:])
        if levels[seat] == "random":
            action = turn.rng.choice(turn.actions)
            move = Move(seat, action.name, fill_at_random(action, turn.rng))
        else:
            began = time.process_time()
            move = choose(dataclasses.replace(turn, options={"bot_level": levels[seat]}))
            cpu_by_level[levels[seat]].append(time.process_time() - began)
        outcome = RULES.play(game, move)
        log += outcome.entries
    return game


def measure_deck(deck: Sequence[Face], *, seats: int, games: int, mode: str) -> bool:
    decided, rounds = 0, 0
    wins: Counter[int] = Counter()
    cards: Counter[str] = Counter()
    for number in range(games):
        game = play(deck, ["easy"] * seats, f"deck/{seats}/{number}", mode)
        winners = game.state.winners or []
        decided += bool(winners)
        rounds += game.round
        wins.update(winners)
        cards.update(game.faces[card].title for seat in winners for card in game.hand(seat))
    total = max(wins.total(), 1)
    seat_shares = [wins[seat] / total for seat in range(seats)]
    card_shares = {face.title: cards[face.title] / total for face in deck if not Con.of(face).is_snitch}
    print(f"{seats} seats, {games} games: {decided / games:.1%} have a winner, in {rounds / games:.1f} turns each")
    print("  wins in turn order:", ", ".join(f"{share:.1%}" for share in seat_shares))
    for title, share in sorted(card_shares.items(), key=lambda item: item[1]):
        print(f"  {share:6.1%} {title}")
    return mode != "classic" or (
        decided / games >= 0.8
        and all(abs(share - 1 / seats) <= 0.08 for share in seat_shares)
        and all(0.05 <= share <= 0.5 for share in card_shares.values())
    )


def duel(deck: Sequence[Face], first: str, second: str, *, games: int) -> bool:
    """Each deal is played twice, with the seats exchanged. A game is decided when it has exactly one winner."""
    won = decided = 0
    rounds = []
    for number in range(games):
        deal, seat = divmod(number, 2)
        game = play(deck, (second, first) if seat else (first, second), f"duel/{deal}")
        winners = game.state.winners or []
        rounds.append(game.round)
        decided += len(winners) == 1
        won += winners == [seat]
    low, high = wilson_interval(won, decided)
    print(f"{first} against {second}: {won} of {decided} decided games, out of {games}")
    print(f"  {won / decided:.1%} (95% interval {low:.1%} to {high:.1%})")
    print("  games by last turn:", ", ".join(f"{turn}: {count}" for turn, count in sorted(Counter(rounds).items())))
    for level, seconds in cpu_by_level.items():
        mean, slow = sum(seconds) / len(seconds), sorted(seconds)[len(seconds) * 99 // 100]
        print(f"  {level}: {mean * 1000:.1f} ms of CPU a move, {slow * 1000:.1f} ms at the 99th percentile")
    return won / decided >= DUEL_TARGETS.get((first, second), 0)


def wilson_interval(successes: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    centre = (successes + z * z / 2) / (trials + z * z)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return centre - spread, centre + spread


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    balance = commands.add_parser("deck", help="play easy AIs against each other")
    balance.add_argument("--seats", type=int, nargs="+", default=[2, 3, 4])
    balance.add_argument("--mode", choices=list(RULES.modes), default="classic")
    versus = commands.add_parser("duel", help="play two levels against each other")
    versus.add_argument("levels", nargs=2, choices=[*LEVELS, "random"])
    for command, games in ((balance, 10_000), (versus, 2_000)):
        command.add_argument("--games", type=int, default=games)
        command.add_argument("--deck", type=Path, default=SHIPPED, help="a UTF-8 CSV file")
    args = parser.parse_args()

    deck = read_deck(args.deck)
    if args.command == "duel":
        met = [duel(deck, *args.levels, games=args.games)]
    else:
        met = [measure_deck(deck, seats=seats, games=args.games, mode=args.mode) for seats in args.seats]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
