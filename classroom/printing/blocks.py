"""Text, tables and pictures as the plain data that the templates read. Text stays text."""

from collections.abc import Iterable, Sequence
from typing import Any

from classroom.figures.figures import EM, Cell, Figure, Picture, Table, runs, text_width
from classroom.figures.theme import FACE, SPARE_FACE

Block = dict[str, Any]
POINTS_PER_UNIT = 12 / EM  # so that a picture's words are the size of the page's
_CELL_MARGINS = 18
_UNTINTED = ".dc-lit{fill:none}"  # a tint turns to mud in a photocopier
TEXT_WIDTH = 470  # in points: what a question has to itself, on the narrower paper


def picture(drawn: Picture, widest: float = TEXT_WIDTH, style: str = _UNTINTED) -> Block:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawn.width:g} {drawn.height:g}" '
        f'font-family="{FACE}, {SPARE_FACE}"><style>{style}</style>'
        f"{drawn.strokes}</svg>"
    )
    width = min(drawn.width * POINTS_PER_UNIT, widest)
    return {"kind": "picture", "svg": svg, "width": width, "alt": drawn.alt}


def figure(shown: Figure, widths: Sequence[float] = (), height: float = 0) -> Block:
    """A figure's block. `widths` share the page between columns, and 0 fits one to its text.

    `height` is a row's, in millimetres, for a table that is filled in by hand.
    """
    if isinstance(shown, Picture):
        return picture(shown)

    def cell(content: Cell) -> object:
        return picture(content, TEXT_WIDTH / 2.5) if isinstance(content, Picture) else runs(content)

    return {
        "kind": "table",
        "caption": shown.caption,
        "header": [runs(words) for words in shown.header],
        "rows": [[cell(content) for content in row] for row in shown.rows],
        "widths": list(widths) or [0] * len(shown.header),
        "height": height,
    }


def width(shown: Cell | Table) -> float:
    """An overestimate of the width in points, if no line is broken."""
    if isinstance(shown, Table):
        return sum(_column_widths(shown))
    return (text_width(shown) if isinstance(shown, str) else shown.width) * POINTS_PER_UNIT


def _column_widths(shown: Table) -> list[float]:
    columns = zip(shown.header, *shown.rows, strict=True)
    return [max(map(width, column)) + _CELL_MARGINS for column in columns]


def chart(tables: Iterable[Table], *, roomy: bool = False) -> Block:
    def widths(one: Table) -> Sequence[float]:
        needed = _column_widths(one)
        if sum(needed[:-1]) > 0.75 * TEXT_WIDTH:  # long names would squeeze the last column out
            return [round(points**0.5) for points in needed]
        return (1.1, 1, 1.3) if roomy else (*[0] * (len(needed) - 1), 1)

    return {"kind": "chart", "roomy": roomy, "tables": [figure(one, widths(one)) for one in tables]}


def paragraph(words: str) -> Block:
    return {"kind": "paragraph", "words": runs(words)}


def heading(words: str) -> Block:
    return {"kind": "heading", "words": words}


def steps(sentences: Iterable[str]) -> Block:
    return {"kind": "steps", "items": [runs(sentence) for sentence in sentences]}


def blanks(*labels: str) -> Block:
    """Lines to write on, side by side."""
    return {"kind": "blanks", "labels": labels}
