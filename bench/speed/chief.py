"""The measures of the built-in Chief: how soon it rules, and what its work costs other tables."""

import time
from collections import defaultdict
from functools import partial
from statistics import median

from bench.speed import servers
from bench.speed.generator import Generator
from bench.speed.play import LAST_ROUND
from bench.speed.results import Figure, Plan, Results, Verdict, figures, ratio, repeat
from bench.speed.servers import Target

_SPREAD_SECONDS = 2
"""Tables that start together are all at the same point of a round until they have played for a while."""


def _solo_games(load: Generator, target: Target, count: int) -> list[str]:
    return load.open(target, count, people=1, bots=3, chief="ai", rounds=LAST_ROUND)


def solo(load: Generator, plan: Plan) -> Results:
    """Alone with three AI players: my move, until the built-in Chief's verdict"""
    name = "until the verdict"

    def run(target: Target) -> dict[str, float]:
        with load.connected(_solo_games(load, target, 1)) as (mine,):
            return {name: median(load.time_verdict(mine) for _ in range(plan.samples // 2))}

    with servers.heists(plan.embeddings) as target:
        load.warm_up(target)
        runs = repeat(partial(run, target), plan.runs)
        memory = target.resident_megabytes()
    yield from figures(runs, "ms")
    yield Figure("the server with its models loaded", "MB", [memory])
    yield Verdict("ms until the verdict", median(runs[name]), at_most=500)


def busy_chief(load: Generator, plan: Plan) -> Results:
    """A move at a table of people, while solo tables keep the built-in Chief busy"""
    quiet, busy = "a quiet server", f"beside {plan.tables} solo tables"
    runs, slowest, rates = defaultdict(list), [], []
    with servers.heists(plan.embeddings) as target:
        load.warm_up(target)
        for _ in range(plan.runs):
            alone = _solo_games(load, target, plan.tables)
            with load.connected(alone), load.connected(load.open(target, 2)) as (first, second):
                for game_id in alone:
                    load.wait_for_turn(game_id)
                runs[quiet].append(median(load.time_move(first) for _ in range(plan.samples)))
                began = time.monotonic()
                load.stir(alone)
                time.sleep(_SPREAD_SECONDS)
                times = [load.time_move(second) for _ in range(plan.samples)]
                seconds = time.monotonic() - began
                rates.append(load.rest() / seconds)
            runs[busy].append(median(times))
            slowest.append(max(times))
    yield from figures(runs, "ms")
    yield Figure("the slowest beside them", "ms", slowest)
    yield Figure("their verdicts", "a second", rates)
    yield Verdict("beside them over quiet", ratio(runs, busy, quiet), at_most=3)
