"""An activity's buttons and menus."""

from collections.abc import Callable, Sequence
from functools import partial

from classroom.figures.figures import Picture
from classroom.figures.markup import prose
from classroom.script.screens import Button, Control, Menu, Move
from classroom.widgets.elements import Widget, highlight, html, offer, row, set_class
from classroom.widgets.panel import Panel
from classroom.widgets.slots import Slot


class Controls:
    """Rows of controls. They are changed in place, so that the keyboard's focus stays put.

    `arrange` is given the rows when they are made, and gives what the box is to hold.
    """

    def __init__(
        self,
        panel: Panel,
        on_move: Callable[[Move], object],
        arrange: Callable[[list[list[Widget]]], Sequence[Widget]],
    ) -> None:
        self._panel, self._on_move, self._arrange = panel, on_move, arrange
        self._slot = Slot(row(css="controls"))
        self._controls: list[Control] = []
        self._widgets: list[Widget] = []
        self.view = self._slot.view

    def draw(self, rows: Sequence[Sequence[Control]], *, revealed: bool) -> None:
        rows = [it for it in rows if it]
        self._controls = [control for it in rows for control in it]
        shape = [[type(control) for control in it] for it in rows]
        self._slot.fill(partial(self._make, rows), unless_same=shape)
        for widget, control in zip(self._widgets, self._controls, strict=True):
            if isinstance(control, Button):
                with widget.hold_sync():
                    widget.description = control.label
                    widget.disabled = not control.enabled or (revealed and control.until_reveal)
                    set_class(widget, "again", control.repeats)
                    highlight(widget, control.chosen)
            elif isinstance(control, Menu):
                options = ((label, at) for at, label in enumerate(control.options))
                offer(widget, options, control.chosen)
            else:
                widget.value = control.svg if isinstance(control, Picture) else prose(control)

    def _make(self, rows: Sequence[Sequence[Control]]) -> Sequence[Widget]:
        self._widgets = [*map(self._widget, self._controls)]
        widgets = iter(self._widgets)
        return self._arrange([[next(widgets) for _ in it] for it in rows])

    def _widget(self, control: Control) -> Widget:
        if isinstance(control, Button):
            css = "main" if control.main else "tab"
            widget = self._panel.button(control.label, lambda: self._use(widget), css)
        elif isinstance(control, Menu):
            widget = self._panel.dropdown(control.label, [], lambda: self._use(widget))
        else:
            widget = html()
        return widget

    def _use(self, widget: Widget) -> None:
        """A press can arrive just after its button was switched off or replaced. It is dropped."""
        if widget not in self._widgets or widget.disabled:
            return
        control = self._controls[self._widgets.index(widget)]
        if isinstance(control, Menu):
            self._on_move(Move(control.label, widget.value))
        elif isinstance(control, Button):
            self._on_move(control.move)
