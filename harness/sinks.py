"""Loopback servers that stand where the LLM, the push service and the mail server would be."""

import asyncio
import email
import email.policy
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.smtp import SMTP


class _Unavailable(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_error(503)

    def do_GET(self):
        self.send_error(503)

    def log_message(self, *args):
        pass


class HTTPSink:
    """Answers 503 to everything."""

    def __init__(self):
        server = ThreadingHTTPServer(("127.0.0.1", 0), _Unavailable)
        self.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()


class SMTPSink:
    """Keeps every mail in `messages`."""

    def __init__(self):
        self.messages = []
        loop = asyncio.new_event_loop()
        server = loop.run_until_complete(
            loop.create_server(lambda: SMTP(self, hostname="localhost", loop=loop), "127.0.0.1", 0)
        )
        self.url = f"smtp://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name)
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


http_sink = cache(HTTPSink)
smtp_sink = cache(SMTPSink)
