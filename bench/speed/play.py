"""The measures of play: how many moves, how soon, and at what cost in sockets and rounds."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import ExitStack
from functools import partial

from bench.speed import servers
from bench.speed.generator import SEATS, Generator
from bench.speed.results import Figure, Plan, Results, Runs, Verdict, alternate, figures, in_turn, ratio, repeat
from bench.speed.servers import CLUSTER, HEISTS, PEER, Target

LAST_ROUND = 100


def throughput(load: Generator, plan: Plan) -> Results:
    """Moves a second at saturation"""
    rates, costs, sizes = defaultdict(list), defaultdict(list), defaultdict(list)
    with servers.rivals() as targets:
        for target in targets.values():
            load.warm_up(target)
        for run in range(plan.runs):
            for name, target in in_turn(targets, run):
                with load.connected(load.open(target, plan.tables)) as ids:
                    before = target.cpu_seconds()
                    race = load.race(ids)
                    costs[name].append((target.cpu_seconds() - before) * 1000 / race.moves)
                rates[name].append(race.moves / race.seconds)
                sizes[name].append(race.view_bytes / 1000)
    yield from figures(rates, "moves/s")
    yield from figures(costs, "ms of CPU a move")
    yield from figures({name: sizes[name] for name in (HEISTS, PEER)}, "KB a message")
    yield Verdict("Heists over the peer on PostgreSQL", ratio(rates, HEISTS, PEER), at_least=2)
    yield Verdict("Heists on PostgreSQL and Redis over the same", ratio(rates, CLUSTER, PEER), at_least=1.25)


def latency(load: Generator, plan: Plan) -> Results:
    """A move sent, until the last of five sockets has it"""
    with servers.rivals() as targets:
        for target in targets.values():
            load.warm_up(target)
        runs = quiet_moves(load, plan, targets)
    yield from figures(runs, "ms")
    yield Verdict("Heists over the peer on PostgreSQL", ratio(runs, HEISTS, PEER), at_most=1)


def sockets(load: Generator, plan: Plan) -> Results:
    """The same beside idle sockets, and their memory"""
    crowd = f"{plan.idle_sockets:,} idle sockets"
    with servers.heists() as empty, servers.heists() as crowded:
        load.warm_up(empty)
        load.warm_up(crowded)
        idle = load.open(crowded, plan.idle_sockets // SEATS)
        before = crowded.resident_megabytes()
        with load.connected(idle):
            runs = quiet_moves(load, plan, {"no idle sockets": empty, crowd: crowded})
            after = crowded.resident_megabytes()
    yield from figures(runs, "ms")
    yield Figure("the process before they connect", "MB", [before])
    yield Verdict("with them over without", ratio(runs, crowd, "no idle sockets"), at_most=1.25)
    yield Verdict("MB for each 1,000 sockets", (after - before) * 1000 / plan.idle_sockets, at_most=40)


def rounds(load: Generator, plan: Plan) -> Results:
    """A move late in a long game"""
    first, last = "round 1", f"round {LAST_ROUND}"

    def run(target: Target) -> dict[str, float]:
        with load.connected(load.open(target, 2 * plan.long_games, rounds=LAST_ROUND)) as ids:
            young, old = ids[::2], ids[1::2]
            load.race(old, most=(LAST_ROUND - 1) * SEATS)
            young, old = young * SEATS, old * SEATS
            timers = {first: lambda: load.time_move(young.pop()), last: lambda: load.time_move(old.pop())}
            return alternate(timers, len(old))

    with servers.heists() as target:
        runs = repeat(partial(run, target), plan.runs)
    yield from figures(runs, "ms")
    yield Verdict(f"{last} over {first}", ratio(runs, last, first), at_most=1.25)


def quiet_moves(load: Generator, plan: Plan, targets: Mapping[str, Target]) -> Runs:
    """Each run is a new game on every target. They move in turn, and nothing else is going on."""

    def run() -> dict[str, float]:
        with ExitStack() as stack:
            ids = {name: stack.enter_context(load.connected(load.open(one, 1)))[0] for name, one in targets.items()}
            return alternate({name: partial(load.time_move, game_id) for name, game_id in ids.items()}, plan.samples)

    return repeat(run, plan.runs)
