"""Panels that follow their window's class, and the menu that chooses it."""

from collections.abc import Callable
from html import escape
from typing import Any

from classroom.exercises.context import AppContext
from classroom.school.chosen_class import TITLE_FOLDERS, ChosenClass, class_titles
from classroom.school.classlists.classes import classes, saved_classes
from classroom.school.classlists.register import ClassList
from classroom.widgets.elements import column, html, offer, row, show, styled
from classroom.widgets.panel import Panel
from classroom.widgets.slots import Slot


class ClassPanel(Panel):
    """A panel with its window's class. `register` is None unless the class has a saved list."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.store)
        self.context, self.chosen = context, ChosenClass(context)
        self.title, self.register = self._read_class()

    def follow_class(
        self, draw: Callable[[], object], on_switch: Callable[[], object] = lambda: None
    ) -> None:
        """Call `draw` now, when the class is another, and when its list changes in any window.

        For another class, `on_switch` is called first.
        """
        self._draw_class, self._on_switch = draw, on_switch
        self.attempt(draw)
        self.redraw_on_tab(self.chosen.tab, lambda: self.attempt(self.catch_up))
        for folder in TITLE_FOLDERS:
            self.follow(folder, self.catch_up)

    def catch_up(self) -> None:
        if (now := self._read_class()) != (self.title, self.register):
            before, (self.title, self.register) = self.title, now
            if self.title != before:
                self._on_switch()
            self._draw_class()

    def _read_class(self) -> tuple[str, ClassList | None]:
        title = self.chosen.title
        return title, saved_classes(self.context.store).get(title)


def class_marker(title: str) -> str:
    """Hidden markup, from which the page's own links take the window's class."""
    return f'<span hidden data-class="{escape(title)}"></span>'


class ClassMenu(ClassPanel):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._menu = self.dropdown("Class", [], lambda: self.chosen.choose(self._menu.value))
        self._marker = html(css="blanks")
        self.lay_out(row(styled(self._menu, "class-menu"), self._marker))
        self.follow_class(self._draw)
        for folder in TITLE_FOLDERS:
            self.follow(folder, self._draw)

    def _draw(self) -> None:
        classes(self.context.store).titles(self.say)  # which reports a damaged one
        titles = class_titles(self.context.store)
        offer(self._menu, [*((it, it) for it in titles), ("No class", "")], self.chosen.title)
        self._marker.value = class_marker(self.chosen.title)
        show(self._menu, titles)


class ForEachClass(ClassPanel):
    """Holds a desk that is for one class, and makes it again for another."""

    desk: Any

    def __init__(self, context: AppContext, make: Callable[[str], Panel]) -> None:
        def made() -> list[Any]:
            self.desk = make(self.title)
            return [self.desk.view]

        super().__init__(context)
        slot = Slot(column())
        self.lay_out(slot.view)
        self.follow_class(lambda: slot.fill(made, unless_same=(self.title, bool(self.register))))
