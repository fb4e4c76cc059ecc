import re
import subprocess
import sys
import tarfile
import zipfile

import pytest

from harness.server import ROOT, Server
from tests.deploy.support import PITCH, answer_to_a_pitch


def uv(*args):
    """Tried again on failure, because it may need the network."""
    command = [sys.executable, "-m", "uv", *map(str, args)]
    for _ in range(3):
        if (done := subprocess.run(command, capture_output=True, text=True)).returncode == 0:
            return
    pytest.fail(done.stderr)


def assert_no_strays(built, source):
    listed = subprocess.run(["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=True)
    tracked = set(listed.stdout.splitlines())
    with zipfile.ZipFile(built) as archive:
        packed = {name for name in archive.namelist() if not re.match(r"heists/core/spa/|heists-.*\.dist-info/", name)}
    assert packed == {name for name in tracked if name.startswith(("config/", "heists/"))}
    with tarfile.open(source) as archive:
        assert {name.partition("/")[2] for name in archive.getnames()} - tracked == {"PKG-INFO"}


def wheel(folder):
    uv("build", "--out-dir", folder, ROOT)  # By way of the sdist, which so has to be complete as well.
    (built,), (source,) = folder.glob("*.whl"), folder.glob("*.tar.gz")
    assert_no_strays(built, source)
    return built


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.live
@pytest.mark.packaging
@pytest.mark.timeout(900)
@pytest.mark.parametrize("source", [wheel, git_url])
def test_installed_outside_the_checkout_it_serves_the_app_and_its_judge_reads_pitches(tmp_path, source):
    venv = tmp_path / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--constraint", ROOT / "requirements/base.txt", source(tmp_path))
    with Server(tmp_path / "data", program=[venv / "bin/heists"], cwd=tmp_path) as server:
        host = server.guest("Magpie")
        script = re.search(r'src="(/assets/.+?\.js)"', host.get(f"{server.url}/").text)[1]
        assert host.get(server.url + script).headers["Content-Encoding"] in ("gzip", "br")
        assert host.get(f"{server.url}/admin/login/").status_code == 200
        assert PITCH in answer_to_a_pitch(host)
