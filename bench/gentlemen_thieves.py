"""Simulations of the Gentlemen Thieves AI: python -m bench.gentlemen_thieves [--embeddings auto] [--games N]."""

import argparse
from collections import Counter

from harness.gentlemen_thieves import ai_table, play_out, votes_by_sort
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.loading import ReaderLoader
from heists.rules.gentlemen_thieves.events import ThiefPaid, ThiefStopped, VotesCounted


def endings(judge, games):
    """How the AI's own turns end."""
    count = Counter()
    for seed in range(games):
        for entry in play_out(ai_table(seed), judge).log:
            match entry.event:
                case VotesCounted(passed=False, plan=plan):
                    count["fails the first Room" if plan.stage == "first_room" else "fails further in"] += 1
                case ThiefStopped():
                    count["stops"] += 1
                case ThiefPaid(gold=3):
                    count["beats both Rooms"] += 1
    return count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--embeddings", default="auto", help="auto, off or a folder")
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    reader, games = ReaderLoader(arguments.embeddings).wait(), arguments.games
    judge = BuiltinJudge(reader)
    print(f"Embeddings: {'on' if reader.embeddings else 'off'}.")
    for sort, passed in sorted(votes_by_sort(judge, games).items()):
        print(f"{sort.title()} Gear passes {sum(passed) / len(passed):.1%} of {len(passed)} votes")
    count = endings(judge, games // 4)
    shares = ", ".join(f"{ending} {turns / count.total():.0%}" for ending, turns in count.most_common())
    print(f"In {count.total()} turns, an AI Thief {shares}")


if __name__ == "__main__":
    main()
