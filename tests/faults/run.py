"""One fault run: clients write, faults come one after another, and then everything is checked."""

import math
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx

from tests.faults.errands import ByMail, Daily, Party
from tests.faults.post_box import PostBox
from tests.faults.traffic import KINDS, Person, Traffic

CLIENTS = [Party] * 8 + [Daily] * 4 + [ByMail] * 4
WRITES = [*KINDS.values(), "daily results", "account mails", "turn notices"]
PROGRESS_EVERY = 24


class Run:
    def __init__(self, title):
        self.title = title
        self.traffic, self.post_box = Traffic(), PostBox()
        self.env = {"EMAIL_URL": self.post_box.url}
        self.injected, self.seconds = Counter(), Counter()
        self._errands, self._outages = [], []
        self._faults_are_over = threading.Event()
        self._began = time.monotonic()

    def go(self, port, faults, *, rounds):
        """Each round has each fault once, in a new order."""
        url = f"http://127.0.0.1:{port}/api/v1/"
        https = [httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False) for _ in CLIENTS]
        pool = ThreadPoolExecutor(len(CLIENTS))
        try:
            self.traffic.clients += map(partial(pool.submit, self._keep_going), CLIENTS, https)
            self.traffic.wait_until(
                lambda: all(self.traffic.acknowledged[kind] for kind in KINDS.values()), "each kind of write to begin"
            )
            for _ in range(rounds):
                for fault in self.traffic.dice.sample(faults, len(faults)):
                    self._inject(fault)
            self._faults_are_over.set()
            self._wait_for_writes(1)
            self._end_outage()
            self.traffic.wait_until(lambda: all(one.done() for one in self.traffic.clients), "the last errands")
            for client in self.traffic.clients:
                client.result()
            self._tell(f"checking {len(self._errands):,} errands")
            list(pool.map(lambda errand: errand.check(), self._errands))
            self.mail_copies = self.post_box.check_copies(self._outages)
            assert not [kind for kind in WRITES if not self.traffic.acknowledged[kind]]
        finally:
            self.traffic.is_over = True
            for http in https:
                http.close()  # After a failure, this ends each client at its next request.
            pool.shutdown(cancel_futures=True)
        self._took = time.monotonic() - self._began

    def _keep_going(self, kind, http):
        while not self._faults_are_over.is_set():
            errand = kind(self, partial(Person, http, self.traffic))
            errand.run()
            self._errands.append(errand)

    def _inject(self, fault):
        began = time.monotonic()
        self._wait_for_writes(self.traffic.dice.randint(5, 25))
        self._end_outage()
        # So that the blow lands somewhere within a write.
        self.traffic.writing.clear()
        self.traffic.writing.wait(1)
        time.sleep(self.traffic.dice.random() / 100)
        if fault.can_repeat_mail:
            self._outages.append([time.monotonic(), math.inf])
        fault.inject()
        self.injected[fault.name] += 1
        self.seconds[fault.name] += time.monotonic() - began
        if self.injected.total() % PROGRESS_EVERY == 0:
            self._tell(f"{self.injected.total():,} faults")

    def _wait_for_writes(self, count):
        """Which shows that the server has recovered."""
        goal = self.traffic.total() + count
        self.traffic.wait_until(lambda: self.traffic.total() >= goal, "writes to be acknowledged again")

    def _end_outage(self):
        if self._outages:
            self._outages[-1][1] = min(self._outages[-1][1], time.monotonic())

    def _tell(self, news):
        print(
            f"{self.title}, {time.monotonic() - self._began:.0f} s: {news}, {self.traffic.total():,} writes", flush=True
        )

    def report(self):
        traffic = self.traffic
        lines = [f"{self.title}: {self.injected.total():,} faults in {self._took:.0f} s. No write was lost or doubled."]
        lines += [
            f"  {name:24}{count:8,} at {self.seconds[name] / count:.1f} s" for name, count in self.injected.items()
        ]
        lines += [f"  {'':20}acknowledged, of which a fault interrupted"]
        lines += [f"  {kind:24}{traffic.acknowledged[kind]:8,}{traffic.interrupted[kind] or '':>8}" for kind in WRITES]
        return "\n".join([*lines, f"  {'mails that came again':24}{self.mail_copies:8,}"])
