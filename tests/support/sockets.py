import json

from websockets.sync.client import connect

from harness.waiting import PATIENCE


def open_socket(server, path, person=None):
    headers = {"Authorization": f"Bearer {person.token}"} if person else {}
    return connect(
        server.ws_url + path,
        additional_headers=headers,
        open_timeout=PATIENCE,
        ping_interval=None,
        max_queue=None,
        proxy=None,
    )


def receive_view(socket, *, version=0):
    """The next view that is at least this new."""
    while True:
        message = json.loads(socket.recv(PATIENCE))
        if message["type"] == "view" and message["view"]["version"] >= version:
            return message["view"]
