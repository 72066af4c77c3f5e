"""A picture with boxes in it: a tree to label, a table to complete or a graph to plot."""

from collections.abc import Callable, Sequence
from functools import partial

from classroom.exercises.marking.reading import readings
from classroom.figures.figures import EM, Picture, Scale
from classroom.figures.graphs import with_points
from classroom.odds.distribution import decimal
from classroom.widgets.elements import Widget, column, html, layout_of, row
from classroom.widgets.panel import Panel


class FillIn:
    """Lays text boxes over a picture's blanks, at any size, with their hints underneath."""

    def __init__(
        self,
        panel: Panel,
        picture: Picture,
        boxes: Sequence[Widget],
        hints: Sequence[Widget],
        type_in: Callable[[int, str], object],
    ) -> None:
        self._type_in = type_in
        self._panel, self._picture, self._drawn = panel, picture, html(picture.svg)
        self._boxes, scale = boxes[: len(picture.blanks)], picture.scale
        answers = [
            column(self._over(box, *middle, *picture.blank_size), hint, css="answer")
            for middle, box, hint in zip(picture.blanks, boxes, hints, strict=False)
        ]
        taps = [self._taps(scale, place) for place in scale.places] if scale else []
        self.view = row(self._drawn, *taps, *answers, css="to-fill-in")
        layout_of(self.view).width = f"{1.1 * picture.width / EM:.1f}em"

    def refresh(self) -> None:
        typed = (readings(box.value) for box in self._boxes)
        values = {place: found[0].value for place, found in enumerate(typed) if found}
        self._drawn.value = with_points(self._picture, values).svg

    def _taps(self, scale: Scale, place: int) -> Widget:
        """A column of buttons over the graph, each of which types its value in the box below."""
        values = map(decimal, reversed(scale.levels))
        taps = [self._panel.button(it, partial(self._tap, place, it)) for it in values]
        for tap in taps:
            tap.tabbable = False
        x, y = self._picture.blanks[place][0], scale.height(scale.levels[-1] / 2)
        size = self._picture.blank_size[0], scale.step * len(taps)
        return self._over(column(*taps, css="taps"), x, y, *size)

    def _tap(self, place: int, value: str) -> None:
        if not self._boxes[place].disabled:
            self._type_in(place, value)

    def _over(self, widget: Widget, x: float, y: float, width: float, height: float) -> Widget:
        edges = {"left": x - width / 2, "top": y - height / 2, "width": width, "height": height}
        for edge, units in edges.items():
            setattr(layout_of(widget), edge, f"{100 * units / self._picture.width:.2f}cqw")
        return widget
