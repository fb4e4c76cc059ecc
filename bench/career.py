"""The stars that random play and good play earn: python -m bench.career [--tries N] [--seed S] [JOB ...]."""

import argparse
from statistics import fmean

from harness.career import at_random, play_job, well
from heists.ai.judges.builtin import BuiltinJudge
from heists.ai.judges.builtin.loading import ReaderLoader
from heists.solo.jobs import JOBS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", default=list(JOBS))
    parser.add_argument("--embeddings", default="auto", help="auto, off or a folder")
    parser.add_argument("--tries", type=int, default=20)
    parser.add_argument("--seed", default="career")
    parser.add_argument("--scores", action="store_true", help="also print each try's points, to set goals by")
    arguments = parser.parse_args()
    judge = BuiltinJudge(ReaderLoader(arguments.embeddings).wait())
    totals = {at_random: 0.0, well: 0.0}
    print("Tries with 0, 1, 2 and 3 stars")
    for job in (JOBS[key] for key in arguments.jobs):
        for strategy in totals:
            ends = [play_job(job, strategy, judge, f"{arguments.seed}/{job.key}/{n}") for n in range(arguments.tries)]
            stars = [job.stars(state) for state in ends]
            totals[strategy] += fmean(stars)
            scores = sorted((state.seats[0].points, 0 in state.winners) for state in ends if arguments.scores)
            counts = [stars.count(count) for count in range(4)]
            print(f"{job.key:20} {strategy.__name__:10}", counts, *(f"{n}{'w' * won}" for n, won in scores), flush=True)
    for strategy, total in totals.items():
        print(f"One try at each job, {strategy.__name__}: {total:.1f} of {3 * len(arguments.jobs)} stars")


if __name__ == "__main__":
    main()
