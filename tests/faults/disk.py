"""A disk that can be filled: a tmpfs in a mount namespace of its own, which ends with the test. It needs Linux."""

import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness.services import PostgreSQL, find_program, unavailable
from harness.waiting import wait_until

ROOM = 4 * 1024**3
IS_ROOT = os.geteuid() == 0
# It answers the mount, and then each size that it reads, with an exit status.
KEEPER = """
mount -t tmpfs tmpfs "$1"; echo $?
while read -r size; do mount -o "remount,size=$size" "$1" 2>/dev/null; echo $?; done
"""


class Disk:
    def __enter__(self):
        unshare = [find_program("unshare", "util-linux"), "--mount", *([] if IS_ROOT else ["--map-root-user"])]
        self.folder = Path(tempfile.mkdtemp(prefix="heists-tests-"))
        command = [*unshare, "sh", "-c", KEEPER, "sh", self.folder]
        self._keeper = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        if self._keeper.stdout.readline() != "0\n":
            self.__exit__()
            unavailable("The fault run needs leave to mount a tmpfs in a namespace of its own.")
        self.from_outside = Path(f"/proc/{self._keeper.pid}/root{self.folder}")
        self.make_room()
        return self

    def __exit__(self, *exception):
        self._keeper.communicate()
        self.folder.rmdir()

    def run_in(self, folder, *, as_root=True):
        """What to put before a command, so that it sees this disk."""
        enter = ["nsenter", f"--target={self._keeper.pid}", "--mount"]
        if not IS_ROOT:
            enter += ["--user", "--preserve-credentials", *([] if as_root else ["unshare", "--map-user=nobody"])]
        elif not as_root:
            enter += [f"--setuid={pwd.getpwnam('nobody').pw_uid}"]
        return [*enter, "env", f"--chdir={folder}"]

    def fill(self):
        """It shrinks to what is on it, which is refused if that has grown meanwhile."""
        wait_until(lambda: self._resize(shutil.disk_usage(self.from_outside).used), "the disk to shrink")

    def make_room(self):
        assert self._resize(ROOM)

    def _resize(self, size):
        print(size, file=self._keeper.stdin)
        return self._keeper.stdout.readline() == "0\n"


class PostgreSQLOnDisk(PostgreSQL):
    def __init__(self, disk):
        super().__init__()
        subprocess.run(["cp", "--archive", self.folder / "data", disk.from_outside], check=True)
        self.command[:0] = disk.run_in(disk.folder, as_root=False)
        self.popen_options = {}

    def recover(self):
        """It may stop when it has no room for its log. Then it is started again, as an operator would."""

        def is_back():
            if self.popen.poll() is not None:
                self.spawn()
            return self.is_ready()

        wait_until(is_back, lambda: f"PostgreSQL to recover:\n{self.log[-5000:]}")
