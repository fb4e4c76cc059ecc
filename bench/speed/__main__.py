"""Measure Heists beside boardgame.io, and hold each figure to its target. Exits with 1 if one is missed."""

import argparse
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace

from bench.speed import audience, bundle, chief, node, play, slow_work, stored
from bench.speed.generator import Generator, generator
from bench.speed.results import Figure, Plan, Results, Verdict

Measure = Callable[[Generator, Plan], Results]

MEASURES: dict[str, Measure] = {
    "throughput": play.throughput,
    "latency": play.latency,
    "sockets": play.sockets,
    "stored": stored.stored,
    "rounds": play.rounds,
    "solo": chief.solo,
    "busy-chief": chief.busy_chief,
    "audience": audience.audience,
    "slow-work": slow_work.slow_work,
    "bundle": bundle.bundle,
}
SHORT = Plan(runs=1, tables=4, samples=10, idle_sockets=200, stored_games=2_000, long_games=1)


def take(measure: Measure, plan: Plan) -> list[Figure | Verdict]:
    """The servers print their logs as they stop, which is of interest only when something failed."""
    with redirect_stdout(io.StringIO()) as logs, generator() as load:
        try:
            return list(measure(load, plan))
        except Exception:
            print(logs.getvalue(), file=sys.stderr)
            raise


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.speed", description=__doc__)
    parser.add_argument("--only", choices=MEASURES, action="append", help="take this measure; may be repeated")
    parser.add_argument("--short", action="store_true", help="small sizes, to see that it works")
    parser.add_argument("--runs", type=int, choices=range(1, 100), metavar="N", help="runs of each measure")
    parser.add_argument("--embeddings", default="auto", metavar="SOURCE", help="HEISTS_EMBEDDINGS for the Chief")
    arguments = parser.parse_args()
    plan = SHORT if arguments.short else Plan()
    plan = replace(plan, runs=arguments.runs or plan.runs, embeddings=arguments.embeddings)

    node.install(node.HERE)
    missed = False
    for name in arguments.only or MEASURES:
        print(f"{name}: {MEASURES[name].__doc__}", flush=True)
        results = take(MEASURES[name], plan)
        print(*results, sep="\n", end="\n\n", flush=True)
        missed |= any(isinstance(result, Verdict) and not result.met for result in results)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
