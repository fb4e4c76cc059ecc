"""uvicorn, set up for Heists. The only module that builds on its internals."""

import gc
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from django.conf import settings
from django.utils.module_loading import import_string
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from heists.core import errors


class BoundedHttp(HttpToolsProtocol):
    """uvicorn's own keeps reading headers, or a body's trailers, for as long as a client sends them."""

    _header_bytes = 0

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > settings.HEISTS_MAX_HEADER_BYTES and not self.transport.is_closing():
            refusal = errors.headers_too_large().as_response()
            refusal["Content-Length"], refusal["Connection"] = len(refusal.content), "close"
            self.transport.write(f"HTTP/1.1 431 {refusal.reason_phrase}\r\n".encode() + refusal.serialize())
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._header_bytes = 0  # Whole headers are measured exactly by the bridge.
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)


class Server(uvicorn.Server):
    def __init__(self, *, access_log: bool, on_ready: Callable[[], None]) -> None:
        self._on_ready = on_ready
        config = uvicorn.Config(
            import_string(settings.ASGI_APPLICATION),
            lifespan="off",
            log_config=None,
            access_log=access_log,
            server_header=False,
            forwarded_allow_ips=settings.HEISTS_TRUSTED_PROXIES,
            http=BoundedHttp,
            ws="websockets-sansio",
            ws_max_size=settings.HEISTS_MAX_FRAME_BYTES,
            ws_per_message_deflate=False,  # It more than doubles a socket's memory.
            timeout_keep_alive=75,  # Longer than a proxy's, so that it is never we who hang up on its next request.
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        _allow_many_sockets()
        # What is alive now stays alive, so the collector need not visit it again. Requests leave few cycles behind.
        gc.freeze()
        gc.set_threshold(20_000, 20, 20)
        self._on_ready()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        # uvicorn's own version raises the signal again at the end, which would cut the rest of the shutdown short.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield


def _allow_many_sockets() -> None:
    """Shells often start a program with room for only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
