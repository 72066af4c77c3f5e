"""What the view of a screen needs, besides the screen itself."""

from dataclasses import dataclass

from classroom.store.store import Store
from classroom.store.tab_state import TabState
from classroom.widgets.elements import Widget


@dataclass(frozen=True)
class ScreenContext:
    store: Store
    class_title: str
    class_menu: Widget  # the lesson's own, which a screen may show as well
    place: str  # the name under which this class saves what it does in this lesson
    tab: TabState  # what this screen has on show
    lesson_tab: TabState  # what the lesson's screens share
