"""The class that one window is for. Choosing another in a second window does not change it."""

from dataclasses import replace

from classroom.exercises.context import AppContext
from classroom.school.classlists.classes import CLASS, classes
from classroom.school.settings import SETTINGS
from classroom.school.week import live_week
from classroom.store.store import Store

TITLE_FOLDERS = CLASS.folder, SETTINGS.folder  # to watch, for changes to `class_titles`


def class_titles(store: Store) -> list[str]:
    """The saved classes, and those that were only named in a lesson."""
    named = (title for one in store.list(SETTINGS).values() for title in one.named)
    return sorted({it.casefold(): it for it in (*named, *classes(store).titles())}.values())


class ChosenClass:
    """It starts as the class that the window's link asked for, or else the one last chosen.

    If none has ever been chosen, it is the first there is, or without `or_first` it is no class.
    """

    def __init__(self, context: AppContext, *, or_first: bool = True) -> None:
        self._store, asked = context.store, context.window.class_title
        self.tab = context.window.tab.within("class", context.window.opened, asked or "")
        if self.tab.get("title", None) is None:
            self.tab.put("title", self._last_chosen(or_first=or_first) if asked is None else asked)

    @property
    def title(self) -> str:
        """Its title. With no class, or one that has been deleted, it is ""."""
        wanted = self.tab.get("title", "").casefold()
        return next((it for it in class_titles(self._store) if it.casefold() == wanted), "")

    def choose(self, title: str) -> None:
        live_week(self._store).change(lambda week: replace(week, class_title=title))
        self.tab.put("title", title)

    def _last_chosen(self, *, or_first: bool) -> str:
        last, titles = live_week(self._store).value.class_title, class_titles(self._store)
        if last is not None and last in ("", *titles):
            return last
        return titles[0] if titles and or_first else ""
