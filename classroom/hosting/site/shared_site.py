"""The process that sharing.py starts. It serves pupils' devices until its input closes."""

import os
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext, Window
from classroom.hosting.site import build, pyodide
from classroom.hosting.site.links import Choices
from classroom.hosting.site.serve import SiteServer
from classroom.hosting.site.sharing import site_folder
from classroom.lessons import COURSE
from classroom.school.live.receiving import LiveClasses
from classroom.school.live.sharing import change_sharing, read_sharing
from classroom.store.folder import FolderBackend
from classroom.store.store import Store

_NO_PYTHON = (
    "Sheets cannot open on devices, as Pyodide could not be downloaded. All else works. To fetch "
    "it, press Share it for this lesson, under Pupils on the home page."
)


class SharedSite:
    def __init__(self, home: Path, scratch: Path) -> None:
        self._server = Store(FolderBackend(scratch))
        self._site, self._download_failed = site_folder(self._server), False
        context = AppContext(Store(FolderBackend(home)), COURSE, window=Window(server=self._server))
        self._classes = LiveClasses(context, home)
        # Guesses, rolls and votes need no Pyodide, so they do not wait for its download.
        if not build.has_python(self._site):
            self._build(python=pyodide.is_kept())
        if not build.has_python(self._site):
            threading.Thread(target=self._download, daemon=True).start()
        self.serving = SiteServer(self._site, None, network=True, receiver=self._classes)

    def _build(self, *, python: bool) -> None:
        rules = read_sharing(self._server).rules
        build.build(COURSE, self._site, Choices(), rules, None, lambda _: None, python=python)

    def _download(self) -> None:
        try:
            self._build(python=True)
        except ClassroomError:
            self._download_failed = True

    def report(self) -> None:
        lacking = self._download_failed and not build.has_python(self._site)
        troubles = self._classes.trouble, self.serving.warning, _NO_PYTHON if lacking else ""
        addresses, unreached = self.serving.addresses, self.serving.unreached
        trouble = " ".join(filter(None, troubles))
        with suppress(ClassroomError):  # the disk is full, and devices must still be answered
            change_sharing(
                self._server,
                lambda it: replace(it, addresses=addresses, unreached=unreached, trouble=trouble),
            )


def main(home: Path, scratch: Path) -> None:
    for name in ("SIGINT", "SIGHUP"):  # the terminal sends these to our parent too, which ends us
        signal.signal(getattr(signal, name, signal.SIGINT), signal.SIG_IGN)
    # On Windows, no library can load while standard input itself is being read.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    try:
        shared = SharedSite(home, scratch)
    except ClassroomError as error:
        why = str(error)
        return change_sharing(
            Store(FolderBackend(scratch)),
            lambda it: replace(it, wanted=False, leaders={}, trouble=why),
        )

    def wait() -> None:
        os.read(lifeline, 1)
        shared.serving.shutdown()

    threading.Thread(target=wait, daemon=True).start()
    with shared.serving:
        shared.serving.serve_forever(shared.report)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
