"""Plots as images in a page."""

from base64 import b64encode
from functools import cached_property
from html import escape

from classroom.figures import plots
from classroom.figures.figures import Plot


class PlotImage:
    """One place for a plot, which keeps its axes from one drawing to the next."""

    def __init__(self, width: int = 1140, height: int = 390) -> None:
        self._size = width, height

    @cached_property
    def _canvas(self) -> "plots.canvas.Canvas":
        return plots.canvas.Canvas(*self._size)

    def markup(self, plot: Plot) -> str:
        size = 'width="{}" height="{}"'.format(*self._size)
        address = "data:image/jpeg;base64," + b64encode(self._canvas.jpeg(plot)).decode()
        image = f'<img {size} decoding="sync" alt="{escape(plot.alt)}" src="{address}">'
        return f'<div class="dc-plot">{image}</div>'
