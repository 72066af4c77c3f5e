"""The one value that each way in builds, and passes down."""

from dataclasses import dataclass
from functools import cached_property

from classroom.exercises.course import Course
from classroom.exercises.work import Work, work_kind
from classroom.rules.game import Game
from classroom.store.formats import Kind
from classroom.store.store import Store


@dataclass(frozen=True)
class Fixed:
    """What a link or a notebook has chosen. The rest is the pupil's to choose."""

    game: Game | None = None
    level: int | None = None
    code: str | None = None
    edition: int | None = None


@dataclass(frozen=True)
class Room:
    store: Store
    course: Course
    fixed: Fixed = Fixed()

    @cached_property
    def work(self) -> Kind[Work]:
        return work_kind(self.course)
