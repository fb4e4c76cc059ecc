"""What a large archive of games costs those who are playing."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

import httpx

from bench.speed import archive, servers
from bench.speed.generator import QUIET_SECONDS, Generator
from bench.speed.play import quiet_moves
from bench.speed.results import Plan, Results, Verdict, alternate, figures, ratio, repeat
from harness.server import Server

MY_GAMES = 20


def stored(load: Generator, plan: Plan) -> Results:
    """A move, my games and the sweep, with ten times as many games stored"""
    counts = {f"{count:,} games": count for count in (plan.stored_games // 10, plan.stored_games)}
    few, many = counts
    with ExitStack() as stack:
        filled = {name: stack.enter_context(_filled(load, count)) for name, count in counts.items()}
        lists = {name: partial(_time_list, stack.enter_context(_regular(one))) for name, one in filled.items()}
        sweeps = {name: partial(_time_sweep, one) for name, one in filled.items()}
        measured = {
            "a move": quiet_moves(load, plan, {name: servers.target_of(one) for name, one in filled.items()}),
            "my games": repeat(partial(alternate, lists, plan.samples), plan.runs),
            "the sweep": repeat(partial(alternate, sweeps, 1), plan.runs),
        }
    for what, runs in measured.items():
        yield from figures({f"{what}, {name}": values for name, values in runs.items()}, "ms")
        yield Verdict(f"{what}, {many} over {few}", ratio(runs, many, few), at_most=1.25)


@contextmanager
def _filled(load: Generator, count: int) -> Iterator[Server]:
    with servers.scratch() as folder, Server(folder) as server:
        target = servers.target_of(server)
        with load.connected(load.open(target, 2, rounds=1)) as (finished, unfinished):
            load.race([finished])
        server.stop()
        archive.fill(folder, count, finished=finished, unfinished=unfinished)
        os.sync()  # Or the first moves would wait for the disk to take all that.
        server.start()
        load.warm_up(target)
        yield server


@contextmanager
def _regular(server: Server) -> Iterator[httpx.Client]:
    """Someone with the same number of games however many others are stored."""
    client = server.guest("Regular")
    for _ in range(MY_GAMES):
        client.post("games", json={"ruleset": "larceny", "mode": "classic", "bots": 4}).raise_for_status()
    yield client
    client.close()


def _time_list(client: httpx.Client) -> float:
    time.sleep(QUIET_SECONDS)
    return client.get("games").raise_for_status().elapsed.total_seconds() * 1000


def _time_sweep(server: Server) -> float:
    return float(server.run("shell", "--no-imports", "-c", "from bench.speed.sweeps import main; main()").stdout)
