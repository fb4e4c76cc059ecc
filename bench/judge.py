"""Simulations of the built-in judge and the Larceny AI: python -m bench.judge [--embeddings auto] [--games N]."""

import argparse
import time
from collections import Counter
from random import Random
from statistics import fmean, median, quantiles

from harness.larceny import best_fitting, play_out, random_cards, solo_table
from harness.rules import shipped_deck
from heists.ai import cast
from heists.ai.judges import Attempt, Brief, Contest, Play, Speaker
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.loading import ReaderLoader

GIBBERISH = ("asdf qwer zxcv", "blorp fnargle wibble snoot", "purple Tuesday spoon elbow", "the of and but the", "?!")


def cards(kind, ruleset="larceny"):
    return [face for face in shipped_deck(ruleset) if face.kind == kind]


def win_rate(judge, strategy, games, mode="classic"):
    """How often seat 0 wins or shares the win against three AI rivals."""
    tables = (play_out(solo_table(mode, 4, f"skill/{game}"), judge, {0: strategy}) for game in range(games))
    return fmean(0 in table.state.winners for table in tables)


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


def plan_rates(judge, votes):
    """How often the best Gear of three passes with its own apt Plan, and with gibberish."""
    rng, gear, rooms = Random("plans"), cards("gear", "gentlemen_thieves"), cards("room", "gentlemen_thieves")
    passed = Counter()
    for seed in range(votes):
        room, voter = rng.choice(rooms), Speaker(rng.choice(cast.JURORS), seed)
        card = max(rng.sample(gear, 3), key=lambda face, room=room: judge.fit([face], room))
        plan = judge.write([Brief(cards=(card,), obstacles=(room,), style="plan")], voter)[0].text
        for label, text in (("apt", plan), ("gibberish", rng.choice(GIBBERISH))):
            passed[label] += judge.rule(Attempt(play=Play((card,), text), obstacles=(room,)), voter).works
    return passed["apt"] / votes, passed["gibberish"] / votes


def contests(count):
    rng, fixes, catches = Random("contests"), cards("fix"), cards("catch")
    for seed in range(count):
        entries = tuple(Play((fix,), fix.traits["line_1"]) for fix in rng.sample(fixes, 4))
        yield Contest(entries=entries, obstacles=(rng.choice(catches),)), Speaker(rng.choice(cast.CHIEFS), seed)


def wins_by_position(judge, count):
    wins = Counter(judge.pick([contest], chief)[0].winner for contest, chief in contests(count))
    return [wins[place] / count for place in range(4)]


def verdict_milliseconds(judge, count):
    """Processor time for a round of four entries on each of two Catches.

    As in a solo game, the judge has met the cards, which the rivals weighed, and has yet to read the pitches.
    """
    times = []
    pairs = iter(contests(2 * count))
    for (first, chief), (second, _) in zip(pairs, pairs, strict=True):
        for contest in (first, second):
            judge.fit([play.cards[0] for play in contest.entries], contest.obstacles[0])
        started = time.process_time()
        judge.pick([first, second], chief)
        times.append(1000 * (time.process_time() - started))
    return median(times), quantiles(times, n=20)[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--embeddings", default="auto", help="auto, off or a folder")
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    reader, games = ReaderLoader(arguments.embeddings).wait(), arguments.games
    judge = BuiltinJudge(reader)
    print(f"Embeddings: {'on' if reader.embeddings else 'off'}. {games} games a figure, {games // 4} for random Crews.")
    print("A round's verdicts: median {:.0f} ms, 95th percentile {:.0f} ms".format(*verdict_milliseconds(judge, 100)))
    print(f"Classic, best-fitting cards with apt pitches: {win_rate(judge, best_fitting, games):.0%}")
    print(f"Classic, random cards: {win_rate(judge, random_cards, games):.0%}")
    for crew in range(1, 8):
        fitting, blind = heist_rate(judge, crew, games), heist_rate(judge, crew, games // 4, random_cards)
        print(f"Heist, Crew of {crew}: fitting {fitting:.0%}, random {blind:.0%}")
    fitting, blind = lone_thief_rate(judge, games), lone_thief_rate(judge, games, random_cards)
    print(f"Black Bag Job, one thief: fitting {fitting:.0%}, random {blind:.0%}")
    print(f"Troubleshooters, the Crew's team: {crew_team_rate(judge, games):.0%}")
    print("Wins by position:", ", ".join(f"{share:.1%}" for share in wins_by_position(judge, 10 * games)))
    print("The same Gear passes with an apt Plan {:.0%}, with gibberish {:.0%}".format(*plan_rates(judge, 5 * games)))


if __name__ == "__main__":
    main()
