"""People play on while the parts of the server fail. `scripts/test tests/faults --faults 1000 -s` is the long run."""

import math

import pytest

from tests.faults.run import Run
from tests.faults.setups import many_processes, one_process

# The long run has no fixed length; each wait has its own limit.
pytestmark = [pytest.mark.live, pytest.mark.services, pytest.mark.timeout(0)]

KINDS_OF_FAULT = 8


@pytest.fixture
def rounds(pytestconfig):
    return math.ceil(pytestconfig.getoption("faults") / KINDS_OF_FAULT)


@pytest.fixture(scope="module")
def passed():
    """They are reported last, below the servers' logs."""
    runs = []
    yield runs
    print("", *(run.report() for run in runs), sep="\n\n")


def test_no_write_is_lost_or_doubled_when_any_of_many_processes_fails(tmp_path, rounds, passed):
    run = Run("PostgreSQL and Redis")
    with many_processes(run.traffic, run.env, tmp_path) as (port, faults):
        run.go(port, faults, rounds=rounds)
    passed.append(run)


def test_no_write_is_lost_or_doubled_when_the_single_process_fails(rounds, passed):
    run = Run("One process on SQLite")
    with one_process(run.traffic, run.env) as (port, faults):
        run.go(port, faults, rounds=rounds)
    passed.append(run)
