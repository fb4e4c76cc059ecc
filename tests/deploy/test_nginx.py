"""deploy/nginx.conf, with only its ports and certificate changed, in front of a real server."""

import ssl
import subprocess

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from harness.ports import reserve_port
from harness.server import ROOT, Server
from harness.services import Nginx, find_program
from harness.waiting import PATIENCE
from tests.support.sockets import receive_view

pytestmark = [pytest.mark.live, pytest.mark.services]


class Site:
    def __init__(self, port, certificate):
        self.port = port
        self.url = f"https://127.0.0.1:{port}"
        self.tls = ssl.create_default_context(cafile=certificate)

    def browser(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.tls, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=PATIENCE, trust_env=False)

    def open_socket(self, path, *, cookies, origin):
        headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items())}
        url = self.url.replace("https", "wss") + path
        return connect(url, ssl=self.tls, origin=origin, additional_headers=headers, open_timeout=PATIENCE, proxy=None)


def test_behind_nginx_cookies_are_secure_csrf_holds_sockets_work_and_each_client_has_its_own_rate(tmp_path, settings):
    nginx = Nginx()
    key, certificate = nginx.folder / "privkey.pem", nginx.folder / "fullchain.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=heists -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [find_program("openssl", "OpenSSL"), *request.split(), "-keyout", key, "-out", certificate], check=True
    )
    site = Site(nginx.port, certificate)
    (tmp_path / "index.html").write_text("the app")
    env = {"HEISTS_PUBLIC_URL": site.url, "HEISTS_RATE_LIMITS": "on", "HEISTS_SPA_DIR": str(tmp_path)}
    server = Server(tmp_path / "data", env=env)
    nginx.configure(
        (ROOT / "deploy/nginx.conf")
        .read_text()
        .replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        .replace("listen 80", f"listen 127.0.0.1:{reserve_port()}")
        .replace("listen 443", f"listen 127.0.0.1:{nginx.port}")
        .replace("/etc/letsencrypt/live/heists.example.org", str(nginx.folder))
    )
    with server, nginx, site.browser() as browser:
        assert "max-age" in browser.get("/").headers["Strict-Transport-Security"]

        def post(path, body, origin=site.url):
            return browser.post(
                f"/api/v1/{path}", json=body, headers={"Origin": origin, "X-CSRFToken": browser.cookies["csrftoken"]}
            )

        post("auth/guest", {"name": "Magpie", "session": True}).raise_for_status()
        assert {cookie.name: cookie.secure for cookie in browser.cookies.jar} == {
            "csrftoken": True,
            "heists_session": True,
        }
        game = {"ruleset": "larceny", "mode": "classic"}
        assert post("games", game, origin="https://elsewhere.example").status_code == 403
        view = post("games", game).raise_for_status().json()

        path = f"/ws/v1/games/{view['id']}"
        with site.open_socket(path, cookies=browser.cookies, origin=site.url) as listener:
            assert receive_view(listener)["id"] == view["id"]
        with pytest.raises(InvalidStatus):
            site.open_socket(path, cookies=browser.cookies, origin="https://elsewhere.example")

        # Twice the rate is over it even if a window ends on the way.
        guesses = range(2 * settings.HEISTS_RATES["invite_guess"][0] + 1)
        with site.browser("127.0.0.2") as guesser:
            answers = (guesser.get("/api/v1/watch/wrong", headers={"X-Forwarded-For": f"127.0.1.{n}"}) for n in guesses)
            assert any(answer.status_code == 429 for answer in answers)
        assert browser.get("/api/v1/watch/wrong").status_code == 404
