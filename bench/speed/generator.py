"""The handle on the load generator, which is the Node program in load/."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from bench.speed.node import HERE, NODE
from bench.speed.servers import Target

SEATS = 5
ROUNDS = 10
"""The default length of a game at five seats. Each seat makes one move in a round."""
QUIET_SECONDS = 0.025
"""The rest before a timed move. Without it, the peer's move would wait for its write of the one before."""
WARM_UP_GAMES = {"heists": 2, "peer": 20}
"""Node compiles the code that it runs most, and needs some play to find it."""


@dataclass(frozen=True)
class Race:
    moves: int
    seconds: float
    view_bytes: float


class Generator:
    """No call can hang: the Node program ends itself when a command takes too long."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def open(self, target: Target, count: int, *, people: int = SEATS, bots: int = 0, **options: object) -> list[str]:
        """Start games of classic Larceny, and return their ids."""
        table = {"people": people, "bots": bots, "options": {"rounds": ROUNDS} | options}
        return list(self._call("open", kind=target.kind, urls=target.urls, count=count, **table))

    @contextmanager
    def connected(self, ids: list[str]) -> Iterator[list[str]]:
        """With a socket open for each person."""
        self._call("connect", ids=ids)
        yield ids
        self._call("close", ids=ids)

    def race(self, ids: list[str], *, most: int | None = None) -> Race:
        return Race(**self._call("race", ids=ids, most=most))

    def stir(self, ids: list[str]) -> None:
        """Solo games play round after round in the background."""
        self._call("stir", ids=ids)

    def rest(self) -> int:
        """Stop them, and wait until their AI seats have too. Returns the rounds that were judged until now."""
        return int(self._call("rest"))

    def time_move(self, game_id: str) -> float:
        """Milliseconds from sending a move until the last socket has it."""
        time.sleep(QUIET_SECONDS)
        return float(self._call("move", id=game_id))

    def time_verdict(self, game_id: str) -> float:
        """Milliseconds from sending the round's last play until the socket has the verdict."""
        time.sleep(QUIET_SECONDS)
        return float(self._call("moveForVerdict", id=game_id))

    def wait_for_turn(self, game_id: str) -> None:
        """Until the game waits on people alone, or is over."""
        self._call("settle", id=game_id)

    def gather(self, game_id: str, spectators: int) -> None:
        """Guests who watch this game until it is closed, and vote in every contest."""
        self._call("gather", id=game_id, count=spectators)

    def wait_for_crowd(self, game_id: str) -> None:
        """Until every spectator has the latest view, and has voted if it lets them."""
        self._call("hear", id=game_id)

    def warm_up(self, target: Target) -> None:
        with self.connected(self.open(target, WARM_UP_GAMES[target.kind])) as ids:
            self.race(ids)

    def _call(self, command: str, **arguments: object) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps({"command": command, **arguments}), file=self._process.stdin, flush=True)
        if answer := self._process.stdout.readline():
            return json.loads(answer)
        raise RuntimeError(f"The load generator stopped during {command!r}. Its error is above.")


@contextmanager
def generator() -> Iterator[Generator]:
    command = [NODE, str(HERE / "load" / "main.js")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Generator(process)
        finally:
            process.kill()
