"""A host at the far end of a line that can be slowed or cut."""

import threading
import time
from collections.abc import Mapping
from io import BufferedIOBase
from typing import Any, NamedTuple

from builder.paths import DIST
from builder.server import Handler, Server

BYTES_A_SECOND = 10e6 / 8
LATENCY = 0.04
_PIECE = 8192


class Sent(NamedTuple):
    """One response. `asked` is by `time.time`."""

    path: str
    asked: float
    size: int


class Line(Server):
    """When `slow`, all connections share one rate, and each request and handshake waits once.

    It speaks HTTP/1.1, so a browser has six connections. HTTP/2 would only be quicker.
    """

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(DIST)
        self.RequestHandlerClass = _Handler
        self.files = dict(files)
        self.slow = self.cut = False
        self.sent: list[Sent] = []
        self._free_at = 0.0
        self._turn = threading.Lock()

    def read(self, path: str) -> bytes | None:
        return self.files.get(path)

    def carry(self, size: int) -> None:
        """Wait for as long as these bytes take, after those before them."""
        with self._turn:
            # A sleep that ran over must not cost the line its rate.
            self._free_at = max(self._free_at, time.monotonic() - 0.01) + size / BYTES_A_SECOND
            until = self._free_at
        time.sleep(max(0, until - time.monotonic()))


class _Paced(BufferedIOBase):
    def __init__(self, socket: Any, line: Line) -> None:
        self.socket, self.line, self.size = socket, line, 0

    def write(self, content: Any) -> int:
        for start in range(0, len(content), _PIECE):
            piece = content[start : start + _PIECE]
            if self.line.slow:
                self.line.carry(len(piece))
            self.socket.sendall(piece)
        self.size += len(content)
        return len(content)


class _Handler(Handler):
    server: Line
    wfile: _Paced

    def setup(self) -> None:
        super().setup()
        self.wfile = _Paced(self.connection, self.server)
        time.sleep(LATENCY * self.server.slow)

    def do_GET(self) -> None:  # noqa: N802 - The library's name.
        if self.server.cut:
            self.close_connection = True
            return
        asked, self.wfile.size = time.time(), 0
        time.sleep(LATENCY * self.server.slow)
        super().do_GET()
        self.server.sent.append(Sent(self.path.lstrip("/") or "index.html", asked, self.wfile.size))
