import contextlib
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from harness.waiting import PATIENCE, wait_until


class Process:
    """A program that a test starts, kills and starts again. Use it in a `with`, so that it never outlives the test."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, **popen_options):
        self.command = [str(part) for part in command]
        self.popen_options = popen_options
        self.popen = None
        self._output = tempfile.NamedTemporaryFile("ab", prefix="heists-tests-", suffix=".log")  # noqa: SIM115

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *exception):
        self.kill()
        print(f"--- {' '.join(self.command)}\n{self.log[-20_000:]}")  # pytest shows it when a test fails.
        self._output.close()

    @property
    def log(self):
        return self.log_from(0).decode(errors="replace")

    def log_from(self, offset):
        with Path(self._output.name).open("rb") as file:
            file.seek(offset)
            return file.read()

    def is_ready(self):
        return True

    def spawn(self):
        self.popen = subprocess.Popen(
            self.command,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            **self.popen_options,
        )

    def start(self):
        self.spawn()
        return self.wait_until_ready()

    def wait_until_ready(self):
        def ready():
            assert self.popen.poll() is None, f"{self.command} exited:\n{self.log}"
            return self.is_ready()

        wait_until(ready, lambda: f"{self.command} to start:\n{self.log}")
        return self

    def stop(self, number=None):
        """Ask it to stop, and return its exit status."""
        self.popen.send_signal(number or self.stop_signal)
        return self.popen.wait(PATIENCE)

    def kill(self):
        if self.popen and self.popen.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait(PATIENCE)
