"""Who may open a socket, and that it closes when its credential ends."""

import pytest
from asgiref.sync import async_to_sync
from channels.db import database_sync_to_async
from channels.testing import WebsocketCommunicator

from heists.accounts import sockets
from heists.core import live
from heists.core.live.consumers import LiveConsumer
from tests.accounts.support import PASSWORD, bearer, register, signed_in_browser

pytestmark = pytest.mark.django_db(transaction=True)

HERE = "http://127.0.0.1:8000"


def handshake(client, origin=HERE):
    if hasattr(client, "token"):
        headers = {"authorization": f"Bearer {client.token}"}
    else:
        headers = {
            "host": "127.0.0.1:8000",
            "origin": origin,
            "cookie": f"heists_session={client.cookies['heists_session'].value}",
        }
    return [(name.encode(), value.encode()) for name, value in headers.items() if value]


class Listener(LiveConsumer):
    def subscriptions(self):
        return [*sockets.authenticate(self.scope).groups, "everyone"]

    def greeting(self):
        return "hello"


@async_to_sync
async def close_codes(clients, action):
    """Open a socket for each client and act. Returns how each was closed, or None if it still hears."""
    opened = [WebsocketCommunicator(Listener.as_asgi(), "/", headers=handshake(client)) for client in clients]
    for socket in opened:
        await socket.connect(timeout=30)
        await socket.receive_from(timeout=30)
    await database_sync_to_async(action)()
    live.publish("everyone", "still there?")
    codes = [(await socket.receive_output(timeout=30)).get("code") for socket in opened]
    for socket in opened:
        await socket.disconnect(timeout=30)
    return codes


@pytest.mark.parametrize(
    ("origin", "admitted"),
    [(HERE, True), ("http://127.0.0.1:8001", False), ("https://127.0.0.1:8000", False), ("null", False), ("", False)],
)
def test_a_cookie_opens_a_socket_only_from_our_own_pages(origin, admitted):
    register("magpie")

    caller = sockets.authenticate({"headers": handshake(signed_in_browser("magpie"), origin)})

    assert (caller is not None) == admitted


def test_a_bad_token_does_not_fall_back_on_the_cookie():
    register("magpie")

    assert sockets.authenticate({"headers": handshake(signed_in_browser("magpie")) + handshake(bearer("x"))}) is None


def test_revoking_a_token_closes_its_sockets_alone():
    owner = register("magpie")
    made = owner.post("/api/v1/me/tokens", {"name": "Display", "read_only": True}).json()

    codes = close_codes([bearer(made["token"]), owner], lambda: owner.delete(f"/api/v1/me/tokens/{made['id']}"))

    assert codes == [4401, None]


@pytest.mark.parametrize("leaver", [0, 1])
def test_signing_out_closes_the_sockets_of_that_device_alone(leaver):
    devices = [register("magpie"), signed_in_browser("magpie"), signed_in_browser("magpie")]
    scope = {"headers": handshake(devices[leaver])}

    codes = close_codes(devices, lambda: devices[leaver].post("/api/v1/auth/logout"))

    assert codes == [4401 if device == leaver else None for device in range(3)]
    assert sockets.authenticate(scope) is None


def test_a_new_password_closes_the_sockets_of_other_devices():
    devices = [register("magpie"), signed_in_browser("magpie")]
    change = {"password": PASSWORD, "new_password": "eight golden forks"}

    assert close_codes(devices, lambda: devices[0].post("/api/v1/me/password", change)) == [None, 4401]
    assert sockets.authenticate({"headers": handshake(devices[1])}) is None


def test_deleting_an_account_closes_all_its_sockets():
    devices = [register("magpie"), signed_in_browser("magpie"), register("jay")]

    codes = close_codes(devices, lambda: devices[0].post("/api/v1/me/delete", {"password": PASSWORD}))

    assert codes == [4401, 4401, None]
