"""The room on the teacher's computer: her folder, our course, and the window that she has open."""

import os
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from urllib.parse import parse_qsl

from classroom.exercises.course import Lesson
from classroom.lessons import COURSE
from classroom.pictures.stills import Still
from classroom.room import Room, Window
from classroom.rules.game import Game
from classroom.store import files
from classroom.store.folder import FolderHome
from classroom.store.notes import Notes
from classroom.store.store import Store

SCRATCH_VARIABLE = "CLASSROOM_SCRATCH"  # a folder that lasts as long as our server
KERNEL_VARIABLE = "CLASSROOM_KERNEL"


def teachers_room() -> Room:
    return _room_in(files.home().absolute())


@cache  # so that what one cell saves is announced to the panels of the others
def _room_in(folder: Path) -> Room:
    return Room(Store(FolderHome(folder)), COURSE, window=_window(), stills=_stills)


def _stills(lesson: Lesson, game: Game, code: str) -> Callable[[str], Sequence[Still]]:
    from classroom.lessons.projector import SCREENS
    from classroom.widgets.lesson import stills_of

    return partial(stills_of, lesson, SCREENS[lesson.name], game, code)


def _window() -> Window:
    """A window is named after its first kernel. A reload gets a new one, and asks by that name."""
    if not (scratch := os.environ.get(SCRATCH_VARIABLE)):
        return Window()
    link = dict(parse_qsl(os.environ.get("QUERY_STRING", ""), keep_blank_values=True))
    server = Store(FolderHome(Path(scratch)))
    name = files.safe_name(link.get("window") or os.environ.get(KERNEL_VARIABLE, ""))
    return Window(Notes(server, name), link.get("class"), server, "QUERY_STRING" in os.environ)
