"""Run inside an installation, this prints the median milliseconds of a sweep in which every frequent job is due."""

import timeit
from statistics import median

from heists.core import sweep

FREQUENT_SECONDS = 60


def main() -> None:
    jobs = [job for job, schedule in sweep._jobs.items() if schedule.every < FREQUENT_SECONDS]
    print(median(timeit.repeat(lambda: [job() for job in jobs], number=1, repeat=50)) * 1000)
