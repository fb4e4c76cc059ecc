import re
import subprocess
import sys

import pytest

from harness.server import ROOT, Server
from tests.support.tables import LiveTable


def uv(*args):
    """Tried again on failure, because it may need the network."""
    command = [sys.executable, "-m", "uv", *map(str, args)]
    for _ in range(3):
        if (done := subprocess.run(command, capture_output=True, text=True)).returncode == 0:
            return
    pytest.fail(done.stderr)


def wheel(folder):
    uv("build", "--out-dir", folder, ROOT)  # By way of the sdist, which so has to be complete as well.
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.live
@pytest.mark.packaging
@pytest.mark.timeout(900)
@pytest.mark.parametrize("source", [wheel, git_url])
def test_installed_outside_the_checkout_it_serves_the_app_and_plays_a_game(tmp_path, source):
    venv = tmp_path / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--constraint", ROOT / "requirements/base.txt", source(tmp_path))
    with Server(tmp_path / "data", program=[venv / "bin/heists"], cwd=tmp_path) as server:
        host = server.guest("Magpie")
        script = re.search(r'src="(/assets/.+?\.js)"', host.get(f"{server.url}/").text)[1]
        assert host.get(server.url + script).headers["Content-Encoding"] in ("gzip", "br")
        assert host.get(f"{server.url}/admin/login/").status_code == 200
        assert LiveTable([host]).play_to_the_end()["winners"] is not None
