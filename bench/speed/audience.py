"""What a voting crowd costs the players."""

from collections import defaultdict
from functools import partial
from statistics import median

from bench.speed import servers
from bench.speed.generator import SEATS, Generator
from bench.speed.results import Plan, Results, Verdict, figures, in_turn, ratio, repeat
from bench.speed.servers import Target

ALONE, WATCHED = "with no audience", "with the audience"
PLAY, VERDICT = "a play", "the verdict"


def audience(load: Generator, plan: Plan) -> Results:
    """A move at a table whose spectators are voting"""
    rounds = max(plan.samples // SEATS, SEATS)

    def run(target: Target) -> dict[str, float]:
        taken = defaultdict(list)
        with load.connected(load.open(target, 2, rounds=rounds)) as (quiet, crowded):
            load.gather(crowded, plan.spectators)
            for turn in range(rounds * SEATS):
                move = VERDICT if turn % SEATS == SEATS - 1 else PLAY
                # The quiet table must not move while the other's crowd is voting, or it would pay for that too.
                tables = {ALONE: quiet, WATCHED: crowded}
                order = in_turn(tables, 1 if move == VERDICT else 0)
                for name, game_id in order:
                    load.wait_for_crowd(crowded)
                    taken[f"{move} {name}"].append(load.time_move(game_id))
        return {name: median(values) for name, values in taken.items()}

    with servers.heists() as target:
        load.warm_up(target)
        runs = repeat(partial(run, target), plan.runs)
    yield from figures(runs, "ms")
    for move in (PLAY, VERDICT):
        slower = ratio(runs, f"{move} {WATCHED}", f"{move} {ALONE}")
        yield Verdict(f"{move} with {plan.spectators} spectators, over none", slower, at_most=1.5)
