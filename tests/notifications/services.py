"""A push service and an SMTP server on loopback, which a test can break and mend."""

import asyncio
import base64
import email
import email.policy
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
from aiosmtpd.smtp import SMTP
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils import timezone


def base64url(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Browser:
    """Holds the keys of one subscription, and decrypts what is posted to it."""

    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {"endpoint": endpoint, "keys": {"p256dh": base64url(point), "auth": base64url(self._auth)}}
        self.status, self.answer_headers = 201, {}
        self.messages, self.headers = [], None

    def receive(self, body, headers):
        self.headers = headers
        if self.status == 201:
            self.messages.append(json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)))


class PushService(HTTPServer):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            browser = self.server.browsers[self.path]
            browser.receive(self.rfile.read(int(self.headers["Content-Length"])), self.headers)
            self.send_response(browser.status)
            for name, value in {"Content-Length": "0", **browser.answer_headers}.items():
                self.send_header(name, value)
            self.end_headers()

        def log_message(self, *args):
            pass

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.browsers = {}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def new_browser(self):
        path = f"/push/{len(self.browsers)}"
        self.browsers[path] = Browser(self.origin + path)
        return self.browsers[path]

    def __exit__(self, *args):
        self.shutdown()
        super().__exit__(*args)


class MailServer:
    """While `down`, it hangs up on every connection. `refusals` maps an address to the answer that it gets."""

    def __init__(self):
        self.messages, self.refusals, self.down, self.connections = [], {}, False, 0
        self._loop = asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(self._loop.create_server(self._answer, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def _answer(self):
        self.connections += 1
        return _HangUp() if self.down else SMTP(self, hostname="localhost", loop=self._loop)

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802 (aiosmtpd's name)
        envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name)
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.arrived_at = timezone.now()
        self.messages.append(message)
        return "250 OK"

    def reset(self):
        self.messages, self.refusals, self.down, self.connections = [], {}, False, 0

    def subjects(self):
        return [message["Subject"] for message in self.messages]


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport):
        transport.close()
