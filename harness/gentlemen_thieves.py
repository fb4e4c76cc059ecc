"""Whole games between AI seats, for the tests and the benchmark."""

from collections import defaultdict
from random import Random

from harness.rules import Table, shipped_deck
from heists.ai import cast
from heists.ai.judges import Brief, Speaker
from heists.ai.players import PLAYERS, choose_move
from heists.ai.turn import turn_for
from heists.rules.engine import Move
from heists.rules.gentlemen_thieves.events import VotesCounted

KEY = "gentlemen_thieves"


def ai_table(seed, mode="classic", players=4):
    return Table(KEY, mode, ["bot"] * players, shipped_deck(KEY), seed=str(seed))


def ai_move(table, judge, seat=None, persona=None):
    seat = table.waiting[0] if seat is None else seat
    if persona is None:
        everyone = [one.key for one in (*cast.RIVALS, *cast.JURORS)]
        persona = Random(table.state.seed).sample(everyone, len(everyone))[seat]
    log = table.log[-PLAYERS[KEY].log_entries :]
    return choose_move(turn_for(table.ruleset, table.game, seat, log=log, persona=persona), judge)


def play_out(table, judge):
    while not table.game.over:
        table.make(ai_move(table, judge))
    return table


def sort_of(gear, room, building):
    """By the deck's own tags, and not by the judge.

    Fitting Gear has a first or second approach that the Room is weak to, and none that it is proof against. Unrelated
    Gear has no approach that the Room is weak to. Forbidden Gear has a tag that the Building forbids, and may fit.
    """
    weak = set(room.listed("weak"))
    if not (gear.traits and weak) or building.traits["rule"] == "first_room":
        return None
    if not set(building.listed("forbids")).isdisjoint(gear.tags):
        return "forbidden"
    if weak.isdisjoint(gear.tags):
        return "unrelated"
    return "fitting" if weak.intersection(gear.tags[:2]) and set(room.listed("proof")).isdisjoint(gear.tags) else None


def _scripted_break_in(table, judge):
    """One card from the hand, of a sort picked at random, in a Plan that the AI words."""
    thief, faces = table.waiting[0], table.game.faces
    view, tries = table.view(thief), defaultdict(list)
    for card in view.hand:
        for building in (building for building in view.street if building.seat != thief):
            tries[sort_of(faces[card.id], faces[building.room.id], faces[building.card.id])].append((card, building))
    sort = table.rng.choice([sort for sort in tries if sort] or [None])
    card, building = table.rng.choice(tries[sort])
    brief = Brief(cards=(faces[card.id],), obstacles=(faces[building.room.id],), style="plan")
    [plan] = judge.write([brief], Speaker(cast.STAND_IN, table.state.step))
    return sort, Move(thief, "break_in", {"building": [building.card.id], "gear": [card.id], "plan": plan.text})


def votes_by_sort(judge, games):
    """Whether each Plan passed, by the sort of its Gear. The Thieves never amend or go on; the AI does the rest."""
    passed = defaultdict(list)
    for seed in range(games):
        table = ai_table(seed)
        while not table.game.over:
            if table.state.phase == "break_in":
                sort, move = _scripted_break_in(table, judge)
            elif action := {"answer_doubts": "call_vote", "stop_or_go_on": "stop"}.get(table.state.phase):
                move = Move(table.waiting[0], action)
            else:
                move = ai_move(table, judge)
            for entry in table.make(move):
                if sort and isinstance(entry.event, VotesCounted):
                    passed[sort].append(entry.event.passed)
    return passed
