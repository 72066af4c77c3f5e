"""Two events, as a Venn diagram and as a two-way table of the same four counts."""

from collections.abc import Collection, Sequence
from string import ascii_lowercase

from classroom.figures.figures import Picture, blank, box, text
from classroom.figures.tables import Square, table_to_fill

FIRST_ONLY, BOTH, SECOND_ONLY, NEITHER = REGIONS = range(4)
SQUARES: tuple[Square, ...] = ((0, 1), (0, 0), (1, 0), (1, 1))  # each region's, in the table
_MIDDLES = ((92, 104), (162, 104), (234, 104), (292, 160))
_BLANK = 38, 28
_DEEP, _COLUMN = 7, 36  # outcomes in a column outside the circles, and its width


def region_names(names: Sequence[str]) -> list[str]:
    return [f"{names[0]} only", "Both", f"{names[1]} only", "Neither"]


def venn(
    names: Sequence[str],
    regions: Sequence[object],
    asked: Sequence[int] = (),
    lit: Collection[int] = (),
) -> Picture:
    """A Venn diagram of two events. Each region in `asked` is a lettered answer box."""
    strokes, said = [], [*map(str, regions)]
    for region, (x, y) in enumerate(_MIDDLES):
        if region in asked:
            letter = ascii_lowercase[asked.index(region)]
            said[region] = f"box {letter}"
            strokes.append(blank(x + 4, y, letter, _BLANK))
        else:
            if region in lit:
                strokes.append(box(x - 19, y - 14, *_BLANK, lit=True))
            strokes.append(text(x, y, regions[region], size=18, bold=region in lit))
    blanks = tuple((_MIDDLES[region][0] + 4.0, float(_MIDDLES[region][1])) for region in asked)
    return Picture(
        _frame(names, 324) + "".join(strokes), 324, 186, _alt(names, said), blanks, _BLANK
    )


def set_notation() -> Picture:
    """What the signs mean, to stand beside a diagram."""
    meanings = {"∩": "means ‘and’.", "∪": "means ‘or’.", "A′": "means ‘not A’."}
    # Our font lacks the signs, and on paper they would take the rest of their line with them.
    strokes = (
        text(10, 14 + 28 * row, sign) + text(26, 14 + 28 * row, words, anchor="start")
        for row, (sign, words) in enumerate(meanings.items())
    )
    alt = " ".join(map(" ".join, meanings.items()))
    return Picture("".join(strokes), 150, 84, alt)


def venn_of_outcomes(
    names: Sequence[str], regions: Sequence[Sequence[str]], outside: int
) -> Picture:
    """Up to five short outcomes in each part of a circle, and room for so many `outside`."""
    strokes = [
        text(x, y + 20 * place - 10 * (len(outcomes) - 1), outcome)
        for (x, y), outcomes in zip(_MIDDLES, regions[:NEITHER], strict=False)
        for place, outcome in enumerate(outcomes)
    ]
    strokes += [
        text(300 + _COLUMN * (place // _DEEP), 44 + 20 * (place % _DEEP), outcome)
        for place, outcome in enumerate(regions[NEITHER])
    ]
    width = 290 + _COLUMN * -(-outside // _DEEP)
    alt = _alt(names, [" ".join(outcomes) for outcomes in regions])
    return Picture(_frame(names, width) + "".join(strokes), width, 186, alt)


def two_way(
    names: Sequence[str],
    regions: Sequence[int],
    asked: Sequence[Square] = (),
    lit: Collection[Square] = (),
    opposites: Sequence[str] = (),
) -> Picture:
    """A two-way table: the first event by row, the second by column, and totals at index 2."""
    first, both, second, neither = regions
    not_first, not_second = opposites or [f"Not {name.lower()}" for name in names]
    rows = (
        (names[0], both, first, both + first),
        (not_first, second, neither, second + neither),
        ("Total", both + second, first + neither, sum(regions)),
    )
    return table_to_fill(("", names[1], not_second, "Total"), rows, asked, lit)


def _frame(names: Sequence[str], width: int) -> str:
    circles = "".join(
        f'<circle class="{css}" cx="{x}" cy="104" r="74" fill="none" stroke="currentColor" '
        'stroke-width="2"/>'
        for x, css in ((122, "dc-stroke"), (202, "dc-aim"))
    )
    first = text(142, 16, names[0], anchor="end", bold=True)
    second = text(182, 16, names[1], anchor="start", bold=True)
    return box(1, 1, width - 2, 184) + circles + first + second


def _alt(names: Sequence[str], regions: Sequence[str]) -> str:
    pairs = zip(region_names(names), regions, strict=True)
    return "Venn diagram. " + "; ".join(f"{name}: {it or 'empty'}" for name, it in pairs) + "."
