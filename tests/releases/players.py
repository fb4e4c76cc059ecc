"""The people who play at the recorder's tables."""

import uuid
from collections import Counter
from itertools import count
from random import Random

from harness.waiting import wait_until
from tests.releases.stored import fetch


def send(person, path, body=None, method="POST"):
    answer = person.request(method, path, json=body)
    assert answer.is_success, f"{path}: {answer.text}"
    return answer.json() if answer.content else None


class Table:
    """People who know no rules, try every optional action, and never write the same words twice."""

    rng = Random(0)
    lines = count(1)

    def __init__(self, people, view):
        self.people, self.host, self.tried = list(people), people[0], Counter()
        self.id, self.ruleset, self.path = view["id"], view["ruleset"], f"games/{view['id']}"

    @classmethod
    def open(cls, people, ruleset="larceny", mode="classic", **settings):
        lobby = send(people[0], "games", {"ruleset": ruleset, "mode": mode, **settings})
        for guest in people[1:]:
            send(guest, f"invites/{lobby['invite_code']}/join")
        return cls(people, lobby).do("chat", {"text": "Good luck."})

    def do(self, route, body=None):
        send(self.host, f"{self.path}/{route}", body)
        return self

    def view(self, person=None):
        return fetch(person or self.host, self.path)

    def settle(self):
        """Wait until no AI seat owes a move."""

        def is_still():
            view = self.view()
            awaited = {view["seats"][seat]["kind"] for seat in view["waiting_on"]}
            return view["status"] != "playing" or awaited == {"human"}

        wait_until(is_still, f"the AI seats of {self.path}")
        return self

    def join(self, person):
        send(person, f"invites/{self.view()['invite_code']}/join")
        self.people.append(person)
        return self

    def play(self, laps=1000, *, never=(), until=lambda: False):
        """In a lap, each person makes one move if they can."""
        for _ in range(laps):
            if self.settle().view()["status"] != "playing":
                break
            for person in self.people:
                self.move(person, never)
                if until():
                    return self
        return self.settle()

    def move(self, person, never):
        view = self.view(person)
        offered = [action for action in view["actions"] if action["name"] not in never]
        optional = [action for action in offered if action["optional"]]
        required = [action for action in offered if not action["optional"]]
        fresh = [action for action in optional if not self.tried[action["name"]]]
        choices = fresh or (optional if self.rng.random() < 0.1 else []) or required
        if not choices and view["you"] in view["waiting_on"]:
            choices = optional
        if not choices or view["status"] != "playing":
            return
        action = self.rng.choice(choices)
        fields = {field["name"]: self.fill(field) for field in action["fields"]}
        move = {"action": action["name"], "step": view["step"], "fields": fields}
        answer = person.post(f"{self.path}/moves", json=move, headers={"Idempotency-Key": str(uuid.uuid4())})
        assert answer.status_code in (200, 400, 409), answer.text  # An AI seat may have moved first.
        self.tried[action["name"]] += answer.is_success

    def fill(self, field):
        if field["type"] == "text":
            return f"Ruse {next(self.lines)}: we pose as café inspectors 🎩"[: field["max"]].ljust(field["min"], ".")
        # Blanks are rare, and a Plan has to pass for the later Rooms to be seen.
        options = self.rng.sample(field["options"], len(field["options"]))
        options.sort(
            key=lambda one: not ("Blank" in one["label"] or (one["value"] == "yes" and self.rng.random() < 0.6))
        )
        return [option["value"] for option in options[: max(field["min"], min(field["max"], 1))]]
