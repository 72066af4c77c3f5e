"""What a lesson's screens are made from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import call

from classroom.exercises.course import Lesson
from classroom.rules.game import Game
from classroom.school.classlists.classes import class_prefix
from classroom.store.store import Store
from classroom.store.tab_state import TabState
from classroom.widgets.elements import Widget
from classroom.widgets.panel import Panel


@dataclass(frozen=True)
class Stage:
    store: Store
    lesson: Lesson
    game: Game
    class_title: str
    class_menu: Widget  # the lesson's own, which a screen may show as well
    window: TabState
    screen: str
    soon: Callable[[Callable[[], object]], object] = call  # for slow drawing

    @property
    def place(self) -> str:
        """Where this class keeps what it does in this lesson."""
        return class_prefix(self.class_title) + self.lesson.name

    @property
    def notes(self) -> TabState:
        """What this screen has on show, for this class and game."""
        return self.window.within(self.place, self.game.source.digest, self.screen)


Screen = Callable[[Stage], Panel]
Screens = Mapping[str, Screen]
