"""A plot that is quick to draw again: its axes are drawn once, and only its data each time."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from io import BytesIO, StringIO
from typing import Any, Protocol, TypeVar
from warnings import catch_warnings

import matplotlib as mpl
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from PIL import Image

from classroom.figures.fonts import font_folder
from classroom.figures.stills import Plotted
from classroom.figures.theme import COLOURS, FACE, SPARE_FACE

INK, FAINT, BARS, EXACT, BAND, LINE, GRID = (
    COLOURS[name] for name in ("ink", "faint", "bars", "second", "lit", "main", "rule")
)
TYPE_SIZE = 16  # points, which is 22 pixels: the projector may shrink a plot by a tenth
_STYLE: Any = {
    "font.family": [FACE, SPARE_FACE],
    "font.size": TYPE_SIZE,
    "text.parse_math": False,  # a pair called $x$ is not a formula
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), INK),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "legend.frameon": False,
    "legend.borderaxespad": 0.1,
    "legend.columnspacing": 1,
    "legend.handletextpad": 0.4,
}
for _file in font_folder().iterdir():
    fontManager.addfont(_file)


@dataclass(frozen=True)
class Plot:
    jpeg: bytes
    width: int
    height: int
    alt: str


T = TypeVar("T", covariant=True)
Frame = Callable[[Axes], object]
Data = Callable[[Axes], Iterable[Artist]]


class Surface(Protocol[T]):
    def draw(self, key: Hashable, frame: Frame, data: Data, alt: str) -> T: ...


class Canvas:
    def __init__(self, width: int = 1140, height: int = 390) -> None:
        self._size = width, height
        self._figure = Figure((width / 100, height / 100), dpi=100)
        self._canvas: Any = FigureCanvasAgg(self._figure)
        self._key: Hashable = object()

    def draw(self, key: Hashable, frame: Frame, data: Data, alt: str) -> Plot:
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
        pixels.save(jpeg, "jpeg", quality=80)
        return Plot(jpeg.getvalue(), *self._size, alt)

    def _draw_frame(self, frame: Frame) -> None:
        self._figure.clear()
        self._axes = _framed(self._figure, frame)
        self._canvas.draw()
        self._frame = self._canvas.copy_from_bbox(self._figure.bbox)


@dataclass(frozen=True)
class Sketch:
    """A plot in strokes, for a slide: it is drawn once, and stays sharp at any size."""

    width: int = 1140
    height: int = 390

    def draw(self, key: Hashable, frame: Frame, data: Data, alt: str) -> Plotted:
        figure, svg = Figure((self.width / 100, self.height / 100), dpi=100), StringIO()
        as_text: Any = {"svg.fonttype": "none", "svg.hashsalt": "slides"}
        with mpl.rc_context(_STYLE | as_text), catch_warnings(action="ignore"):
            list(data(_framed(figure, frame)))
            figure.savefig(svg, format="svg", transparent=True, metadata={"Date": None})
        strokes = svg.getvalue().partition("</metadata>")[2].rpartition("</svg>")[0]
        width, height = figure.get_size_inches() * 72  # matplotlib draws in points
        return Plotted(
            f'<g xmlns:xlink="http://www.w3.org/1999/xlink">{strokes}</g>',
            float(width),
            float(height),
            alt,
        )


def _framed(figure: Figure, frame: Frame) -> Axes:
    width, height = figure.bbox.size
    axes = figure.add_axes((102 / width, 71 / height, 1 - 134 / width, 1 - 119 / height))
    frame(axes)
    axes.set_autoscale_on(False)
    return axes


def key_above(axes: Axes, handles: list[Artist]) -> None:
    axes.legend(
        handles=handles, loc="lower right", bbox_to_anchor=(1, 1.02), ncols=4, handlelength=1.4
    )
