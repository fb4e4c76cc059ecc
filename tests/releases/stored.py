"""What the recorder and the tests share: how people sign in, and how what is stored is read."""

import json
import lzma
import sqlite3
from contextlib import closing

DATABASE = "heists.sqlite3"
CSRF = "a" * 32
# What only curators see. No route of the API serves it.
CURATORS_ROWS = {
    "statistics": "SELECT id, dealt, played, won FROM decks_card WHERE dealt + played + won > 0",
    "curated": "SELECT c.id, kind, title, text, tags FROM decks_card c JOIN decks_deck d ON d.id = deck_id"
    " WHERE NOT shipped",
    "flags": "SELECT card_id, user_id, reason FROM decks_flag",
    "blanks": "SELECT ruleset, kind, title, text FROM decks_blank",
}


def query(data_dir, sql):
    with closing(sqlite3.connect(data_dir / DATABASE, timeout=30)) as database:
        return [list(row) for row in database.execute(sql)]


def curators_rows(data_dir):
    return {name: query(data_dir, sql) for name, sql in CURATORS_ROWS.items()}


def browser(server, cookies=None):
    """A client that is known by its cookies, as the web app is."""
    client = server.client()
    client.headers["X-CSRFToken"] = CSRF

    def send_csrf_cookie(request):
        others = [one for one in request.headers.get("Cookie", "").split("; ") if one and "csrftoken=" not in one]
        request.headers["Cookie"] = "; ".join([*others, f"csrftoken={CSRF}"])

    client.event_hooks["request"].append(send_csrf_cookie)
    client.cookies.update(cookies or {})
    return client


def fetch(client, path):
    """An answer's JSON. For a list, the results of all its pages."""
    answer = client.get(path).raise_for_status().json()
    if "results" not in answer:
        return answer
    return answer["results"] + (fetch(client, answer["next"]) if answer["next"] else [])


def write_packed(path, value):
    path.write_bytes(lzma.compress(json.dumps(value, separators=(",", ":")).encode()))


def read_packed(path):
    return json.loads(lzma.decompress(path.read_bytes()))
