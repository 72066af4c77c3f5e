"""A small web server for the built site, and for nothing else."""

import gzip
import socket
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from classroom.common.errors import ClassroomError
from classroom.hosting.launch import ports
from classroom.hosting.site import networks
from classroom.hosting.site.build import LASTING_FOLDER

# A browser keeps a pupil's work and its cache by the site's address, so that should not change.
USUAL_PORT = 8642
_EVERY_NETWORK = "0.0.0.0"
# Windows keeps its own list of types, in which .js is often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm"}


class _SiteFiles(SimpleHTTPRequestHandler):
    extensions_map = _TYPES | {".html": "text/html; charset=utf-8"}
    timeout = 60

    def send_head(self) -> BinaryIO | None:
        try:
            name = self._file_in_the_site()
            data = Path(self.directory, name).read_bytes()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        self.send_response(HTTPStatus.OK)
        # A whole class downloads this at once, over one wireless network.
        if "gzip" in self.headers.get("Accept-Encoding", "") and name.suffix != ".zip":
            data = _compressed(data)
            self.send_header("Content-Encoding", "gzip")
        lasting = LASTING_FOLDER.fullmatch(name.parts[0])
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return BytesIO(data)

    def _file_in_the_site(self) -> Path:
        """The requested file's path in the site. Hidden files and links that lead out raise."""
        path = Path(self.translate_path(self.path))
        path = (path / "index.html" if path.is_dir() else path).resolve(strict=True)
        name = path.relative_to(self.directory)
        if any(step.startswith(".") for step in name.parts):
            raise FileNotFoundError
        return name

    def log_message(self, format: str, *args: Any) -> None:
        """Pupils' visits are not recorded."""


@lru_cache(maxsize=512)
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6)


class SiteServer(ThreadingHTTPServer):
    """Serves the site. `addresses` maps its addresses, likeliest first, to their adapters."""

    def __init__(self, folder: Path, port: int | None, *, network: bool) -> None:
        listener, self.warning = _listen(port, network=network)
        handler = partial(_SiteFiles, directory=str(folder.resolve()))
        super().__init__(listener.getsockname(), handler, bind_and_activate=False)
        self.socket.close()
        self.socket, port = listener, listener.getsockname()[1]
        hosts = (networks.hosts() if network else {}) or {ports.THIS_MACHINE: "this computer"}
        self.addresses = {f"http://{host}:{port}/": name for host, name in hosts.items()}

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Ignore a failed request, which is usually a tab that was closed while loading."""


def _listen(port: int | None, *, network: bool) -> tuple[socket.socket, str]:
    address = _EVERY_NETWORK if network else ports.THIS_MACHINE
    if port or not network:
        return ports.listen(port, address), ""
    with suppress(ClassroomError):
        return ports.listen(USUAL_PORT, address), ""
    return ports.listen(None, address), (
        f"Another program has port {USUAL_PORT}, so the link is not the usual one. Pupils will not "
        "see their earlier work, unless they open its Hand in file."
    )
