"""The one value that each way in builds, and passes down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NoReturn

from classroom.exercises.course import Course, Lesson
from classroom.exercises.marking.work import Work, work_kind
from classroom.figures.stills import Still
from classroom.rules.game import Game
from classroom.store.formats import Kind
from classroom.store.store import Store
from classroom.store.tab_state import TabState

# For a lesson, a game and a code: what each of its screens shows, by the screen's name.
Stills = Callable[[Lesson, Game, str], Callable[[str], Sequence[Still]]]


def _no_screens(lesson: Lesson, _game: Game, _code: str) -> NoReturn:
    raise LookupError(f"This room has no screens for {lesson.name}.")


@dataclass(frozen=True)
class Fixed:
    """What a link or a notebook has chosen. The rest is the pupil's to choose."""

    game: Game | None = None
    level: int | None = None
    code: str | None = None
    edition: int | None = None


@dataclass(frozen=True)
class Window:
    """The browser tab that this Python serves."""

    notes: TabState = field(default_factory=TabState)
    class_title: str | None = None  # that its link asked for
    server: Store | None = None  # what our own server shares with its windows, if it is running
    projector: bool = False  # and not JupyterLab


@dataclass(frozen=True)
class AppContext:
    store: Store
    course: Course
    fixed: Fixed = Fixed()
    window: Window = field(default_factory=Window)
    stills: Stills = _no_screens

    @cached_property
    def work(self) -> Kind[Work]:
        return work_kind(self.course)
