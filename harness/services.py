"""Throwaway PostgreSQL, Redis and nginx servers on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest
import redis

from harness.ports import reserve_port
from harness.processes import Process


def unavailable(why):
    """What the machine lacks skips the test for a developer, and fails it in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


def find_program(name, package):
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    if path := shutil.which(name, path=os.pathsep.join(folders)):
        return path
    return unavailable(f"Install {package} to run the tests that need it.")


class Service(Process):
    def __init__(self):
        self.port = reserve_port()
        # Not under pytest's own temporary folder, which another user cannot enter.
        self.folder = Path(tempfile.mkdtemp(prefix="heists-tests-"))
        super().__init__(self.prepare(), cwd=self.folder, **self.account())

    def prepare(self):
        """Set the folder up, and return the command."""
        raise NotImplementedError

    def account(self):
        return {}

    def __exit__(self, *exception):
        super().__exit__(*exception)
        shutil.rmtree(self.folder, ignore_errors=True)


class PostgreSQL(Service):
    _numbers = itertools.count()

    def account(self):
        """PostgreSQL refuses to run as root."""
        return {"user": "nobody"} if os.geteuid() == 0 else {}

    def prepare(self):
        if account := self.account():
            shutil.chown(self.folder, **account)
        initdb = [find_program("initdb", "PostgreSQL"), "data", "--username=heists", "--auth=trust", "--no-sync"]
        subprocess.run(
            [*initdb, "--encoding=UTF8", "--no-locale"], cwd=self.folder, check=True, capture_output=True, **account
        )
        # Only processes are killed here, never the machine, so what the system has cached is as good as written.
        settings = ["listen_addresses=127.0.0.1", f"port={self.port}", "unix_socket_directories=", "fsync=off"]
        return [find_program("postgres", "PostgreSQL"), "-D", "data", *(f"--{setting}" for setting in settings)]

    def url(self, database="postgres"):
        return f"postgresql://heists@127.0.0.1:{self.port}/{database}"

    def is_ready(self):
        try:
            psycopg.connect(self.url(), connect_timeout=10).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        name = f"heists_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def kill(self):
        """An immediate shutdown, which the next start must recover from as from a crash.

        SIGKILL would orphan the backends, since each has a process group of its own.
        """
        if self.popen and self.popen.poll() is None:
            self.stop(signal.SIGQUIT)


class Redis(Service):
    def prepare(self):
        self.url = f"redis://127.0.0.1:{self.port}/0"
        return [find_program("redis-server", "Redis"), "--bind", "127.0.0.1", "--port", self.port, "--save", ""]

    def is_ready(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.RedisError:
            return False


class Nginx(Service):
    """Runs one site's configuration, which `configure` writes before the start."""

    def prepare(self):
        self.folder.chmod(0o755)
        return [find_program("nginx", "nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def configure(self, site):
        folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        main = f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; {folders}\n{site}\n}}"
        (self.folder / "nginx.conf").write_text(main)

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
