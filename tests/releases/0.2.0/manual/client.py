"""A Heists client that knows no rules. It plays every mode against AI seats by filling in the forms it is offered.

python examples/client.py http://127.0.0.1:8000 [MODE ...]
"""

import json
import random
import sys
import time
import uuid
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


def call(server, token, path, body=None):
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{server.rstrip('/')}/api/v1/{path}", data, headers), timeout=60) as response:
        return json.load(response)


def fill(field):
    """Whatever a form allows is legal."""
    if field["type"] == "text":
        return "We walk in as if we own the place.".ljust(field["min"], ".")[: field["max"]]
    values = [option["value"] for option in field["options"]]
    return random.sample(values, random.randint(field["min"], field["max"]))


def play(server, token, ruleset, mode):
    view = call(server, token, "games", {"ruleset": ruleset, "mode": mode["key"], "bots": mode["min_seats"] - 1})
    game = f"games/{view['id']}"
    view = call(server, token, f"{game}/start", {})
    while view["status"] == "playing":
        if view["you"] not in view["waiting_on"]:
            time.sleep(0.05)  # A client that does not want to poll listens on /ws/v1/games/{id}.
            view = call(server, token, game)
            continue
        action = random.choice([action for action in view["actions"] if not action["optional"]])
        fields = {field["name"]: fill(field) for field in action["fields"]}
        move = {"action": action["name"], "step": view["step"], "fields": fields}
        try:
            view = call(server, token, f"{game}/moves", move)
        except HTTPError as refusal:
            # Another seat may have changed the table first, by closing the step or by picking our pocket.
            with refusal:
                before, view = view, call(server, token, game)
                if view["version"] == before["version"] or refusal.code not in (400, 409):
                    sys.exit(json.load(refusal)["detail"])
    return [view["seats"][seat]["name"] for seat in view["winners"]]


def main(server, *only):
    token = call(server, None, "auth/guest", {"name": "Example"})["token"]
    for ruleset in call(server, token, "rulesets")["results"]:
        for mode in ruleset["modes"]:
            if not only or mode["key"] in only:
                winners = play(server, token, ruleset["key"], mode)
                print(f"{ruleset['key']} {mode['key']}: won by {', '.join(winners) or 'nobody'}")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:] or ["http://127.0.0.1:8000"])
    except (URLError, ValueError) as error:
        sys.exit(f"{error}\n\n{__doc__}")
