"""Games of classic Larceny played over HTTP, by people who know no rules and never give up on a move."""

import time
import uuid

import httpx

from harness.waiting import PATIENCE


def persist(send, pause=0.25):
    """Repeat a request until the server gives a definite answer. An outage may be a 503, but never a 500."""
    deadline = time.monotonic() + 2 * PATIENCE
    while True:
        try:
            response = send()
        except httpx.TransportError as error:
            trouble = error
        else:
            if response.status_code != 503:
                assert response.status_code < 500, response.text
                return response
            trouble = response.text
        assert time.monotonic() < deadline, f"The server never came back: {trouble!r}"
        time.sleep(pause)


def required_move(view):
    """The least filling of the view's first required action, or None when this seat is not waited on."""
    if view["status"] != "playing" or view["you"] not in view["waiting_on"]:
        return None
    action = next(action for action in view["actions"] if not action["optional"])
    fields = {
        field["name"]: "x" * field["min"]
        if field["type"] == "text"
        else [option["value"] for option in field["options"][: field["min"]]]
        for field in action["fields"]
        if field["min"]
    }
    return {"action": action["name"], "step": view["step"], "fields": fields}


class LiveTable:
    """`people` are signed-in clients, the first being the host. `acknowledged` lists each (seat, action) with a 200."""

    def __init__(self, people, *, game_id=None, **choices):
        """Without a `game_id` they open a table, and start."""
        self.people = people
        self.acknowledged = []
        self.id = game_id
        if game_id is None:
            self._open(**choices)

    def _open(self, *, bots=2, rounds=2, chief="ai"):
        host, *guests = self.people
        body = {"ruleset": "larceny", "mode": "classic", "bots": bots, "options": {"rounds": rounds, "chief": chief}}
        lobby = persist(lambda: host.post("games", json=body)).raise_for_status().json()
        self.id = lobby["id"]
        for guest in guests:
            persist(lambda guest=guest: guest.post(f"invites/{lobby['invite_code']}/join")).raise_for_status()
        persist(lambda: host.post(f"games/{self.id}/start"))  # A second try at a start that did happen is refused.
        assert self.view()["status"] == "playing"

    def view(self, person=None):
        return persist(lambda: (person or self.people[0]).get(f"games/{self.id}")).raise_for_status().json()

    def move(self, person, view):
        """Play this person's required move, if they have one."""
        move = required_move(view)
        if move is None:
            return False
        key = {"Idempotency-Key": str(uuid.uuid4())}
        response = persist(lambda: person.post(f"games/{self.id}/moves", json=move, headers=key))
        if response.status_code == 200:
            self.acknowledged.append((view["you"], move["action"]))
        else:  # Fair only if the table moved on meanwhile, as when a rival's Specialist took one of these cards.
            assert response.status_code in (400, 409), response.text
            assert self.view(person)["version"] > view["version"], response.text
        return True

    def play_to_the_end(self, pause=0.05):
        deadline = time.monotonic() + 3 * PATIENCE
        while True:
            views = [self.view(person) for person in self.people]
            if views[0]["status"] == "finished":
                return views[0]
            if sum(self.move(person, view) for person, view in zip(self.people, views, strict=True)):
                deadline = time.monotonic() + 3 * PATIENCE
            assert time.monotonic() < deadline, f"The table is stuck: {views[0]}"
            time.sleep(pause)

    def log(self):
        entries, url = [], f"games/{self.id}/log"
        while url:
            page = persist(lambda url=url: self.people[0].get(url)).raise_for_status().json()
            entries += page["results"]
            url = page["next"]
        return entries

    def assert_each_move_is_logged_once(self):
        seats = {seat for seat, _ in self.acknowledged}
        actions = {action for _, action in self.acknowledged}
        logged = [(e["seat"], e["action"]) for e in self.log() if e["seat"] in seats and e["action"] in actions]
        assert logged == self.acknowledged != [], f"The log has {logged}, for {self.acknowledged}."
