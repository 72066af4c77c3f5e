"""Serving the pupils' site for a lesson. The server does it, so that a reload does not stop it."""

import threading
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.hosting.site.serve import SiteServer
from classroom.school.week import live_week
from classroom.store.folder import FolderBackend
from classroom.store.formats import Kind
from classroom.store.store import Store


@dataclass(frozen=True)
class Sharing:
    """A window asks with `wanted`, and the server answers with `addresses` or `trouble`."""

    wanted: bool = False
    rules: dict[str, str] = field(default_factory=dict)  # that the site was built with
    addresses: dict[str, str] = field(default_factory=dict)  # with their adapters' names
    chosen: str = ""  # among those, by the teacher
    trouble: str = ""

    @property
    def address(self) -> str:
        return self.chosen if self.chosen in self.addresses else next(iter(self.addresses), "")


SHARING: Kind[Sharing] = Kind(
    "sharing",
    "sharing",
    1,
    lambda it: Sharing(**{name: it[name] for name in vars(Sharing())}),
    vars,
)


def site_folder(server: Store) -> Path:
    assert isinstance(server.backend, FolderBackend)
    return server.backend.root / "site"


def current_sharing(context: AppContext) -> Sharing:
    server = context.window.server
    return (server and server.read(SHARING, "site")) or Sharing()


def site_address(context: AppContext) -> str:
    """Where pupils reach the site: this computer while it is shared, or the school's server."""
    return current_sharing(context).address or live_week(context.store).value.site


class Sharer:
    def __init__(self, scratch: Path) -> None:
        self._store = Store(FolderBackend(scratch))
        self._serving: SiteServer | None = None

    def catch_up(self) -> None:
        asked = self._store.read(SHARING, "site") or Sharing()
        if asked.wanted and not self._serving:
            try:
                self._serving = SiteServer(site_folder(self._store), None, network=True)
            except ClassroomError as error:
                return self._answer(wanted=False, trouble=str(error))
            threading.Thread(target=self._serving.serve_forever, daemon=True).start()
        elif self._serving and not asked.wanted:
            self._serving.shutdown()
            self._serving.server_close()
            self._serving = None
        if (addresses := self._serving.addresses if self._serving else {}) != asked.addresses:
            self._answer(
                addresses=addresses, trouble=self._serving.warning if self._serving else ""
            )

    def _answer(self, **news: Any) -> None:
        self._store.update(SHARING, "site", lambda now: now and replace(now, **news))
