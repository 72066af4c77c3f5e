"""What the view of a screen needs, besides the screen itself."""

from collections.abc import Callable
from dataclasses import dataclass

from classroom.school.live.leading import LiveClass
from classroom.school.live.session import Task
from classroom.store.store import Store
from classroom.store.tab_state import TabState
from classroom.widgets.elements import Widget


@dataclass
class LiveScreen:
    """One screen's part in a live class. Its view says what devices are to do while it shows."""

    live: LiveClass
    on_change: Callable[[], object]
    is_on_show: Callable[[], bool]
    task: Task | None = None
    revealed: bool = False

    def offer(self, task: Task, *, revealed: bool = False) -> None:
        if (task, revealed) != (self.task, self.revealed):
            self.task, self.revealed = task, revealed
            self.on_change()


@dataclass(frozen=True)
class ScreenContext:
    store: Store
    class_title: str
    class_menu: Widget  # the lesson's own, which a screen may show as well
    place: str  # the name under which this class saves what it does in this lesson
    tab: TabState  # what this screen has on show
    lesson_tab: TabState  # what the lesson's screens share
    live: LiveScreen | None = None
