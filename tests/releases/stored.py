"""What the recorder and the tests share: how people sign in, and how what is stored is read."""

import json
import lzma
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

from harness.server import ROOT

FOLDER = Path(__file__).parent
RELEASES = sorted(facts.parent for facts in FOLDER.glob("*/facts.json"))
DATABASE = "heists.sqlite3"
DUMP = "postgresql.sql.xz"
CSRF = "a" * 32
ERASED = "Mordred"
# What only curators see. No route of the API serves it.
CURATORS_ROWS = {
    "statistics": "SELECT id, dealt, played, won FROM decks_card WHERE dealt + played + won > 0",
    "curated": "SELECT c.id, kind, title, text, tags FROM decks_card c JOIN decks_deck d ON d.id = deck_id"
    " WHERE NOT shipped",
    "flags": "SELECT card_id, user_id, reason FROM decks_flag",
    "blanks": "SELECT ruleset, kind, title, text FROM decks_blank",
    "card ids": 'SELECT c.id, "key" FROM decks_card c JOIN decks_deck d ON d.id = deck_id WHERE NOT shipped',
    "offers": "SELECT id, offered_by_id, offered_from_id FROM decks_deck WHERE offered_by_id IS NOT NULL",
    "LLM calls": "SELECT model, question, outcome FROM judging_llmcall",
}


def query(database, sql):
    """`database` is a data folder, or a PostgreSQL URL."""
    opened = (
        sqlite3.connect(database / DATABASE, timeout=30) if isinstance(database, Path) else psycopg.connect(database)
    )
    with closing(opened), opened:
        cursor = opened.execute(sql)
        return [list(row) for row in cursor] if cursor.description else []


def curators_rows(database):
    return {name: query(database, sql) for name, sql in CURATORS_ROWS.items()}


def todays_examples():
    (script,) = re.findall(r"```bash\n(.*?)```", (ROOT / "docs" / "api.md").read_text(), re.S)
    return {"client.py": (ROOT / "examples" / "client.py").read_text(), "walk-through.sh": script}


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


def stored_part(client, path):
    """An answer, without what follows from today's date, the server's address or the career's wording."""
    answer = fetch(client, path)
    if path == "career":
        return {job["key"]: [job["stars"], job["game"]] for job in answer if job["stars"] or job["game"]}
    if path.endswith("/briefing"):
        daily = answer["daily"] and [answer["daily"][key] for key in ("date", "game", "points", "shown")]
        return {"daily": daily, "job": answer["job"] and answer["job"]["key"], "stars": answer["stars"]}
    return json.loads(json.dumps(answer).replace(str(client.base_url).removesuffix("/api/v1/"), ""))


def write_packed(path, value):
    path.write_bytes(lzma.compress(json.dumps(value, separators=(",", ":")).encode()))


def read_packed(path):
    return json.loads(lzma.decompress(path.read_bytes()))
