from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from harness.server import HeistsProcess, Server


@contextmanager
def cluster(data_dir, postgresql, redis, *, webs):
    """Web processes that run no tasks, a worker and beat, all started at once on an empty database."""
    env = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
    servers = [Server(data_dir, "--no-worker", env=env) for _ in range(webs)]
    worker, beat = HeistsProcess(data_dir, "worker", env=env), HeistsProcess(data_dir, "beat", env=env)
    with ExitStack() as stack:
        for process in (*servers, worker, beat):
            stack.push(process).spawn()
        for server in servers:
            server.wait_until_ready()
        yield SimpleNamespace(webs=servers, worker=worker, beat=beat)
