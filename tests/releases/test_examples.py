"""The programs that the manual shows, today's and each release's, unchanged against the current server."""

import subprocess
import sys

import pytest

from harness.isolation import isolated_environment
from harness.rules import ALL_MODES
from harness.services import find_program
from tests.releases.stored import RELEASES, todays_examples

pytestmark = pytest.mark.live


def every_version_of(name):
    """A text that has not changed between releases is run once."""
    texts = {todays_examples()[name]: "today"}
    texts |= {(release / "manual" / name).read_text(): release.name for release in reversed(RELEASES)}
    return [pytest.param(text, id=version) for text, version in texts.items()]


def run(server, *command):
    environment = isolated_environment(server.data_dir) | {"HEISTS_URL": server.url}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=280)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("client", every_version_of("client.py"))
def test_the_example_client_plays_every_mode_to_its_end(server, client):
    output = run(server, sys.executable, "-c", client, server.url)

    assert [tuple(line.partition(":")[0].split()) for line in output.splitlines()] == ALL_MODES


@pytest.mark.parametrize("script", every_version_of("walk-through.sh"))
def test_the_curl_walk_through_plays_a_whole_game(server, script):
    for program in ("curl", "jq"):
        find_program(program, program)

    output = run(server, "bash", "-euo", "pipefail", "-c", script)

    assert output.count("In hand: ") >= 5
    assert output.splitlines()[-1].startswith("The game is over.")
