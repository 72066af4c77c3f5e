"""The store, the course and the window, which every command and page builds and passes down."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from classroom.exercises.course import Course
from classroom.exercises.marking.work import Work, work_kind
from classroom.rules.game import Game
from classroom.store.formats import Kind
from classroom.store.store import Store
from classroom.store.tab_state import TabState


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

    tab: TabState = field(default_factory=TabState)
    class_title: str | None = None  # the class that its link asked for
    server: Store | None = None  # what our own server shares with its windows, if it is running
    projector: bool = False  # whether it is the projector, rather than JupyterLab
    notebook: Path | None = None  # the one that it is running
    opened: str = ""  # tells apart the JupyterLab windows that share one Python


@dataclass(frozen=True)
class AppContext:
    store: Store
    course: Course
    fixed: Fixed = Fixed()
    window: Window = field(default_factory=Window)
    folder: Path | None = None  # the teacher's, which may hold her own copies of the notebooks

    @cached_property
    def work(self) -> Kind[Work]:
        return work_kind(self.course)
