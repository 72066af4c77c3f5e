"""Limits that stop one device from holding up the rest."""

import time
from collections import Counter
from collections.abc import Hashable
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream

# A school's proxy may give a whole class one address, and a browser opens six connections.
MOST_CONNECTIONS = 400  # from one address


class RateLimit:
    """A token bucket for each key."""

    def __init__(self, each_second: float, at_once: int) -> None:
        self._gap, self._burst = 1 / each_second, at_once / each_second
        self._full_at: dict[Hashable, float] = {}

    def allows(self, key: Hashable) -> bool:
        now = time.monotonic()
        full_at = max(now, self._full_at.get(key, now)) + self._gap
        if allowed := full_at - now <= self._burst:
            self._full_at[key] = full_at
        return allowed


class LimitedServer(HTTPServer):
    """It turns away an address that has too many connections open."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        super().initialize(*arguments, **options)
        self._open = Counter[str]()
        self.reached = False  # from another computer, and so through any firewall

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if self._open[address[0]] >= MOST_CONNECTIONS:
            return stream.close()
        self._open[address[0]] += 1
        self.reached |= address[0] != stream.socket.getsockname()[0]
        super().handle_stream(stream, address)

    def on_close(self, server_conn: Any) -> None:
        self._open[server_conn.context.address[0]] -= 1
        super().on_close(server_conn)
