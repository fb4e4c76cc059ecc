import shutil
import signal
import socket
import sys

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from harness.ports import reserve_port
from harness.server import ROOT, Server, run_heists
from harness.waiting import PATIENCE, wait_until
from tests.support.sockets import open_socket, receive_view
from tests.support.tables import LiveTable

pytestmark = pytest.mark.live

ALWAYS_READING = """
import itertools
from config.cli import main
from heists.ai.judges.builtin import loading

def keep_reading(*_):
    for number in itertools.count():
        loading.shipped_reader().read(["Crowbar"], f"I lever it open, {number} times.", "A Door. It is shut.")
        if not number:
            print("Reading.", flush=True)

loading.load_embeddings = keep_reading
main()
"""


def test_a_first_start_explains_itself_plays_a_game_and_stops_cleanly_on_ctrl_c(tmp_path):
    with Server(tmp_path, "--access-log") as server:
        host = server.guest("Magpie")
        table = LiveTable([host])
        with open_socket(server, f"/ws/v1/games/{table.id}", host) as listener:
            last = table.play_to_the_end()
            assert receive_view(listener, version=last["version"]) == last
            host.get(f"invites/{last['invite_code']}")
            assert "Traceback" not in server.log
            assert server.stop(signal.SIGINT) == 0
        assert "Heists has stopped." in server.log
        assert f"Heists is ready at {server.url}" in server.log
        assert "createsuperuser" in server.log
        assert "GET /api/v1/invites/***" in server.log
        for unwanted in (host.token, last["invite_code"], (tmp_path / "secret_key").read_text()):
            assert unwanted not in server.log


def test_it_stops_cleanly_while_a_model_is_running(tmp_path):
    with Server(tmp_path, program=[sys.executable, "-c", ALWAYS_READING], cwd=ROOT) as server:
        wait_until(lambda: "Reading." in server.log, "the model")
        assert server.stop(signal.SIGINT) == 0


def test_after_a_stop_the_database_file_alone_holds_everything(tmp_path):
    with Server(tmp_path / "old") as server:
        token = server.guest("Magpie").token
        assert server.stop() == 0
    shutil.copytree(tmp_path / "old", tmp_path / "new", ignore=shutil.ignore_patterns("*-wal", "*-shm"))
    with Server(tmp_path / "new") as server:
        assert server.client(token).get("me").json()["name"] == "Magpie"


def test_lan_prints_a_qr_code_for_the_address_that_links_use(tmp_path):
    env = {"HEISTS_PUBLIC_URL": "http://den.example:8000", "PYTHONIOENCODING": "utf-8"}
    with Server(tmp_path, "--lan", "--host", "127.0.0.1", env=env) as server:
        assert server.client().get("server").json()["public_url"] == "http://den.example:8000"
        assert server.stop() == 0
        assert "Heists is ready at http://den.example:8000" in server.log
        assert "█ ▄▄▄▄▄ █" in server.log


def test_a_taken_port_is_said_plainly(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run_heists(tmp_path, "serve", "--port", taken.getsockname()[1], check=False)
    assert done.returncode == 1
    assert "is already in use" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(("name", "scheme"), [("DATABASE_URL", "postgresql"), ("REDIS_URL", "redis")])
def test_a_service_that_does_not_answer_is_named_without_its_password(tmp_path, name, scheme):
    env = {name: f"{scheme}://heists:hunter2@127.0.0.1:{reserve_port()}/1"}
    done = run_heists(tmp_path, "serve", "--port", 0, env=env, check=False)
    assert (done.returncode, name in done.stderr) == (1, True)
    assert "Traceback" not in done.stderr
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize("command", ["serve --port 0", "serve --port 0 --no-worker", "worker"])
def test_a_second_process_without_redis_is_refused(server, command):
    done = server.run(*command.split(), check=False)
    assert done.returncode == 1
    assert "REDIS_URL" in done.stderr


def test_a_socket_is_refused_with_a_status_and_dropped_for_a_frame_past_the_limit(server, settings):
    with pytest.raises(InvalidStatus, match="404"):
        open_socket(server, "/ws/v1/nothing")
    with open_socket(server, "/ws/v1/me", server.guest("Magpie")) as listener:
        listener.send("x" * (settings.HEISTS_MAX_FRAME_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            receive_view(listener)


@pytest.mark.parametrize(
    "start",
    [
        b"GET /",
        b"GET /healthz HTTP/1.1\r\nCookie: ",
        b"GET /ws/v1/me HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nCookie: ",
    ],
)
def test_headers_that_never_end_are_cut_off_at_the_limit(server, settings, start):
    with socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE) as client:
        client.sendall(start.ljust(settings.HEISTS_MAX_HEADER_BYTES + 1, b"x"))
        assert client.recv(100).startswith(b"HTTP/1.1 431 ")


def test_whole_headers_are_refused_past_the_limit_and_a_long_body_is_not_mistaken_for_them(server, settings):
    padding = "x" * settings.HEISTS_MAX_HEADER_BYTES
    with server.client() as client:
        assert client.post("auth/guest", json={"name": "Jay", "padding": padding * 3}).status_code == 201
        assert client.get("server", headers={"Cookie": padding}).status_code == 431
