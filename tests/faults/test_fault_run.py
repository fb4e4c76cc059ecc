"""Tables play on while the parts of the server die. `scripts/test tests/faults --faults 100 -s` is the long run."""

import itertools
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.cluster import cluster
from harness.server import Server
from harness.services import PostgreSQL
from harness.waiting import PATIENCE, wait_until
from tests.support.tables import LiveTable

pytestmark = [
    pytest.mark.live,
    pytest.mark.timeout(0),
]  # The long run has no fixed length; each wait has its own limit.

TABLES = 20


def play_through_faults(server, victims, *, faults):
    """Each table starts game after game until the faults are over. Then every game is checked against its log."""
    games, faults_are_over = [], threading.Event()

    def keep_playing(people):
        while not faults_are_over.is_set():
            games.append(game := LiveTable(people, bots=1))
            game.play_to_the_end(pause=1)

    def moves():
        return sum(len(game.acknowledged) for game in games)

    def wait_for_moves(count):
        goal = moves() + count
        wait_until(lambda: moves() >= goal or any(table.done() for table in tables), "moves", timeout=3 * PATIENCE)

    crews = [[server.guest("Magpie"), server.guest("Odile")] for _ in range(TABLES)]
    dice = random.Random(0)
    with ThreadPoolExecutor(TABLES) as pool:
        tables = [pool.submit(keep_playing, people) for people in crews]
        try:
            for victim in itertools.islice(itertools.cycle(victims), faults):
                wait_for_moves(dice.randint(5, 25))
                time.sleep(dice.random() / 10)  # So that the blow may land anywhere in a request.
                victim.kill()
                victim.start()
        finally:
            faults_are_over.set()
        for table in tables:
            table.result()
    for game in games:
        game.assert_each_move_is_logged_once()
    print(f"\n{faults} faults, {len(games)} games finished, {moves()} acknowledged moves each logged once")


@pytest.mark.services
def test_no_move_is_lost_or_doubled_when_any_of_many_processes_dies(tmp_path, redis, pytestconfig):
    with PostgreSQL() as postgresql, cluster(tmp_path, postgresql, redis, webs=1) as heists:
        [web] = heists.webs
        play_through_faults(web, [heists.worker, redis, postgresql, web], faults=pytestconfig.getoption("faults"))


def test_no_move_is_lost_or_doubled_when_the_single_process_dies(tmp_path, pytestconfig):
    with Server(tmp_path) as server:
        play_through_faults(server, [server], faults=max(1, pytestconfig.getoption("faults") // 4))
