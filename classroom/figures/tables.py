"""A table that pupils complete: a sample space, a box score or a league."""

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate
from string import ascii_lowercase

from classroom.figures.figures import Picture, blank, box, line, text, text_width

Square = tuple[int, int]  # a row below the header, and a column after the row's name
_BLANK = 38, 28
_LONGEST_NAME = 14


def table_to_fill(
    header: Sequence[object],
    rows: Iterable[Sequence[object]],
    asked: Sequence[Square] = (),
    lit: Collection[Square] = (),
) -> Picture:
    """A table whose rows start with their names. Each square in `asked` is an answer box."""
    cells = [[*map(_short, row)] for row in (header, *rows)]
    least, tall = (_BLANK[0] + 22, _BLANK[1] + 6) if asked else (34, 28)
    names, *values = (max(map(text_width, column)) + 12 for column in zip(*cells, strict=True))
    edges = list(accumulate([names + 4, *(max(least, it) for it in values)], initial=1.0))
    bottom, strokes, blanks = 1 + tall * len(cells), [], {}
    for down, row in enumerate(cells):
        for across, words in enumerate(row):
            left, right, y = edges[across], edges[across + 1], 1 + tall * (down + 0.5)
            x, square = (left + right) / 2, (down - 1, across - 1)
            if square in lit:
                strokes.append(
                    box(left + 2, y - tall / 2 + 2, right - left - 4, tall - 4, lit=True)
                )
            if square in asked:
                letter = ascii_lowercase[asked.index(square)]
                row[across], blanks[square] = f"box {letter}", (x + 7, y)
                strokes.append(blank(*blanks[square], letter, _BLANK))
            else:
                strokes.append(text(x, y, words, bold=-1 in square or square in lit))
    for down in range(len(cells) + 1):
        strokes.append(
            line(1, 1 + tall * down, edges[-1], 1 + tall * down, 2 if down == 1 else 0.7)
        )
    strokes += [line(x, 1, x, bottom, 2 if n == 1 else 0.7) for n, x in enumerate(edges)]
    alt = "Table. " + "; ".join(f"{name}: {', '.join(rest)}" for name, *rest in cells) + "."
    in_order = tuple(blanks[square] for square in asked)
    return Picture("".join(strokes), edges[-1] + 1, bottom + 1, alt, in_order, _BLANK)


def _short(cell: object) -> str:
    words = str(cell)
    return words if len(words) <= _LONGEST_NAME else f"{words[:8]}…{words[-5:]}"
