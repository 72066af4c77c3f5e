"""Runs in the pupil's browser, before the worksheet's own cells. pages/work.js calls `begin`."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import comm

import classroom
from classroom import course, files
from classroom.site.links import LINK_MAKER, SCOREBOARD, Choices


class Storage:
    """Python in a browser forgets its files, so the page keeps a copy of each one that is saved."""

    def __init__(self) -> None:
        self._known = _read_all()
        self._page = comm.create_comm(target_name="dice-classroom-storage")
        self._page.on_msg(lambda message: self._saved_in_another_tab(message["content"]["data"]))

    def send_changes(self) -> None:
        """A file that has gone is sent as None."""
        before, now = self._known, _read_all()
        self._known = now
        names = (name for name in before | now if now.get(name) != before.get(name))
        self._page.send({name: now.get(name) for name in names})

    def _saved_in_another_tab(self, stored: dict[str, str]) -> None:
        _write(stored)
        self._known |= stored


def begin(request: str) -> None:
    """Bring back saved work, and make the notebook's calls follow the teacher's link."""
    page = json.loads(request)
    os.environ[files.HOME_VARIABLE] = str(Path.home() / "classroom")
    rules = {f"rules/{name}.toml": text for name, text in page["rules"].items()}
    _write(rules)
    if page["sheet"] == LINK_MAKER:  # it must not offer rules that are in this browser only
        return
    _write(page["stored"] | rules)
    _after_each_save(Storage())
    choices = Choices.read(page["query"])
    if page["sheet"] == SCOREBOARD:
        _fix("scoreboard", game=choices.load_game())
    else:
        usual = course.find_topic(page["sheet"]).game
        # A code promises the printed sheet's questions, so it fixes the game as well.
        game = choices.load_game(usual) or (choices.code and usual)
        _fix("worksheet", game=game, level=choices.level, code=choices.code)


def keep_nulls(shell: Any, null: object) -> None:
    """Pyodide drops None from a widget's messages, so what was once hidden would stay hidden."""
    send = shell.send_comm

    def with_nulls(value: object) -> object:
        if isinstance(value, dict):
            return {key: with_nulls(inner) for key, inner in value.items()}
        return null if value is None else value

    shell.send_comm = lambda kind, content, *rest: send(kind, with_nulls(content), *rest)


def _fix(widget: str, **settings: object) -> None:
    make = getattr(classroom, widget)
    fixed = {name: value for name, value in settings.items() if value}
    setattr(classroom, widget, lambda *names, **given: make(*names, **given | fixed))


def _after_each_save(storage: Storage) -> None:
    save = files.save

    def save_and_send(path: Path, data: bytes, *, replace: bool = False) -> None:
        save(path, data, replace=replace)
        storage.send_changes()

    files.save = save_and_send


def _read_all() -> dict[str, str]:
    return {
        path.relative_to(files.home()).as_posix(): path.read_text("utf-8", errors="replace")
        for folder in ("saved", "rules")
        for path in (files.home() / folder).rglob("*")
        if path.is_file()
    }


def _write(texts: Mapping[str, str]) -> None:
    for name, text in texts.items():
        (files.home() / name).parent.mkdir(parents=True, exist_ok=True)
        (files.home() / name).write_text(text, "utf-8", errors="replace")
