"""Heavy computing, kept out of the process that answers players, where it would hold the GIL."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Literal, TypeVar, TypeVarTuple, get_args

Args = TypeVarTuple("Args")
Result = TypeVar("Result")

Pool = Literal["search", "files"]

_pools: dict[Pool, ProcessPoolExecutor] = {}


def run(function: Callable[[*Args], Result], *args: *Args, pool: Pool = "search") -> Result:
    """Call `function` and wait for it: in a child process under `heists serve` and `heists worker`, and otherwise here.

    The function, its arguments and its result must pickle, and it must not need Django. Each pool has processes of its
    own, so that an upload never holds up an AI's move.
    """
    executor = _pools.get(pool)
    if executor is None:
        return function(*args)
    try:
        return executor.submit(function, *args).result()
    except BrokenProcessPool:
        if _pools.get(pool) is executor:
            _pools[pool] = _new_pool()
        raise


@contextmanager
def child_processes() -> Iterator[None]:
    """While this is open, `run` uses child processes. None starts until there is work for it."""
    _pools.update({pool: _new_pool() for pool in get_args(Pool)})
    try:
        yield
    finally:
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
