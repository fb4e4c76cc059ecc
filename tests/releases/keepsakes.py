"""What the recorder's people make and keep, in and around their games.

Each maker adds its games to `tables`, and returns the paths that serve the rest, by reader.
"""

from tests.releases.players import Table, send
from tests.releases.stored import ERASED, fetch
from tests.support.tables import required_move

STROKES = [{"ink": 1, "points": [[40, 200], [128, 50], [216, 200]]}, {"ink": 4, "points": [[0, 255]]}]
SHORT = {"rounds": 2, "first_seat": 0}
TRIES_FOR_A_STAR = 30


def write_card(person, table, title, kind="fix"):
    card = send(person, f"{table.path}/cards", {"kind": kind, "title": title, "text": "Made at this table."})
    send(person, f"{table.path}/cards/{card['id']}/drawing", {"strokes": STROKES}, "PUT")
    return card


def cards_and_decks(people, tables):
    host, guest, third, *_ = people.values()
    for status, laps in (("running", 1), ("finished", 1000)):
        table = tables[f"{status} table cards"] = Table.open([host, guest, third], options=SHORT)
        write_card(host, table, "A Forged Moustache")
        write_card(guest, table, "The Night Porter", "catch")
        regret = write_card(third, table, "A Second Thought")
        table.do("start")
        send(host, f"{table.path}/cards/{regret['id']}", method="DELETE")
        write_card(guest, table, "A Late Idea")
        table.play(laps)
    kept = send(host, f"{table.path}/cards/keep", {"name": "Friday’s cards"})

    own = f"me/decks/{send(host, 'me/decks', {'ruleset': 'larceny', 'name': 'In-jokes'})['id']}"
    card = {
        "kind": "catch",
        "title": "The Lodger",
        "text": "Always in.",
        "tags": ["guard"],
        "traits": {"weak": "bribe"},
    }
    send(host, f"{own}/cards", card)
    link = send(host, own, {"description": "For the family.", "shared": True}, "PATCH")["share_url"]
    send(host, f"{own}/offer")
    decks = [kept["id"], *(deck["id"] for deck in fetch(host, "decks?ruleset=larceny"))]
    tables["lobby with an own deck"] = Table.open([host], bots=2, decks=decks, options=SHORT)
    written = [f"{tables[f'{status} table cards'].path}/cards" for status in ("running", "finished")]
    return {
        "Magpie": ["me/decks", own, f"me/decks/{kept['id']}", *written],
        "Odile": written,
        "anyone": [f"shared-decks/{link.rpartition('/')[2]}"],
    }


def variants(people, tables):
    body = {"name": "Two Tools", "ruleset": "larceny", "mode": "house", "options": {"play": "plan", "aim": "worst"}}
    return {"Magpie": ["me/variants"], "anyone": [f"variants/{send(people['Magpie'], 'me/variants', body)['code']}"]}


def earn_a_star(person, job):
    """By following the hints."""
    for _ in range(TRIES_FOR_A_STAR):
        table = Table([person], send(person, f"career/{job}"))
        while move := required_move(table.settle().view()):
            move["fields"]["fix"] = [send(person, f"{table.path}/hint")["cards"][0]["id"]]
            send(person, f"{table.path}/moves", move)
        if fetch(person, f"{table.path}/briefing")["stars"]:
            return table
    raise AssertionError(f"No try at {job} earned a star.")


def solo(people, tables):
    host = people["Magpie"]
    daily = tables["finished daily"] = Table([host], send(host, "daily")).play()
    send(host, "daily", {"shown": True}, "PATCH")
    pitch = fetch(host, f"{daily.path}/pitches")[0]
    send(host, "me/scrapbook", {key: pitch[key] for key in ("game", "entry", "place")})
    first, second, *_ = (job["key"] for job in fetch(host, "career"))
    tables["finished job"] = earn_a_star(host, first)
    tables["running job"] = Table([host], send(host, f"career/{second}")).play(1)
    briefings = [f"{tables[label].path}/briefing" for label in ("finished daily", "finished job", "running job")]
    return {"Magpie": ["career", "me/scrapbook", *briefings]}


def a_night(people, tables):
    """Two games and a crew, with votes cast on a third."""
    three = host, guest, _ = list(people.values())[:3]
    first = tables["finished first of a night"] = Table.open(three, options=SHORT).do("start").play()
    second = tables["finished second of a night"] = Table(three, send(host, f"{first.path}/rematch")).do("start").play()
    send(guest, f"{second.path}/next", {"ruleset": "larceny", "mode": "heist"}, "PUT")
    crew = send(host, f"{second.path}/crews", {"name": "The Book Club"})
    return {"Magpie": ["me/crews", f"{second.path}/crews"], "anyone": [f"crews/{crew['code']}"]}


def an_audience(people, tables):
    """The first verdict has counted one vote, and the last has yet to count two."""
    *three, one, other = people.values()
    table = tables["running audience"] = Table.open(three, mode="brainstorming", options=SHORT).do("start")
    watch = f"watch/{table.view()['watch_code']}"
    for spectators in ([one], [one, other]):
        view = table.play(until=lambda: table.view()["audience"]).view()
        for spectator in spectators:
            send(spectator, f"{watch}/votes", {"step": view["step"], "entry": view["audience"]["options"][0]["value"]})
        if other not in spectators:
            table.play(until=lambda: table.view()["crowd"])
    return {}


def an_erasure_and_a_claim(people, tables, pest, claimant):
    host, guest, *_ = people.values()
    table = tables["running erased"] = Table.open([host, guest, pest], options={"chief": "ai", "rounds": 3})
    write_card(pest, table, f"{ERASED}’s Card")
    send(pest, f"{table.path}/chat", {"text": f"{ERASED} was here."})
    table.do("start").play(until=lambda: table.view()["table"]["round"] > 1)
    table.people.remove(pest)
    table.do("kick", {"seat": table.view(pest)["you"], "erase": True})
    send(claimant, f"invites/{table.view()['invite_code']}/claim", {"seat": table.view(guest)["you"]})
    return {"Magpie": [f"{table.path}/former", f"{table.path}/cards"]}


def send_under_a_key(person, game):
    """The request, and the id that a repeat of it must get."""
    request = {"url": f"games/{game}/cards", "json": {"kind": "fix", "title": "Twine"}}
    request["headers"] = {"Idempotency-Key": "recorded"}
    return {"request": request, "id": person.post(**request).raise_for_status().json()["id"]}
