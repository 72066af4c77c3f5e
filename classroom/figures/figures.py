"""What a figure is, and the few strokes of SVG that all of them are drawn with.

Pictures are black and white as they stand. On screen, the style sheet colours them by class.
"""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from typing import Any, NamedTuple

from classroom.figures.theme import FACE

EM = 16  # drawing units to the height of ordinary text
BLANK_WIDTH, BLANK_HEIGHT = 56, 38  # room for a fraction
# A whole number (a longer one stays in line), or some algebra in n or x.
_TERM = r"\d{0,3}[nx](?![a-z])|\d{1,12}|\((?=[^()]*[nx])[\dnx²+− ]{1,20}\)"
_FRACTION = re.compile(rf"(?<![\w/.])({_TERM})/({_TERM})(?![\d/])")


class Scale(NamedTuple):
    """A graph's upright axis. What is written in some of its blanks is plotted above them."""

    places: tuple[int, ...]  # among the blanks
    levels: tuple[Fraction, ...]  # its grid lines, from 0
    zero: float
    step: float  # from one grid line to the next

    def height(self, value: Fraction) -> float:
        return self.zero - self.step * float(value / self.levels[1])


@dataclass(frozen=True)
class Picture:
    strokes: str
    width: float
    height: float
    alt: str
    blanks: tuple[tuple[float, float], ...] = ()  # the middle of each box that a pupil fills in
    blank_size: tuple[float, float] = BLANK_WIDTH, BLANK_HEIGHT
    scale: Scale | None = None

    @property
    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(self.alt)}" '
            f'viewBox="0 0 {self.width:g} {self.height:g}" font-family="{FACE}, sans-serif" '
            f'style="width:{self.width / EM:.2f}em">{self.strokes}</svg>'
        )


@dataclass(frozen=True)
class Plot:
    """How to draw a plot on matplotlib's axes. A screen makes it an image, and a slide SVG."""

    key: Hashable  # plots with the same key have the same frame
    frame: Callable[[Any], object]  # draws the axes, and any text of the user's
    data: Callable[[Any], Iterable[Any]]  # draws the results, and gives what it drew
    alt: str


Cell = str | Picture


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    caption: str = ""


Figure = Picture | Table


def table(header: Iterable[object], rows: Iterable[Iterable[object]], caption: str = "") -> Table:
    cells = (tuple(c if isinstance(c, Picture) else str(c) for c in row) for row in rows)
    return Table(tuple(map(str, header)), tuple(cells), caption)


def runs(words: str) -> list[str | tuple[str, str]]:
    """Text with its fractions picked out, for stacking.

    >>> runs("Add 2/36 and 1.")
    ['Add ', ('2', '36'), ' and 1.']
    """
    pieces = _FRACTION.split(words)
    found: list[str | tuple[str, str]] = [pieces[0]]
    for place in range(1, len(pieces), 3):
        found += [(pieces[place], pieces[place + 1]), pieces[place + 2]]
    return [run for run in found if run]


def text(
    x: float, y: float, words: object, *, size: int = EM, anchor: str = "middle", bold: bool = False
) -> str:
    """SVG text, centred vertically on y."""
    weight = ' font-weight="bold"' if bold else ""
    return (
        f'<text x="{x:g}" y="{y + 0.35 * size:g}" font-size="{size}" text-anchor="{anchor}" '
        f'fill="currentColor"{weight}>{escape(str(words))}</text>'
    )


def text_width(words: str) -> float:
    """An overestimate of the text's width, as the font is not known until it is shown."""
    return 0.6 * EM * len(words)


def stacked(x: float, y: float, top: object, bottom: object) -> str:
    half = max(text_width(str(top)), text_width(str(bottom))) / 2 + 1
    return text(x, y - 9, top) + line(x - half, y, x + half, y) + text(x, y + 9, bottom)


def line(x1: float, y1: float, x2: float, y2: float, width: float = 1.2) -> str:
    return (
        f'<path d="M{x1:g} {y1:g}L{x2:g} {y2:g}" stroke="currentColor" stroke-width="{width:g}"/>'
    )


def box(x: float, y: float, width: float, height: float, *, lit: bool = False) -> str:
    """An SVG rectangle. If it is `lit`, it has a heavy border as well as a tint."""
    css = 'class="dc-lit" fill="#ddd" stroke-width="2.5"' if lit else 'fill="none"'
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="4" '
        f'stroke="currentColor" {css}/>'
    )


def blank(x: float, y: float, letter: str, size: tuple[float, float] = Picture.blank_size) -> str:
    """An answer box centred on (x, y), with its letter to the left."""
    left = x - size[0] / 2
    return box(left, y - size[1] / 2, *size) + text(left - 9, y, letter, bold=True)


def side_by_side(left: Picture, right: Picture) -> Picture:
    """Two pictures as one. Only the right-hand picture's answer boxes are kept."""
    height, x = max(left.height, right.height), left.width + 16
    above, below = ((height - one.height) / 2 for one in (left, right))
    strokes = (
        f'<g transform="translate(0 {above:g})">{left.strokes}</g>'
        f'<g transform="translate({x:g} {below:g})">{right.strokes}</g>'
    )
    blanks = tuple((across + x, down + below) for across, down in right.blanks)
    return Picture(
        strokes, x + right.width, height, f"{left.alt} {right.alt}", blanks, right.blank_size
    )


def one_above(top: Picture, bottom: Picture) -> Picture:
    y, width = top.height + 12, max(top.width, bottom.width)
    strokes = f'{top.strokes}<g transform="translate(0 {y:g})">{bottom.strokes}</g>'
    return Picture(strokes, width, y + bottom.height, f"{top.alt} {bottom.alt}")
