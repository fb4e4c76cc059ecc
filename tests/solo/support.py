import json

from heists.games.models import Game
from tests.games.support import ok, required_move


def look(person, view, route=""):
    return ok(person.get(f"games/{view['id']}/{route}".rstrip("/")))


def act(person, view, action, /, **fields):
    ok(person.post(f"games/{view['id']}/moves", action=action, step=view["step"], fields=fields))
    return look(person, view)


def play_one(person, view, words="", rng=None):
    move = required_move(view, rng)
    form = next(action for action in view["actions"] if action["name"] == move["action"])
    texts = {field["name"]: words for field in form["fields"] if field["type"] == "text" and words}
    return act(person, view, move["action"], **move["fields"] | texts)


def play_out(person, view, words="", rng=None):
    view = look(person, view)
    while view["status"] == "playing":
        view = play_one(person, view, words, rng)
    return view


def seed_of(view):
    return json.loads(Game.objects.get(pk=view["id"]).state)["seed"]
