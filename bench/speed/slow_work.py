"""What sign-ins and deck imports cost those who are playing."""

import io
import itertools
import re
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from statistics import median

import httpx
from openpyxl import Workbook

from bench.speed import servers
from bench.speed.generator import SEATS, Generator
from bench.speed.play import LAST_ROUND
from bench.speed.results import Plan, Results, Verdict, figures, ratio, repeat
from harness.server import Server, run_heists

SIGN_INS = 20
IMPORTS = 4
CARDS = 2_000
PASSWORD = "seven silver spoons"
QUIET, BUSY = "a quiet server", f"{SIGN_INS} sign-ins and {IMPORTS} imports under way"

_deck_numbers = itertools.count()


def slow_work(load: Generator, plan: Plan) -> Results:
    """A move while others sign in and import decks"""

    def run() -> dict[str, float]:
        with load.connected(load.open(target, 1, rounds=LAST_ROUND)) as (game,):
            quiet = [load.time_move(game) for _ in range(plan.samples)]
            busy: list[float] = []
            with _repeating(jobs) as finished:
                # Until each has ended once, so that the moves also meet the imports' last stage, which writes.
                while len(finished) < len(jobs) and len(quiet + busy) < LAST_ROUND * SEATS:
                    busy.append(load.time_move(game))
        return {QUIET: median(quiet), BUSY: median(busy), "the slowest of those": max(busy)}

    with servers.scratch() as folder, Server(folder) as server:
        target, workbook = servers.target_of(server), _workbook()
        jobs = [partial(_import, _curator(server, f"curator{number}"), workbook) for number in range(IMPORTS)]
        jobs += [partial(_sign_in, server.client()) for _ in range(SIGN_INS)]
        load.warm_up(target)
        runs = repeat(run, plan.runs)
    yield from figures(runs, "ms")
    yield Verdict("busy over quiet", ratio(runs, BUSY, QUIET), at_most=3)


@contextmanager
def _repeating(jobs: list[partial[None]]) -> Iterator[set[object]]:
    """Each job runs again as soon as it ends, so that all of them are always under way. Gives those that have ended."""
    finished: set[object] = set()
    stop, started = threading.Event(), threading.Barrier(len(jobs) + 1)

    def keep_at(job: Callable[[], None]) -> None:
        started.wait()
        while not stop.is_set():
            job()
            finished.add(job)

    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(keep_at, job) for job in jobs]
        started.wait()
        try:
            yield finished
        finally:
            stop.set()
    for one in running:
        one.result()


def _sign_in(client: httpx.Client) -> None:
    client.post("auth/login", json={"username": "curator0", "password": PASSWORD}).raise_for_status()


def _curator(server: Server, name: str) -> httpx.Client:
    account = ["--no-input", "--username", name, "--email", f"{name}@example.com"]
    run_heists(server.data_dir, "createsuperuser", *account, env={"DJANGO_SUPERUSER_PASSWORD": PASSWORD})
    client = server.client()
    client.post("auth/login", json={"username": name, "password": PASSWORD, "session": True}).raise_for_status()
    client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
    client.base_url = server.url
    return client


def _import(client: httpx.Client, workbook: bytes) -> None:
    """The preview, and then its confirmation."""
    page, fields = "/admin/decks/deck/import/", {"ruleset": "larceny", "name": f"Deck {next(_deck_numbers)}"}
    preview = client.post(page, data=fields, files={"file": ("deck.xlsx", workbook)}).raise_for_status()
    token = re.search(r'name="token" value="(.+?)"', preview.text)
    assert token, preview.text
    assert client.post(page, data={"token": token[1]}).is_redirect


def _workbook() -> bytes:
    book, file = Workbook(), io.BytesIO()
    book.active.append(["kind", "title", "text", "tags"])
    for number in range(CARDS):
        book.active.append(["fix", f"Crowbar {number}", "Opens most arguments.", "force, tool"])
    book.save(file)
    return file.getvalue()
