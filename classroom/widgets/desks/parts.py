"""Pieces that the teacher's desks share."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from html import escape

from classroom.errors import ClassroomError
from classroom.school.classes import CLASSES, load_class, saved_classes
from classroom.school.classlist import ClassList
from classroom.widgets.kit import Panel, Widget, column, highlight, html, row, show
from classroom.widgets.news import CLASSES_CHANGED


def scrolling(markup: str, label: str) -> str:
    """A long table or list, in a box that the keyboard can scroll."""
    traits = f'class="dc-scroll" tabindex="0" role="group" aria-label="{escape(label)}"'
    return f"<div {traits}>{markup}</div>"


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
    """One of the saved classes. `none` offers doing without, under that label."""

    def __init__(self, on_change: Callable[[], object], none: str = "") -> None:
        super().__init__()
        self._on_change, self._none = on_change, [(none, "")] if none else []
        self._menu = self.dropdown("Class", [], on_change)
        self.lay_out(self._menu)
        self.say(" ".join(CLASSES.check()))
        self.choose("")
        CLASSES_CHANGED.listen(self._refresh)

    @property
    def name(self) -> str:
        return str(self._menu.value or "")

    def register(self) -> ClassList | None:
        try:
            return load_class(self.name) if self.name else None
        except ClassroomError as error:  # damaged or deleted since the menu was made
            self.choose("")
            self.clear()
            self.say(str(error))
            return None

    def choose(self, name: str) -> None:
        """That class if there is one, or else the latest saved."""
        names = saved_classes()
        with self.quietly():
            self._menu.options = [*((one, one) for one in sorted(names)), *self._none]
            self.clear()
            if names:
                self._menu.value = name if name in names else names[0]
        show(self._menu, names)

    def clear(self) -> None:
        with self.quietly():
            self._menu.value = "" if self._none else None

    def _refresh(self) -> None:
        self.choose(self.name)
        self.guarded(self._on_change)()
