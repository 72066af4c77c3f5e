"""Read a PDF back, as a teacher would."""

import io
import re
from pathlib import Path

from pypdf import PdfReader


def reader(pdf):
    return PdfReader(pdf if isinstance(pdf, Path) else io.BytesIO(pdf))


def squeezed(words):
    """Without spaces, since a line may break anywhere."""
    return re.sub(r"[\s\u200e]", "", words)


def pages(pdf):
    return [squeezed(page.extract_text()) for page in reader(pdf).pages]


def words(pdf):
    return "".join(pages(pdf))


def size(pdf):
    """The one size of all its pages, in points, short side first."""
    boxes = [page.mediabox for page in reader(pdf).pages]
    (only,) = {tuple(sorted((round(box.width), round(box.height)))) for box in boxes}
    return only


def placed(page):
    """Each piece of text, with its distance from the left and the bottom, and its size."""
    found = []

    def note(text, cm, tm, _font, points):
        if text.strip():
            x, y = (tm[4] * cm[i] + tm[5] * cm[2 + i] + cm[4 + i] for i in (0, 1))
            found.append((text.strip(), x, y, abs(points * tm[0] * cm[0])))

    page.extract_text(visitor_text=note)
    return found


def tags(pdf):
    """Every element of the structure that a screen reader follows."""
    waiting = [reader(pdf).root_object["/StructTreeRoot"]]
    while waiting:
        node = waiting.pop().get_object()
        if isinstance(node, list):
            waiting += node
        elif isinstance(node, dict):
            waiting += [node["/K"]] if "/K" in node else []
            if "/S" in node:
                yield node
