"""A store's backend in a web page's storage, which all of a pupil's tabs share.

Python runs in a worker, and cannot wait for the page. So it works on a copy, and offers each new
text along with the text that it replaces. If another tab got in first, the page refuses, and the
changes are applied again to what that tab stored. `storage.js` is the other side.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from classroom.common.errors import ClassroomError
from classroom.store.store import Rewrite
from classroom.store.text import plain_lines


class PageBackend:
    def __init__(
        self,
        stored: Mapping[str, str],
        send: Callable[[dict[str, str]], object],
        fixed: Mapping[str, str],
    ) -> None:
        """`fixed` holds the site's own files, which hide any that are stored by the same name."""
        self._send, self._fixed = send, {name: _bytes(text) for name, text in fixed.items()}
        self._stored = {name: _bytes(text) for name, text in stored.items()}
        self._copy = dict(self._stored)
        self._waiting: dict[str, list[Rewrite]] = {}  # changes that the page has not yet taken
        self._offered: dict[str, int] = {}  # how many of those it is looking at

    def names(self, folder: str) -> list[str]:
        return list(self.stamp(folder))

    def stamp(self, folder: str) -> dict[str, bytes]:
        steps = ((name.rpartition("/"), data) for name, data in (self._copy | self._fixed).items())
        return {name: data for (inside, _, name), data in steps if data and inside == folder}

    def read(self, name: str) -> bytes | None:
        return self._fixed.get(name) or self._copy.get(name)

    def decode(self, data: bytes) -> str:
        try:
            return plain_lines(data.decode(json.detect_encoding(data)))
        except UnicodeError:
            raise ClassroomError("Save that file again, with its encoding set to UTF-8.") from None

    def rewrite(self, name: str, change: Rewrite) -> None:
        before = self.read(name)
        if (after := change(before)) == before:
            return
        if name in self._fixed:
            raise ClassroomError("That name belongs to this site's own rules. Choose another.")
        self._copy[name] = after
        self._waiting.setdefault(name, []).append(change)
        self._offer(name)

    def hear(self, message: Mapping[str, Any]) -> None:
        """Take in the page's text for a file: news from another tab, or the answer to an offer."""
        name, answer = message["name"], message.get("answer")
        if name in self._offered and not answer:
            return  # the answer will bring this news, or later news
        offered = self._offered.pop(name, 0)
        waiting = self._waiting.pop(name, [])[offered if answer == "taken" else 0 :]
        data = self._stored[name] = _bytes(message["text"])
        for change in waiting:
            with suppress(ClassroomError):  # it no longer fits, and the screen will show why
                data = change(data)
        self._copy[name] = data
        if data != self._stored[name]:
            self._waiting[name] = waiting
            self._offer(name)

    def _offer(self, name: str) -> None:
        if name not in self._offered:
            self._offered[name] = len(self._waiting[name])
            was, text = _text(self._stored.get(name)), _text(self._copy[name])
            self._send({"name": name, "was": was, "text": text})


# Between Python and the page, empty text is a file that is not there.
def _bytes(text: str) -> bytes | None:
    return text.encode(errors="surrogatepass") or None


def _text(data: bytes | None) -> str:
    return (data or b"").decode(errors="surrogatepass")
