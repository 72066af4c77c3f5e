"""Pieces that the teacher's desks share."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from html import escape

from classroom.school.classlists.classes import CLASS, classes
from classroom.school.classlists.register import ClassList
from classroom.store.store import Store
from classroom.widgets.elements import Widget, column, highlight, html, offer, row, show
from classroom.widgets.panel import Panel


def bullets(lines: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f"<ul>{items}</ul>" if items else ""


def only(wanted: Widget, *among: Widget) -> None:
    for widget in among:
        show(widget, widget is wanted)


class Tabs:
    """A row of buttons, each of which shows its own page."""

    def __init__(
        self,
        panel: Panel,
        pages: Mapping[str, Widget],
        on_open: Callable[[str], object] = lambda page: None,
    ) -> None:
        self._pages, self._on_open = pages, on_open
        self.buttons = {label: panel.button(label, partial(self.open, label)) for label in pages}
        self.bar, self.body = row(*self.buttons.values()), column(*pages.values())
        self.open(next(iter(pages)))

    def open(self, wanted: str) -> None:
        only(self._pages[wanted], *self._pages.values())
        for label, button in self.buttons.items():
            highlight(button, label == wanted)
        self._on_open(wanted)


class Confirm:
    """A button that asks first. A double click cannot reach the answer."""

    def __init__(self, panel: Panel, label: str, action: Callable[[], object]) -> None:
        def go_ahead() -> None:
            if self._question.layout.display != "none":
                self.close()
                action()

        self._question = row(
            html("<p>This cannot be undone.</p>"),
            panel.button("Yes, delete it", go_ahead),
            panel.button("No, keep it", self.close),
        )
        self.view = row(panel.button(label, partial(show, self._question, True)), self._question)
        self.close()

    def close(self) -> None:
        show(self._question, False)


class ClassMenu(Panel):
    """One of the saved classes. `none` offers doing without, under that label.

    `on_change` is called for another choice, and when the chosen class changes in any window.
    """

    def __init__(self, store: Store, on_change: Callable[[], object], none: str = "") -> None:
        super().__init__(store)
        self._saved, self._on_change = classes(store), on_change
        self._none = [(none, "")] if none else []
        self._menu = self.dropdown("Class", [], lambda: self._choose_and_report(self.name))
        self.lay_out(self._menu)
        self._titles = self._saved.titles(self.say)
        self.choose(next(iter(self._titles), ""))
        self.follow(CLASS.folder, self._catch_up)

    @property
    def name(self) -> str:
        return str(self._menu.value or "")

    def choose(self, name: str) -> None:
        """Select the class with this name, or no class if there is none."""
        self._titles = self._saved.titles()
        name = name if name in self._titles else ""
        self.register: ClassList | None = self._saved.load(name) if name else None
        options = [*((one, one) for one in sorted(self._titles)), *self._none]
        with self.quietly():
            offer(self._menu, options, name or ("" if self._none else None))
        show(self._menu, self._titles)

    def _catch_up(self) -> None:
        name, titles = self.name, self._saved.titles(self.say)
        if name and name not in titles:
            self.say(f"The class {name} has been deleted.")
        first_ever = titles and not self._titles and self._none
        self._choose_and_report(titles[0] if first_ever else name, always=False)

    def _choose_and_report(self, name: str, *, always: bool = True) -> None:
        before = self.name, self.register
        self.choose(name)
        if always or (self.name, self.register) != before:
            self._on_change()
