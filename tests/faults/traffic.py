"""Clients that send each write until it is answered, and the count of what they were told."""

import random
import threading
import uuid
from collections import Counter

import httpx

from harness.waiting import PATIENCE, wait_until
from tests.support.tables import persist

KINDS = {
    "moves": "moves",
    "cards": "table cards",
    "drawing": "drawings",
    "votes": "audience votes",
    "chat": "chat messages",
    "games": "tables",
    "daily": "daily tries",
}
"""The writes that are counted, by the last part of their address."""
LOSE_ONE_ANSWER_IN = 5


class Traffic:
    def __init__(self):
        self.dice = random.Random(0)
        self.acknowledged = Counter()
        self.interrupted = Counter()
        """Those of them that a fault cut off or refused at first."""
        self.refused_for_room = 0
        self.writing = threading.Event()
        self.clients = []
        """The futures of their threads."""
        self.is_over = False
        self._lock = threading.Lock()

    def count(self, kind, *, interrupted=False):
        with self._lock:
            self.acknowledged[kind] += 1
            self.interrupted[kind] += interrupted

    def total(self):
        with self._lock:
            return self.acknowledged.total()

    def wait_until(self, condition, what):
        """A client that fails ends the wait."""

        def holds():
            assert not self.is_over
            for client in self.clients:
                if client.done():
                    client.result()
            return condition()

        return wait_until(holds, what, timeout=2 * PATIENCE)


class Person:
    """Like an httpx client. A fault seldom falls between a commit and its answer, so it drops some answers itself."""

    def __init__(self, http, traffic, name):
        self._http, self._traffic, self._headers = http, traffic, {}
        self._headers = {"Authorization": f"Bearer {ok(self.post('auth/guest', json={'name': name}))['token']}"}

    def get(self, path):
        return persist(lambda: self._http.get(path, headers=self._headers), pause=0.1)

    def post(self, path, *, json=None, headers=None):
        return self.send("POST", path, json=json, headers=headers)

    def send(self, method, path, *, json=None, headers=None):
        """The answer's `was_repeated` says whether the server may have had the request before."""
        traffic, kind, troubles = self._traffic, KINDS.get(path.rpartition("/")[2]), []
        headers = self._headers | (headers or {"Idempotency-Key": str(uuid.uuid4())})

        def attempt():
            traffic.writing.set()
            try:
                response = self._http.request(method, path, json=json, headers=headers)
            except httpx.ConnectError:
                raise
            except httpx.TransportError as error:
                troubles.append(error)
                raise
            if response.status_code == 503:
                troubles.append(response)
                traffic.refused_for_room += response.json()["code"] == "storage_full"
            return response

        is_lost = kind is not None and traffic.acknowledged[kind] % LOSE_ONE_ANSWER_IN == 0
        for _ in range(1 + is_lost):
            response = persist(attempt, pause=0.1)
        if kind and response.is_success:
            traffic.count(kind, interrupted=bool(troubles))
        response.was_repeated = is_lost or bool(troubles)
        return response


def ok(response):
    assert response.is_success, f"{response.request}: {response.text}"
    return response.json() if response.content else None
