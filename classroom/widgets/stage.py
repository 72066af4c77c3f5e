"""What a lesson's screens are made from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import call

from classroom.exercises.course import Lesson
from classroom.rules.game import Game
from classroom.school.classes import class_prefix
from classroom.store.notes import Notes
from classroom.store.store import Store
from classroom.widgets.kit import Panel, Widget


@dataclass(frozen=True)
class Stage:
    store: Store
    lesson: Lesson
    game: Game
    class_title: str
    class_menu: Widget  # the lesson's own, which a screen may show as well
    window: Notes
    screen: str
    soon: Callable[[Callable[[], object]], object] = call  # for slow drawing

    @property
    def place(self) -> str:
        """Where this class keeps what it does in this lesson."""
        return class_prefix(self.class_title) + self.lesson.name

    @property
    def notes(self) -> Notes:
        """What this screen has on show, for this class and game."""
        return self.window.within(self.place, self.game.source.digest, self.screen)


Screen = Callable[[Stage], Panel]
Screens = Mapping[str, Screen]
