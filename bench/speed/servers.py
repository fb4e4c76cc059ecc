"""The servers under test, each in a throwaway folder."""

import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec
import psutil

from bench.speed.node import HERE, NODE
from harness.cluster import cluster
from harness.ports import reserve_port
from harness.processes import Process
from harness.rules import shipped_deck
from harness.server import Server
from harness.services import PostgreSQL, Redis
from harness.waiting import wait_until

HEISTS = "Heists"
CLUSTER = "Heists on PostgreSQL and Redis"
PEER = "boardgame.io on PostgreSQL"
PEER_IN_MEMORY = "boardgame.io in memory"


@dataclass(frozen=True)
class Target:
    """A server as the load generator meets it, and all the processes that do its work."""

    kind: Literal["heists", "peer"]
    urls: list[str]
    processes: list[Process]

    def cpu_seconds(self) -> float:
        total = 0.0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
        return total

    def resident_megabytes(self) -> float:
        return sum(int(process.memory_info().rss) for process in self._family()) / 1e6

    def _family(self) -> list[psutil.Process]:
        parents = [psutil.Process(process.popen.pid) for process in self.processes]
        return [member for parent in parents for member in (parent, *parent.children(recursive=True))]


class DurablePostgreSQL(PostgreSQL):
    """With PostgreSQL's own default, which the tests turn off."""

    def prepare(self) -> list[str]:
        return [*super().prepare(), "--fsync=on"]


class Peer(Process):
    def __init__(self, deck: Path, *database_url: str) -> None:
        self.port = reserve_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = [NODE, HERE / "peer" / "server.js", self.port, deck, *database_url]
        super().__init__(command, env={"PATH": os.environ["PATH"], "NODE_ENV": "production"})

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="heists-speed-") as folder:
        yield Path(folder)


def target_of(server: Server) -> Target:
    return Target("heists", [server.url], [server])


@contextmanager
def heists(embeddings: str = "off") -> Iterator[Target]:
    """The default set-up: one process, on SQLite."""
    with scratch() as folder, Server(folder, env={"HEISTS_EMBEDDINGS": embeddings}) as server:
        if embeddings != "off":
            # The server plays while the model loads, and saves these vectors last.
            wait_until(lambda: any(folder.rglob("vocabulary-*.npy")), lambda: f"the embedding model:\n{server.log}")
        yield target_of(server)


@contextmanager
def rivals() -> Iterator[dict[str, Target]]:
    """Both set-ups of Heists, and both of the peer."""
    with ExitStack() as stack:
        start = stack.enter_context
        deck = _write_deck(start(scratch()))
        theirs, ours, redis = start(DurablePostgreSQL()), start(DurablePostgreSQL()), start(Redis())
        peer, in_memory = start(Peer(deck, theirs.new_database())), start(Peer(deck))
        many = start(cluster(start(scratch()), ours, redis, webs=2))
        yield {
            HEISTS: start(heists()),
            PEER: Target("peer", [peer.url], [peer, theirs]),
            PEER_IN_MEMORY: Target("peer", [in_memory.url], [in_memory]),
            CLUSTER: Target(
                "heists", [web.url for web in many.webs], [*many.webs, many.worker, many.beat, ours, redis]
            ),
        }


def _write_deck(folder: Path) -> Path:
    shown = ("kind", "title", "text", "icon", "tags")
    path = folder / "deck.json"
    path.write_bytes(
        msgspec.json.encode([{key: getattr(face, key) for key in shown} for face in shipped_deck("larceny")])
    )
    return path
