"""The room on the teacher's computer: her folder, our course, and the window that she has open."""

import os
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from urllib.parse import parse_qsl

from classroom.exercises.context import AppContext, Window
from classroom.exercises.course import Lesson
from classroom.figures.stills import Still
from classroom.lessons import COURSE
from classroom.rules.game import Game
from classroom.store import files
from classroom.store.folder import FolderBackend
from classroom.store.store import Store
from classroom.store.tab_state import TabState

SCRATCH_VARIABLE = "CLASSROOM_SCRATCH"  # a folder that lasts as long as our server
KERNEL_VARIABLE = "CLASSROOM_KERNEL"


def teacher_context() -> AppContext:
    return _context_in(files.home().absolute())


@cache  # so that what one cell saves is announced to the panels of the others
def _context_in(folder: Path) -> AppContext:
    return AppContext(Store(FolderBackend(folder)), COURSE, window=_window(), stills=_stills)


def _stills(lesson: Lesson, game: Game, code: str) -> Callable[[str], Sequence[Still]]:
    from classroom.lessons.projector import SCREENS
    from classroom.widgets.lesson import stills_of

    return partial(stills_of, lesson, SCREENS[lesson.name], game, code)


def _window() -> Window:
    """A window is named after its first kernel. A reload gets a new one, and asks by that name."""
    if not (scratch := os.environ.get(SCRATCH_VARIABLE)):
        return Window()
    link = dict(parse_qsl(os.environ.get("QUERY_STRING", ""), keep_blank_values=True))
    server = Store(FolderBackend(Path(scratch)))
    name = files.safe_name(link.get("window") or os.environ.get(KERNEL_VARIABLE, ""))
    return Window(TabState(server, name), link.get("class"), server, "QUERY_STRING" in os.environ)
