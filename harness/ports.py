import random
import socket
import tempfile
from pathlib import Path

import filelock

_reservations = []


def reserve_port():
    """A loopback port that stays ours while its server restarts.

    It lies below the range that the system hands to outgoing connections, and a lock keeps other test processes off it.
    """
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        lock = filelock.FileLock(Path(tempfile.gettempdir()) / f"heists-tests-port-{port}.lock")
        try:
            lock.acquire(blocking=False)
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        _reservations.append(lock)
        return port
