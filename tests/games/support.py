"""People at tables, who use the REST API as a client would."""

from functools import cache
from random import Random

from django.contrib.auth.models import Permission
from django.test import Client

from harness.rules import NAMES, numbered_deck, shipped_deck
from heists.accounts.models import User
from heists.accounts.services.tokens import issue_sign_in_token
from heists.core import sweep
from heists.decks.models import Deck
from heists.decks.services.cards import store_faces
from heists.games.models import Game
from heists.games.services.lobby import start_game
from heists.rules.registry import RULESETS


@cache
def _faces(ruleset):
    if ruleset == "larceny":
        return numbered_deck(score=12, catch=40, fix=110)
    return shipped_deck(ruleset)


def publish_deck(ruleset):
    """Larceny gets plain cards, so that no Specialist turns up in a test that is about something else."""
    deck, created = Deck.objects.get_or_create(ruleset=ruleset, name=f"Test {ruleset}", status="published")
    if created:
        store_faces(deck=deck, faces=list(_faces(ruleset)))
    return deck


def filling(action, rng=None):
    """The least that the form takes: its first options, or random ones."""
    fields = {}
    for field in action["fields"]:
        if field["type"] == "choice":
            values = [option["value"] for option in field["options"]]
            fields[field["name"]] = rng.sample(values, field["min"]) if rng else values[: field["min"]]
        elif field["min"]:
            fields[field["name"]] = "We walk in.".ljust(field["min"], ".")[: field["max"]]
    return fields


def required_move(view, rng=None):
    action = next(action for action in view["actions"] if not action["optional"])
    return {"action": action["name"], "step": view["step"], "fields": filling(action, rng)}


def refusal(response):
    return response.status_code, response.json()["code"]


def ok(response, status=200):
    assert response.status_code == status, response.content
    return response.json() if response.content else None


class Person:
    def __init__(self, name, **fields):
        self.user = User.objects.create_guest(name, **fields)
        self.token = issue_sign_in_token(user=self.user)
        self.client = Client(headers={"Authorization": f"Bearer {self.token}"})

    def request(self, method, path, body=None, **headers):
        send = getattr(self.client, method.lower())
        if method == "GET":
            return send(f"/api/v1/{path}", headers=headers)
        return send(f"/api/v1/{path}", body or {}, content_type="application/json", headers=headers)

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, /, **body):
        return self.request("POST", path, body)

    def games(self, query=""):
        return ok(self.get(f"games?{query}"))["results"]


class Party:
    """A table and the people who have sat at it. The first is its host."""

    def __init__(self, people=3, ruleset="larceny", mode="classic", start=True, seed="seed", **settings):
        publish_deck(ruleset)
        self.people = [Person(name) for name in NAMES[:people]] if isinstance(people, int) else list(people)
        self.host = self.people[0]
        self.rng = Random(seed)
        created = ok(self.host.post("games", ruleset=ruleset, mode=mode, **settings), 201)
        self.id = created["id"]
        for person in self.people[1:]:
            ok(self.join(person))
        if start:
            start_game(game_id=self.game.id, user=self.host.user, seed=seed)

    @property
    def game(self):
        return Game.objects.get(pk=self.id)

    @property
    def watch_code(self):
        return self.game.watch_code

    def join(self, person):
        return person.post(f"invites/{self.game.invite_code}/join")

    def get(self, person, route=""):
        return person.get(f"games/{self.id}/{route}".rstrip("/"))

    def post(self, person, route, /, **body):
        return person.post(f"games/{self.id}/{route}", **body)

    def edit(self, person, /, **settings):
        return person.request("PATCH", f"games/{self.id}", settings)

    def view(self, person=None):
        return ok(self.get(person or self.host))

    def watch(self, route=""):
        return ok(Client().get(f"/api/v1/watch/{self.watch_code}/{route}".rstrip("/")))

    def log(self, person=None):
        return ok(self.get(person or self.host, "log"))["results"]

    def at(self, number):
        """The person who holds that seat, or None."""
        seat = self.game.seats.filter(number=number, until=None, kind="human").first()
        return seat and next(person for person in self.people if person.user.pk == seat.user_id)

    def awaited(self):
        """The people whom the game waits on."""
        users = self.game.seats.filter(waiting=True, kind="human").order_by("number").values_list("user", flat=True)
        return [person for user in users for person in self.people if person.user.pk == user]

    def move(self, person, move=None, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        move = move or required_move(self.view(person), self.rng)
        return person.request("POST", f"games/{self.id}/moves", move, **headers)

    def write(self, person, words):
        """Make the required move, with these words in each of its texts."""
        view = self.view(person)
        move = required_move(view, self.rng)
        form = next(action for action in view["actions"] if action["name"] == move["action"])
        move["fields"] |= {field["name"]: words for field in form["fields"] if field["type"] == "text"}
        return ok(self.move(person, move))

    def play_step(self):
        """Everyone who is awaited now makes their move, unless another's closes the step."""
        step = self.game.step
        for person in self.awaited():
            if self.game.step == step:
                ok(self.move(person))

    def play_to_the_end(self):
        for _ in range(1000):
            if self.game.status != "playing":
                return
            self.play_step() if self.awaited() else sweep.run()
        raise AssertionError("The game did not end.")


def smallest_table(ruleset, mode, at_least=1):
    return max(RULESETS[ruleset].modes[mode].min_seats, at_least)


def curator():
    person = Person("Curator", is_staff=True)
    person.user.user_permissions.set(Permission.objects.filter(content_type__app_label="decks"))
    return person


def walk(value):
    """Every object within some JSON."""
    if isinstance(value, dict):
        yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from walk(part)
