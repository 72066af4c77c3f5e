"""Limits that stop one device from holding up the rest."""

import sys
import time
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream

# A school's proxy may give a whole class one address, and a browser opens six connections.
MOST_CONNECTIONS = 200  # from one address
_MOST_IN_ALL = 500 if sys.platform == "win32" else 4000  # there, select() fails beyond 512


class RateLimit:
    """A token bucket for each key."""

    def __init__(self, each_second: float, at_once: int) -> None:
        self._gap, self._burst = 1 / each_second, at_once / each_second
        self._full_at: dict[Hashable, float] = {}

    def allows(self, key: Hashable, cost: int = 1) -> bool:
        now = time.monotonic()
        full_at = max(now, self._full_at.get(key, now)) + cost * self._gap
        if allowed := full_at - now <= self._burst:
            self._full_at[key] = full_at
        return allowed


def _allow_more_open_files() -> None:
    """A Mac allows only 256 at first, and each connection is one."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, _MOST_IN_ALL + 96), most))


class LimitedServer(HTTPServer):
    """It turns away an address that has too many connections open."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        super().initialize(*arguments, **options)
        _allow_more_open_files()
        self._open = Counter[str]()
        self.reached = False  # from another computer, and so through any firewall

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if self._open[address[0]] >= MOST_CONNECTIONS or self._open.total() >= _MOST_IN_ALL:
            return stream.close()
        self._open[address[0]] += 1
        self.reached |= address[0] != stream.socket.getsockname()[0]
        super().handle_stream(stream, address)

    def on_close(self, server_conn: Any) -> None:
        self._open[server_conn.context.address[0]] -= 1
        super().on_close(server_conn)
