"""Simulations of the built-in judge and the Larceny AI: python -m bench.judge [--embeddings auto] [--games N]."""

import argparse
import time
from collections import Counter, defaultdict
from random import Random
from statistics import fmean, median, quantiles

from msgspec.structs import replace

from harness.gentlemen_thieves import ai_move, ai_table
from harness.larceny import play_out, random_play, solo_table
from harness.rules import shipped_deck
from heists.ai import cast
from heists.ai.judges import Contest, Play, Speaker
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.loading import ReaderLoader
from heists.rules.engine import Face, Move
from heists.rules.gentlemen_thieves.events import VotesCounted
from training.lines import split

HOPELESS = (
    "It does not work at all. I am caught and arrested",
    "My aunt makes a custard tart with far too much nutmeg.",
    "i try it, it goes wrong and they drag me off to jail",
    "The last train to Crewe leaves at ten past nine.",
    "I sit down on the doorstep and do nothing.",
    "I use it and it works perfectly.",
)
_APT = "To be replaced."


def cards(kind, ruleset="larceny"):
    return [face for face in shipped_deck(ruleset) if face.kind == kind]


def win_rate(judge, strategy, games, mode="classic"):
    """How often seat 0 wins or shares the win against three AI rivals."""
    tables = (play_out(solo_table(mode, 4, f"skill/{game}"), judge, {0: strategy}) for game in range(games))
    return fmean(0 in table.state.winners for table in tables)


class AptWriter:
    """A judge to whom one seat's plays come as working lines that the reader was not trained on, cards and all."""

    def __init__(self, judge):
        self._judge, self.plays = judge, defaultdict(list)
        fixes = {face.title: face for face in cards("fix") + cards("gear", "gentlemen_thieves")}
        for line in (line for lines in split()[1] for line in lines if line.label == "works" and len(line.tools) == 1):
            self.plays[line.obstacle].append(Play((fixes.get(line.tools[0], Face("fix", line.tools[0])),), line.pitch))

    def __getattr__(self, name):
        return getattr(self._judge, name)

    def pick(self, contests, speaker):
        def written(contest):
            apt = Random(speaker.seed).choice(self.plays[contest.obstacles[0].title])
            return replace(contest, entries=tuple(apt if play.pitch == _APT else play for play in contest.entries))

        return self._judge.pick(list(map(written, contests)), speaker)


def apt_writer_rate(judge, games, level="normal"):
    """How often apt writing on middling cards wins or shares the win against three rivals."""

    def strategy(turn, _):
        move = turn.random_move()
        return turn.move(move.action, move.fields | {"pitch_1": _APT, "pitch_2": _APT})

    writer = AptWriter(judge)
    deck = [face for face in shipped_deck("larceny") if face.kind != "catch" or face.title in writer.plays]
    tables = (solo_table("classic", 4, f"apt/{game}", deck, bot_level=level) for game in range(games))
    return fmean(0 in play_out(table, writer, {0: strategy}).state.winners for table in tables)


def heist_rate(judge, crew, games, strategy=None):
    """How often a Crew pulls it off. With no strategy it plays as AI seats do."""
    strategies = dict.fromkeys(range(crew), strategy) if strategy else {}
    tables = (play_out(solo_table("heist", crew, f"heist/{game}"), judge, strategies) for game in range(games))
    return fmean(bool(table.state.winners) for table in tables)


def lone_thief_rate(judge, games, strategy=None):
    tables = (solo_table("black_bag_job", 1, f"bag/{game}", rounds=1) for game in range(games))
    return fmean(play_out(table, judge, {0: strategy} if strategy else {}).points[0] for table in tables)


def crew_team_rate(judge, games):
    tables = (play_out(solo_table("troubleshooters", 2, f"teams/{game}"), judge) for game in range(games))
    return fmean(table.state.winners == table.state.teams[1] for table in tables)


def hopeless_plan_rate(judge, games):
    """How often a Plan that admits failure or is off the subject passes in a real game, with the Thief's best Gear."""
    passed = []
    for seed in range(games):
        table = ai_table(seed)
        thief, faces = table.waiting[0], table.game.faces
        view = table.view(thief)
        card, building = max(
            ((card, building) for card in view.hand for building in view.street if building.seat != thief),
            key=lambda pair: judge.fit([faces[pair[0].id]], faces[pair[1].room.id]),
        )
        fields = {"building": [building.card.id], "gear": [card.id], "plan": HOPELESS[seed % len(HOPELESS)]}
        table.make(Move(thief, "break_in", fields))
        while not (counts := [entry.event for entry in table.log if isinstance(entry.event, VotesCounted)]):
            table.make(Move(thief, "call_vote") if table.state.phase == "answer_doubts" else ai_move(table, judge))
        passed.append(counts[0].passed)
    return fmean(passed)


def contests(count):
    rng, fixes, catches = Random("contests"), cards("fix"), cards("catch")
    for seed in range(count):
        entries = tuple(Play((fix,)) for fix in rng.sample(fixes, 4))
        yield Contest(entries=entries, obstacles=(rng.choice(catches),)), Speaker(rng.choice(cast.CHIEFS), seed)


def wins_by_position(judge, count):
    wins = Counter(judge.pick([contest], chief)[0].winner for contest, chief in contests(count))
    return [wins[place] / count for place in range(4)]


def verdict_milliseconds(judge, count):
    """Processor time for a round of five pitches on each of two Catches, none of which the judge has read."""
    rng, fixes, catches, times = Random("rounds"), cards("fix"), cards("catch"), []
    pitches = [line.pitch for lines in split()[1] for line in lines]
    for seed in range(count):
        piles = [
            Contest(
                entries=tuple(Play((fix,), rng.choice(pitches)) for fix in rng.sample(fixes, 5)), obstacles=(catch,)
            )
            for catch in rng.sample(catches, 2)
        ]
        started = time.process_time()
        judge.pick(piles, Speaker(rng.choice(cast.CHIEFS), seed))
        times.append(1000 * (time.process_time() - started))
    return median(times), quantiles(times, n=20)[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--embeddings", default="auto", help="auto, off or a folder")
    parser.add_argument("--games", type=int, default=40)
    arguments = parser.parse_args()
    reader, games = ReaderLoader(arguments.embeddings).wait(), arguments.games
    judge = BuiltinJudge(reader)
    print(f"Embeddings: {'on' if reader.embeddings else 'off'}. {games} games a figure, {games // 4} for random Crews.")
    print("A round's verdicts: median {:.0f} ms, 95th percentile {:.0f} ms".format(*verdict_milliseconds(judge, games)))
    for level in ("easy", "normal", "hard"):
        print(f"Classic, apt writing on middling cards, {level} rivals: {apt_writer_rate(judge, games, level):.0%}")
    print(f"Classic, random play: {win_rate(judge, random_play, games):.0%}")
    for crew in range(1, 8):
        fitting, blind = heist_rate(judge, crew, games), heist_rate(judge, crew, games // 4, random_play)
        print(f"Heist, Crew of {crew}: fitting {fitting:.0%}, random {blind:.0%}")
    fitting, blind = lone_thief_rate(judge, games), lone_thief_rate(judge, games, random_play)
    print(f"Black Bag Job, one thief: fitting {fitting:.0%}, random {blind:.0%}")
    print(f"Troubleshooters, the Crew's team: {crew_team_rate(judge, games):.0%}")
    print("Wins by position:", ", ".join(f"{share:.1%}" for share in wins_by_position(judge, 10 * games)))
    print(f"A hopeless Plan passes with the best Gear: {hopeless_plan_rate(judge, 3 * games):.0%}")


if __name__ == "__main__":
    main()
