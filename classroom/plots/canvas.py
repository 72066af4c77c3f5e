"""A plot that is quick to draw again: its axes are drawn once, and only its data each time."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from warnings import catch_warnings

import matplotlib as mpl
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

INK, FAINT, BARS, EXACT, BAND = "#16202b", "#4d5b69", "#8fc1e3", "#a84a00", "#ffe9a3"
LINE, TYPE_SIZE = "#0b5c8a", 15
_STYLE: Any = {
    "font.size": TYPE_SIZE,
    "text.parse_math": False,  # a pair called $x$ is not a formula
    "text.color": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "legend.frameon": False,
    "legend.borderaxespad": 0.1,
}


@dataclass(frozen=True)
class Plot:
    jpeg: bytes
    width: int
    height: int
    alt: str


class Canvas:
    def __init__(self, width: int = 1120, height: int = 380) -> None:
        self._size = width, height
        self._figure = Figure((width / 100, height / 100), dpi=100)
        self._canvas: Any = FigureCanvasAgg(self._figure)
        self._key: Hashable = object()

    def draw(
        self,
        key: Hashable,
        frame: Callable[[Axes], object],
        data: Callable[[Axes], Iterable[Artist]],
        alt: str,
    ) -> Plot:
        """`frame` is called only when `key` has changed. Users' text belongs in the frame."""
        if key != self._key:
            # A name in a script that the font lacks would print a warning under the plot.
            with mpl.rc_context(_STYLE), catch_warnings(action="ignore"):
                self._draw_frame(frame)
            self._key = key
        self._canvas.restore_region(self._frame)
        for artist in data(self._axes):
            self._axes.draw_artist(artist)
            artist.remove()
        jpeg = BytesIO()  # packing a PNG would take longer than drawing the plot
        pixels = Image.frombuffer("RGBX", self._size, self._canvas.buffer_rgba())
        pixels.save(jpeg, "jpeg", quality=88)
        return Plot(jpeg.getvalue(), *self._size, alt)

    def _draw_frame(self, frame: Callable[[Axes], object]) -> None:
        width, height = self._size
        self._figure.clear()
        self._axes = self._figure.add_axes(
            (100 / width, 68 / height, 1 - 135 / width, 1 - 112 / height)
        )
        frame(self._axes)
        self._axes.set_autoscale_on(False)
        self._canvas.draw()
        self._frame = self._canvas.copy_from_bbox(self._figure.bbox)


def key_above(axes: Axes, handles: list[Artist]) -> None:
    axes.legend(
        handles=handles, loc="lower right", bbox_to_anchor=(1, 1.02), ncols=4, handlelength=1.4
    )
