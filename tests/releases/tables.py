"""The recorder's games: every mode, and every state that a table can be left in."""

from harness.rules import ALL_MODES
from harness.waiting import wait_until
from heists.rules.engine.events import TABLE_EVENTS
from heists.rules.registry import RULESETS
from tests.releases.players import Table, send
from tests.releases.stored import fetch
from tests.support.tables import required_move

FORTNIGHT = 14 * 24 * 3600
SPARE_GAMES = 8


def missing_events(tables):
    logs = [(table.ruleset, fetch(person, f"{table.path}/log")) for table in tables.values() for person in table.people]
    written = {(ruleset, entry["data"]["type"]) for ruleset, log in logs for entry in log}
    missing = {(key, event.__struct_config__.tag) for key, rules in RULESETS.items() for event in rules.events}
    missing |= {("larceny", event.__struct_config__.tag) for event in TABLE_EVENTS}
    return sorted(missing - written)


def change_hands(table, leaver, latecomer):
    """One holder's pitch is judged and their next lies face down when the other takes over, and pitches too."""
    seat = table.view(leaver)["you"]
    first = table.view()["step"]
    table.play(until=lambda: table.view()["step"] > first)
    while seat in table.settle().view()["waiting_on"]:
        table.move(leaver, never=["take_back"])
    send(leaver, f"{table.path}/chat", {"text": "I must be off."})
    send(leaver, f"{table.path}/leave")
    table.people.remove(leaver)
    table.do("kick", {"seat": seat})
    assert table.join(latecomer).view(latecomer)["you"] == seat
    return table.play(never=["take_back"])


def take_a_vote_back(table):
    table.play(until=lambda: "vote" in [action["name"] for action in table.view()["actions"]])
    table.do("moves", required_move(table.view()))
    return table.do("moves", {"action": "take_back", "step": table.view()["step"]})


def lay_tables(people):
    host, guest, in_browser, leaver, latecomer = people.values()
    two, three = [host, guest], [host, guest, in_browser]
    decks = [deck["id"] for deck in fetch(host, "decks?ruleset=larceny")]

    def start(players, ruleset="larceny", mode="classic", options=None, **settings):
        options = options or {}
        if any(option.key == "rounds" for option in RULESETS[ruleset].modes[mode].options):
            options = {"rounds": 3} | options
        if ruleset == "larceny":
            settings["decks"] = decks
        return Table.open(players, ruleset, mode, options=options, **settings).do("start")

    tables = {"timed out": start(two, bots=1, options={"rounds": 20}, turn_seconds=5)}
    for ruleset, mode in ALL_MODES:
        # Under the Gun runs out of time only if nobody starts the Heist, or moves the face-up cards.
        never = ["heist", "swap"] if mode == "under_the_gun" else []
        finished = start(three, ruleset, mode, bots=int(ruleset == "larceny"))
        tables[f"finished {ruleset} {mode}"] = finished.play(8, never=["heist", *never]).play(never=never)
        running = tables[f"running {ruleset} {mode}"] = start(two, ruleset, mode, bots=1)
        running.play(1 if ruleset == "hook_line_sinker" else 2, never=["heist"])

    tables["running AI Chief"] = start(three, options={"chief": "ai"}).play(2)
    tables["finished AI Chief"] = start(two, bots=1, options={"chief": "ai"}).play()
    tables["running jurors"] = start(two, "gentlemen_thieves", options={"jurors": 2}).play(4)
    tables["finished jurors"] = start(two, "gentlemen_thieves", options={"jurors": 2}).play()
    # Only AI voters raise doubts, and only when no person votes.
    tables["finished solo"] = start([host], "gentlemen_thieves", bots=2).play()
    voting, spoken, waiting = {"chief": "crew", "catches": 3, "hand": 8}, {"pitches": "spoken"}, {"ai_waits": True}
    for status, laps in (("running", 2), ("finished", 1000)):
        tables[f"{status} everyone votes"] = take_a_vote_back(start(three, mode="house", options=voting)).play(laps)
        tables[f"{status} spoken"] = start(two, bots=1, options=spoken).play(laps)
        tables[f"{status} spoken Plans"] = start(three, "gentlemen_thieves", options=spoken).play(laps)
        tables[f"{status} briefing"] = start([host], bots=2, options=waiting | {"first_seat": 0}).play(laps)
        hearing = start(two, mode="troubleshooters", options=waiting | {"chief": "ai"})
        tables[f"{status} hearing"] = hearing.play(laps)
    tables["running clock"] = start(three, turn_seconds=FORTNIGHT, name="The long job").play(1)
    send(guest, f"{tables['running clock'].path}/seat", {"delegates": True}, "PATCH")
    send(guest, f"{tables['running clock'].path}/seen", {"number": 2})
    tables["finished with a latecomer"] = start(three).play(2).join(latecomer).play(3).do("end")
    changed = start([host, guest, leaver], options={"chief": "ai", "rounds": 4})
    tables["finished changed hands"] = change_hands(changed, leaver, latecomer)
    kept = tables["running kept seat"] = start([host, guest, leaver]).play(1)
    send(leaver, f"{kept.path}/leave")
    kept.people.remove(leaver)
    tables["lobby"] = Table.open(three, bots=1, options={"rounds": 1}, show_invite=True)
    tables["paused"] = start(three).play(1).do("pause")
    tables["abandoned"] = Table.open(two).do("end")
    deserted = tables["deserted"] = start([leaver], bots=2).play(2)
    send(leaver, f"{deserted.path}/leave")
    deserted.people.clear()
    empty = tables["empty"] = start([guest, leaver], bots=1).play(1)
    while empty.people:
        send(empty.people.pop(), f"{empty.path}/leave")

    teams = tables["running teams"] = start(three, mode="troubleshooters", bots=2)
    for person in three:
        if teams.view(person)["team"]:
            send(person, f"{teams.path}/chat", {"text": "Between us: the roof.", "audience": "team"})

    shared = tables["finished larceny classic"].do("share").do("rematch")
    log = fetch(guest, f"{shared.path}/log")
    verdict = next(entry for entry in log if entry["action"] == "verdict")
    send(guest, f"{shared.path}/reactions", {"entry": verdict["number"], "reaction": "laugh"})
    seated = [(person, table) for table in tables.values() for person in table.people]
    for person, table in seated:
        hand = (table.view(person)["table"] or {}).get("hand") or []
        if card := next((card for card in hand if card["title"].startswith("Curated")), None):
            send(person, f"{table.path}/flags", {"card": card["id"], "reason": "Too good."})
            break

    return tables


def fill_the_logs(people, tables):
    """Play on until chance has brought every type of event."""
    three = list(people.values())[:3]
    missing = missing_events(tables)
    for number in range(SPARE_GAMES):
        for ruleset in {ruleset for ruleset, _ in missing}:
            modes = list(RULESETS[ruleset].modes)
            spare = Table.open(three, ruleset, modes[-1 - number % len(modes)])
            tables[f"finished spare {ruleset} {number}"] = spare.do("start").play()
        missing = missing and missing_events(tables)
    assert not missing, f"No log holds {missing}"
    wait_until(lambda: tables["timed out"].view()["unattended"], "the table with a short clock to pause")
