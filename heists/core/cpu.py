"""Heavy computing, kept out of the process that answers players, where it would hold the GIL."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Literal, TypeVar, TypeVarTuple

Args = TypeVarTuple("Args")
Result = TypeVar("Result")

Pool = Literal["search", "files"]

IDLE_SECONDS = 300

_in_children = threading.Event()
_lock = threading.Lock()
_pools: dict[Pool, ProcessPoolExecutor] = {}
_last_used: dict[Pool, float] = {}


def run(function: Callable[[*Args], Result], *args: *Args, pool: Pool = "search") -> Result:
    """Call `function` and wait for it: in a child process under `heists serve` and `heists worker`, and otherwise here.

    The function, its arguments and its result must pickle, and it must not need Django. Each pool has processes of its
    own, so that an upload never holds up an AI's move.
    """
    if not _in_children.is_set():
        return function(*args)
    try:
        with _lock:
            executor = _pools[pool] = _pools.get(pool) or _new_pool()
            _last_used[pool] = time.monotonic()
            future = executor.submit(function, *args)
        return future.result()
    except BrokenProcessPool:
        with _lock:
            if _pools.get(pool) is executor:
                del _pools[pool]
        raise


def retire_idle_children() -> None:
    """Each holds some 65 MB. Work that is under way is finished first, and later work starts new ones."""
    with _lock:
        for pool in [pool for pool in _pools if time.monotonic() - _last_used[pool] >= IDLE_SECONDS]:
            _pools.pop(pool).shutdown(wait=False)


@contextmanager
def child_processes() -> Iterator[None]:
    """While this is open, `run` uses child processes. None starts until there is work for it."""
    _in_children.set()
    try:
        yield
    finally:
        _in_children.clear()
        with _lock:
            while _pools:
                _pools.popitem()[1].shutdown(wait=False, cancel_futures=True)
        for child in multiprocessing.active_children():
            child.terminate()


def _new_pool() -> ProcessPoolExecutor:
    workers = min(4, max(1, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_prepare_child)


def _prepare_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
