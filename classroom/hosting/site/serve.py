"""A web server for the built site and for devices' messages, and for nothing else."""

import asyncio
import gzip
import logging
import mimetypes
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import Any, Self

from tornado.iostream import StreamClosedError
from tornado.web import Application, HTTPError, RequestHandler

from classroom.common.errors import ClassroomError
from classroom.hosting.launch import ports
from classroom.hosting.site import networks
from classroom.hosting.site.build import LASTING_FOLDER
from classroom.hosting.site.exchange import Exchange, Receiver
from classroom.hosting.site.limits import LimitedServer, RateLimit
from classroom.school.live.messages import MOST_BYTES
from classroom.school.live.session import SECRET_LENGTH
from classroom.school.live.sharing import PATIENCE
from classroom.store import files

# A browser keeps a pupil's work and its cache by the site's address, so that should not change.
USUAL_PORT = 8642
_EVERY_NETWORK = "0.0.0.0"
_PENALTY = 1  # second, for which a refused request is held, so that a flood slows itself down
_BYTES_A_REQUEST = 100_000  # a large file counts as many requests
_TYPES = (
    mimetypes.MimeTypes()
)  # Python's own list: in the one that Windows keeps, .js is often wrong
_NO_SUCH_PAGE = (
    '<!DOCTYPE html><html lang="en-GB"><meta name="viewport" content="width=device-width">'
    '<title>Dice Classroom</title><p style="font: 24px system-ui; margin: 2em">{}</p>'
)


class _Handler(RequestHandler):
    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")

    def write_error(self, status_code: int, **_: Any) -> None:
        wrong = "That link is not right. Check it against the board."
        busy = "The site is busy. Wait a moment, and then reload this page."
        self.write(_NO_SUCH_PAGE.format(wrong if status_code == HTTPStatus.NOT_FOUND else busy))

    def compute_etag(self) -> None:
        """There is none, as large files are cached by their names."""


class _SiteFiles(_Handler):
    def initialize(self, folder: Path, limit: RateLimit) -> None:
        self._folder, self._limit = folder, limit

    async def get(self, wanted: str) -> None:
        await self._charge(1)
        try:
            name = self._file_in_the_site(wanted)
            # A whole class downloads this at once, over one wireless network.
            packed = "gzip" in self.request.headers.get("Accept-Encoding", "")
            packed = packed and name.suffix != ".zip"
            version = (self._folder / name).stat().st_mtime_ns
        except (OSError, ValueError):
            raise HTTPError(HTTPStatus.NOT_FOUND) from None
        data = await _contents(self._folder / name, version, packed=packed)
        await self._charge(len(data) // _BYTES_A_REQUEST)
        if packed:
            self.set_header("Content-Encoding", "gzip")
        if LASTING_FOLDER.fullmatch(name.parts[0]):
            self.set_header("Cache-Control", "max-age=31536000, immutable")
        kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
        self.set_header("Content-Type", f"{kind}; charset=utf-8" if "text/" in kind else kind)
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("Content-Length", len(data))
        with suppress(StreamClosedError):  # the tab was closed while it loaded
            await self.flush()  # the headers go alone, or the data would be copied to join them
            if self.request.method == "GET":
                self.write(data)

    head = get

    async def _charge(self, requests: int) -> None:
        if not self._limit.allows(self.request.remote_ip, requests):
            await asyncio.sleep(_PENALTY)
            raise HTTPError(HTTPStatus.TOO_MANY_REQUESTS)

    def _file_in_the_site(self, wanted: str) -> Path:
        """The requested file's path in the site. Hidden files and links that lead out raise."""
        if any(sign in wanted for sign in "\\:") or wanted.startswith("/"):
            raise FileNotFoundError  # on Windows, even looking for it could ask another computer
        path = self._folder / wanted
        path = (path / "index.html" if path.is_dir() else path).resolve(strict=True)
        name = path.relative_to(self._folder)
        if any(step.startswith(".") for step in name.parts):
            raise FileNotFoundError
        return name


@lru_cache(maxsize=512)
def _contents(path: Path, _version: int, *, packed: bool) -> asyncio.Future[bytes]:
    """A file's bytes. Every pupil who asks for it waits for the same reading."""

    def read() -> bytes:
        data = files.patiently(path.read_bytes)
        return gzip.compress(data, compresslevel=6) if packed else data

    return asyncio.ensure_future(asyncio.to_thread(read))


class _Messages(_Handler):
    def initialize(self, exchange: Exchange) -> None:
        self._exchange = exchange

    async def get(self, secret: str) -> None:
        """The short link that pupils type."""
        if page := self._exchange.receiver.page_for(secret.lower()):
            return self.redirect(page)
        await asyncio.sleep(_PENALTY)
        raise HTTPError(HTTPStatus.NOT_FOUND)

    async def post(self, secret: str) -> None:
        request = self.request
        address, token = str(request.remote_ip), request.headers.get("X-Device", "")
        status, reply = await self._exchange.answer(address, secret, token, request.body)
        if status != HTTPStatus.OK:
            await asyncio.sleep(_PENALTY)
        self.set_status(status)
        self.write(reply)


class SiteServer:
    """Serves the site. With a `receiver`, it also takes messages from devices."""

    def __init__(
        self, folder: Path, port: int | None, *, network: bool, receiver: Receiver | None = None
    ) -> None:
        self.socket, self.warning = _listen(port, network=network, usual=network or bool(receiver))
        self._folder, self._network, self._receiver = folder.resolve(), network, receiver
        self._port, self._began = self.socket.getsockname()[1], time.monotonic()
        self._server: LimitedServer | None = None
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.socket.close()

    @property
    def addresses(self) -> dict[str, str]:
        """Its addresses, likeliest first, each with the name of its adapter."""
        hosts = (networks.hosts() if self._network else {}) or {ports.THIS_MACHINE: "this computer"}
        return {f"http://{host}:{self._port}/": name for host, name in hosts.items()}

    @property
    def unreached(self) -> bool:
        """Whether it has waited long enough for another device to connect, and none has."""
        waited = self._network and time.monotonic() > self._began + PATIENCE
        return waited and not (self._server and self._server.reached)

    def serve_forever(self, each_second: Callable[[], object] = lambda: None) -> None:
        logging.getLogger("tornado").setLevel(logging.CRITICAL)  # visits are not recorded
        try:
            asyncio.run(self._serve(each_second))
        finally:
            _contents.cache_clear()

    def shutdown(self) -> None:
        """Ask it to stop, from any thread."""
        self._stopping.set()

    async def _serve(self, each_second: Callable[[], object]) -> None:
        routes: list[Any] = [
            ("/(.*)", _SiteFiles, {"folder": self._folder, "limit": RateLimit(30, 6000)})
        ]
        stop, saving = asyncio.Event(), None
        if self._receiver:
            exchange = Exchange(self._receiver)
            routes.insert(0, (rf"/(\w{{{SECRET_LENGTH}}})/?", _Messages, {"exchange": exchange}))
            saving = asyncio.create_task(exchange.run(stop))
        self._server = server = LimitedServer(
            Application(routes),
            max_body_size=MOST_BYTES,
            body_timeout=30,
            idle_connection_timeout=15,
        )
        self.socket.setblocking(False)
        server.add_socket(self.socket)
        try:
            while not (self._stopping.is_set() or (saving and saving.done())):
                await asyncio.to_thread(each_second)
                await asyncio.to_thread(self._stopping.wait, 1)
        finally:
            server.stop()
            stop.set()
            await server.close_all_connections()
            if saving:
                await saving


def _listen(port: int | None, *, network: bool, usual: bool) -> tuple[socket.socket, str]:
    address = _EVERY_NETWORK if network else ports.THIS_MACHINE
    if port or not usual:
        return ports.listen(port, address), ""
    with suppress(ClassroomError):
        return ports.listen(USUAL_PORT, address), ""
    return ports.listen(None, address), (
        f"Another program has port {USUAL_PORT}, so the link is not the usual one. Pupils will not "
        "see their earlier work, unless they open its Hand in file."
    )
