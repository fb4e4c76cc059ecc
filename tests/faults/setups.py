"""The two ways to run Heists, and what can go wrong with each."""

import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial

from harness.ports import reserve_port
from harness.server import ROOT, HeistsProcess
from harness.services import Redis
from tests.faults.disk import Disk, PostgreSQLOnDisk
from tests.faults.restarter import READY

RESTARTER = "tests.faults.restarter"


@dataclass(frozen=True)
class Fault:
    name: str
    inject: Callable[[], object]
    """It returns once the part is back."""
    can_repeat_mail: bool = True
    """Whether it can come between sending a mail and recording that."""


class Restarting(HeistsProcess):
    def __init__(self, disk, data_dir, *args, env):
        super().__init__(data_dir, *args, env=env, program=[*disk.run_in(ROOT), sys.executable, "-m", RESTARTER])
        self._read = 0

    def is_ready(self):
        news = self.log_from(self._read)
        if READY.encode() not in news:
            return False
        self._read += len(news)
        return True

    def crash(self):
        self.popen.send_signal(signal.SIGUSR1)
        self.wait_until_ready()


def crash(service):
    service.kill()
    service.start()


def fill(disk, traffic, *, postgresql=None):
    """It counts only once writes are refused for it. Until then a database can reuse room that it has."""
    goal = traffic.refused_for_room + traffic.dice.randint(1, 8)
    disk.fill()
    traffic.wait_until(
        lambda: traffic.refused_for_room >= goal or (postgresql and postgresql.popen.poll() is not None),
        "writes to be refused on a full disk",
    )
    disk.make_room()
    if postgresql:
        postgresql.recover()


@contextmanager
def one_process(traffic, env):
    port = reserve_port()
    with Disk() as disk, Restarting(disk, disk.folder, "serve", "--skip-checks", "--port", port, env=env) as server:
        yield port, [
            Fault("single process killed", server.crash),
            Fault("SQLite's disk full", partial(fill, disk, traffic)),
        ]  # fmt: skip


@contextmanager
def many_processes(traffic, env, data_dir):
    port = reserve_port()
    with Disk() as disk, PostgreSQLOnDisk(disk) as postgresql, Redis() as redis, ExitStack() as stack:
        env = env | {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
        commands = [["serve", "--skip-checks", "--no-worker", "--port", port], ["worker"], ["beat"]]
        web, worker, beat = processes = [Restarting(disk, data_dir, *command, env=env) for command in commands]
        for process in processes:
            stack.push(process).spawn()
        for process in processes:
            process.wait_until_ready()
        yield port, [
            Fault("web process killed", web.crash, can_repeat_mail=False),
            Fault("worker killed", worker.crash),
            Fault("beat killed", beat.crash, can_repeat_mail=False),
            Fault("Redis killed", partial(crash, redis), can_repeat_mail=False),
            Fault("PostgreSQL crashed", partial(crash, postgresql)),
            Fault("PostgreSQL's disk full", partial(fill, disk, traffic, postgresql=postgresql)),
        ]  # fmt: skip
