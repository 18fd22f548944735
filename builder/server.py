"""A local server that behaves as static hosts do: gzip for text and wasm, and no other help."""

import gzip
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit
from zlib import crc32

from builder.assets import FOLDER
from builder.paths import files_in
from builder.steps import BuildError

HOST = "127.0.0.1"
DEFAULT_PORT = 8000

COMPRESSIBLE = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
TYPES = COMPRESSIBLE | {".png": "image/png", ".zip": "application/zip"}


class Server(ThreadingHTTPServer):
    """Serves the files that are in a folder at the time of each request. Port 0 is any free one."""

    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__((HOST, port), Handler)
        self.folder = folder

    @property
    def url(self) -> str:
        """The address of the site."""
        return f"http://{HOST}:{self.server_port}/"

    def read(self, path: str) -> bytes | None:
        """The file at this path of the site. Only listed files match, so `..` leads nowhere."""
        for file in files_in(self.folder):
            if file.relative_to(self.folder).as_posix() == path:
                with suppress(FileNotFoundError):  # A new build may just have removed it.
                    return file.read_bytes()
        return None

    def headers_for(self, path: str) -> dict[str, str]:
        """The type of a file, and how long it may be kept."""
        lasting = PurePosixPath(path).parent.name == FOLDER
        return {
            "Content-Type": TYPES.get(PurePosixPath(path).suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
        }

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A browser that left is no error.
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    """One connection."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        path = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        content = self.server.read(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        status = HTTPStatus.OK
        headers = {**self.server.headers_for(path), "ETag": f'W/"{crc32(content):x}"'}
        if self.headers["If-None-Match"] == headers["ETag"]:
            status, content = HTTPStatus.NOT_MODIFIED, b""
        elif Path(path).suffix in COMPRESSIBLE and "gzip" in self.headers.get(
            "Accept-Encoding", ""
        ):
            content, headers["Content-Encoding"] = _gzipped(content), "gzip"
        self.send_response(status)
        if status == HTTPStatus.OK:
            headers["Content-Length"] = str(len(content))
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged: they would bury the address."""


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


def serve(folder: Path, port: int | None, meanwhile: Callable[[], None]) -> None:
    """Serve until interrupted. With no port given, any free one stands in for the default."""
    try:
        server = Server(folder, DEFAULT_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise BuildError(f"Cannot serve on port {port}: {error}. Try another --port.") from None
        server = Server(folder)
    with server:
        print(f"Rackwise is at {server.url} (Ctrl+C stops it)", flush=True)
        threading.Thread(target=meanwhile, daemon=True).start()
        server.serve_forever()
