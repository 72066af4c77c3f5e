"""Our drawings as PNG files, which every version of Word and PowerPoint shows alike."""

from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from classroom.printing.blocks import Block
from classroom.printing.typeset import rasterize

_AT_ONCE = 100  # pictures, to bound the memory that a class's own questions take


class Png(NamedTuple):
    data: bytes
    height: float  # as a multiple of its width


def draw(
    pictures: Iterable[Block], ppi: float, title: str
) -> tuple[dict[str, Png], frozenset[str]]:
    """Return a PNG for each SVG, at the largest width asked for, and any letters with no font."""
    widest = {it["svg"]: it for it in sorted(pictures, key=lambda it: it["width"])}
    waiting, drawn, undrawn = [*widest.values()], dict[str, Png](), frozenset[str]()
    for start in range(0, len(waiting), _AT_ONCE):
        some = waiting[start : start + _AT_ONCE]
        pngs, letters = rasterize(some, ppi, title)
        drawn |= {it["svg"]: _packed(png) for it, png in zip(some, pngs, strict=True)}
        undrawn |= letters
    return drawn, undrawn


def _packed(png: bytes) -> Png:
    """Give a picture a palette, which makes its file much smaller."""
    image = Image.open(BytesIO(png)).quantize(method=Image.Quantize.FASTOCTREE)
    image.save(data := BytesIO(), "png")
    return Png(data.getvalue(), image.height / image.width)
