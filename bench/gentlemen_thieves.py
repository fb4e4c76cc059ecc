"""How the AI plays and votes in Gentlemen Thieves, over simulated games with the shipped deck.

Seat 0 is a scripted Thief whose first Plan of a turn is of a given sort, told in the card's own words and never amended.
The sorts go by the deck's tags, not by the judge. Every other seat, and so every vote, is the AI's.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from heists.ai import cast
from heists.ai.judges import Judge
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.loading import ReaderLoader
from heists.ai.players import PLAYERS, choose_move
from heists.ai.turn import turn_for
from heists.rules.engine import Face, Move
from heists.rules.gentlemen_thieves.events import ThiefPaid, ThiefStopped, VotesCounted
from tests.rules.support import Table, shipped_deck

KEY = "gentlemen_thieves"
SORTS = ("fitting", "unrelated", "forbidden")


def sort_of(gear: Face, room: Face, building: Face) -> str | None:
    """Fitting Gear has a first or second approach that the Room is weak to. Unrelated Gear has none at all."""
    weak = set(room.listed("weak"))
    if set(building.listed("forbids")).intersection(gear.tags):
        return "forbidden"
    if building.traits["rule"] == "first_room" or "line_1" not in gear.traits or not weak:
        return None
    if weak.intersection(gear.tags[:2]):
        return "fitting"
    return None if weak.intersection(gear.tags) else "unrelated"


def scripted_move(table: Table, sort: str) -> Move | None:
    """A break-in of this sort from the hand, if the cards allow one."""
    faces, view = table.game.faces, table.view(0)
    tries = [(card, building) for card in view.hand for building in view.street[1:]]
    table.rng.shuffle(tries)
    for card, building in tries:
        gear, room = faces[card.id], faces[building.room.id]
        if sort_of(gear, room, faces[building.card.id]) == sort:
            second = gear.tags[0] not in room.listed("weak") and gear.tags[1] in room.listed("weak")
            line = gear.traits["line_2" if second else "line_1"].format(obstacle=room.traits.get("called", "it"))
            return Move(0, "break_in", {"building": [building.card.id], "gear": [card.id], "plan": line})
    return None


def play(judge: Judge, seed: int, script: Callable[[Table], Move | None], mode: str = "classic") -> Table:
    """One game of four. `script` may make seat 0's move; the AI makes all the others."""
    table = Table(KEY, mode, ["bot"] * 4, shipped_deck(KEY), seed=str(seed))
    personas = Random(seed).sample([one.key for one in (*cast.RIVALS, *cast.JURORS)], 4)
    while not table.game.over:
        seat = table.waiting[0]
        log = table.log[-PLAYERS[KEY].log_entries :]
        move = script(table) if seat == 0 else None
        table.make(
            move or choose_move(turn_for(table.ruleset, table.game, seat, log=log, persona=personas[seat]), judge)
        )
    return table


def scripted_votes(judge: Judge, sort: str, seed: int) -> Iterator[VotesCounted]:
    scripted_rounds = set()

    def script(table: Table) -> Move | None:
        if table.state.phase == "break_in" and table.state.break_in.from_pool is None:
            if move := scripted_move(table, sort):
                scripted_rounds.add(table.game.round)
            return move
        return Move(0, "call_vote") if table.state.phase == "answer_doubts" else None

    for entry in play(judge, seed, script).log:
        vote = entry.event
        scripted = isinstance(vote, VotesCounted) and entry.seat == 0 and vote.round in scripted_rounds
        if scripted and vote.plan.stage == "first_room":
            yield vote


def pass_rate(judge: Judge, sort: str, games: int) -> tuple[float, int]:
    """The share of this sort's Plans that passed, and how many there were."""
    passed = [vote.passed for seed in range(games) for vote in scripted_votes(judge, sort, seed)]
    return sum(passed) / len(passed), len(passed)


def own_turns(judge: Judge, games: int) -> Counter[str]:
    """How the AI's own turns end."""
    endings: Counter[str] = Counter()
    for seed in range(games):
        for entry in play(judge, seed, lambda table: None).log:
            match entry.event:
                case VotesCounted(passed=False, plan=plan):
                    endings["fails the first Room" if plan.stage == "first_room" else "fails further in"] += 1
                case ThiefStopped():
                    endings["stops"] += 1
                case ThiefPaid(gold=3):
                    endings["beats both Rooms"] += 1
    return endings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--embeddings", default="auto", help="auto, off or a folder")
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    reader = ReaderLoader(arguments.embeddings).wait()
    judge = BuiltinJudge(reader)
    print(f"Embeddings: {'on' if reader.embeddings else 'off'}. {arguments.games} games for each figure.")
    for sort in SORTS:
        print("{} Gear passes {:.1%} of {} votes".format(sort.title(), *pass_rate(judge, sort, arguments.games)))
    endings = own_turns(judge, arguments.games)
    print("An AI Thief", ", ".join(f"{end} {count / endings.total():.0%}" for end, count in endings.most_common()))


if __name__ == "__main__":
    main()
