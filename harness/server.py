"""Real Heists processes on loopback."""

import subprocess
import sys
from pathlib import Path

import httpx

from harness.isolation import isolated_environment
from harness.ports import reserve_port
from harness.processes import Process

ROOT = Path(__file__).parents[1]
HEISTS = [sys.executable, str(ROOT / "manage.py")]


def run_heists(data_dir, *args, env=None, check=True):
    """Run one `heists` command to its end."""
    environment = isolated_environment(data_dir) | (env or {})
    command = [*HEISTS, *map(str, args)]
    done = subprocess.run(
        command, env=environment, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=240
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


class HeistsProcess(Process):
    def __init__(self, data_dir, *args, env=None, program=HEISTS, **popen_options):
        self.data_dir = Path(data_dir)
        self.env = env or {}
        super().__init__([*program, *args], env=isolated_environment(data_dir) | self.env, **popen_options)

    def run(self, *args, check=True):
        """Run another `heists` command on the same installation."""
        return run_heists(self.data_dir, *args, env=self.env, check=check)


class Server(HeistsProcess):
    """`heists serve`, with rate limits off unless `env` turns them on."""

    def __init__(self, data_dir, *args, port=None, **options):
        self.port = port or reserve_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        super().__init__(data_dir, "serve", "--port", self.port, *args, **options)

    def is_ready(self):
        try:
            with self.client() as client:
                return client.get(f"{self.url}/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def client(self, token=None):
        """A REST client whose paths are relative to /api/v1/."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # Plain http needs no certificates, and loading them takes longer than most requests.
        return httpx.Client(base_url=f"{self.url}/api/v1/", headers=headers, timeout=60, trust_env=False, verify=False)

    def guest(self, name):
        """A REST client signed in as a new guest. Its `token` and `user` are set."""
        with self.client() as anonymous:
            answer = anonymous.post("auth/guest", json={"name": name}).raise_for_status().json()
        client = self.client(answer["token"])
        client.token, client.user = answer["token"], answer["user"]
        return client
