"""Venn diagrams of two or three events, and the two-way table of the same counts."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from string import ascii_lowercase

from classroom.figures.figures import Picture, blank, box, text
from classroom.figures.tables import Square, table_to_fill
from classroom.rules.wording.words import listed

FIRST_ONLY, BOTH, SECOND_ONLY, NEITHER = REGIONS = range(4)
SQUARES: tuple[Square, ...] = ((0, 1), (0, 0), (1, 0), (1, 1))  # each region's, in the table
_MIDDLES = ((92, 104), (162, 104), (234, 104), (292, 160))
_BLANK = 38, 28
# The circles cross at (162, 41.7) and (162, 166.3).
_OUTLINES = (
    "M162 41.7A74 74 0 1 0 162 166.3A74 74 0 0 1 162 41.7",
    "M162 41.7A74 74 0 0 0 162 166.3A74 74 0 0 0 162 41.7",
    "M162 41.7A74 74 0 1 1 162 166.3A74 74 0 0 0 162 41.7",
    "M1 1H323V185H1zM162 41.7A74 74 0 1 0 162 166.3A74 74 0 1 0 162 41.7",
)
# A region of three circles is named by those that it is in.
REGIONS_OF_THREE = ("A", "B", "C", "AB", "AC", "BC", "ABC", "")
_THREE_MIDDLES = (
    *((88, 80), (216, 80), (152, 200)),
    *((152, 64), (109, 147), (194, 147), (152, 119), (268, 214)),
)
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


def shaded_venn(regions: Sequence[object], shaded: Collection[int] = ()) -> Picture:
    """Sets A and B inside ξ, with something written in each region and some of them shaded."""
    shade = "".join(
        f'<path d="{_OUTLINES[it]}" fill="currentColor" fill-opacity=".28" fill-rule="evenodd"/>'
        for it in shaded
    )
    plain = venn("AB", regions)
    alt = f" Shaded: {listed(region_names('AB')[it] for it in shaded)}." if shaded else ""
    return replace(plain, strokes=shade + plain.strokes + text(16, 18, "ξ"), alt=plain.alt + alt)


def venn_of_elements(regions: Sequence[Sequence[str]], shaded: Collection[int] = ()) -> Picture:
    """Sets A and B inside ξ, with up to five short elements in each region."""
    empty, alt = shaded_venn(("",) * 4, shaded), _alt("AB", [*map(" ".join, regions)])
    return replace(empty, strokes=empty.strokes + _outcomes(regions), alt=alt)


def venn_of_three(
    names: Sequence[str],
    regions: Mapping[str, object],
    asked: Sequence[str] = (),
    lit: Collection[str] = (),
) -> Picture:
    """A Venn diagram of three events. Each region in `asked` is a lettered answer box."""
    strokes, said, size = [box(1, 1, 302, 238)], [], (28, 22)
    for x, y, css in ((116, 96, "dc-stroke"), (188, 96, "dc-aim"), (152, 158, "")):
        strokes.append(_circle(x, y, 72, css))
    corners = ((78, 17, "end"), (226, 17, "start"), (96, 222, "end"))
    for name, (x, y, anchor) in zip(names, corners, strict=True):
        strokes.append(text(x, y, name, anchor=anchor, bold=True))
    middles = dict(zip(REGIONS_OF_THREE, _THREE_MIDDLES, strict=True))
    for region, (x, y) in middles.items():
        words = regions[region]
        if region in asked:
            words = f"box {(letter := ascii_lowercase[asked.index(region)])}"
            strokes.append(blank(x + 4, y, letter, size))
        else:
            strokes.append(box(x - 14, y - 11, *size, lit=True) if region in lit else "")
            strokes.append(text(x, y, words, size=18, bold=region in lit))
        inside = listed(names["ABC".index(it)] for it in region)
        said.append(f"{f'{inside} only' if region else 'Outside'}: {str(words) or 'empty'}")
    blanks = tuple((middles[it][0] + 4.0, float(middles[it][1])) for it in asked)
    return Picture("".join(strokes), 304, 240, f"Venn diagram. {'; '.join(said)}.", blanks, size)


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
    width = 290 + _COLUMN * -(-outside // _DEEP)
    alt = _alt(names, [" ".join(outcomes) for outcomes in regions])
    return Picture(_frame(names, width) + _outcomes(regions), width, 186, alt)


def _outcomes(regions: Sequence[Sequence[str]]) -> str:
    strokes = [
        text(x, y + 20 * place - 10 * (len(outcomes) - 1), outcome)
        for (x, y), outcomes in zip(_MIDDLES, regions[:NEITHER], strict=False)
        for place, outcome in enumerate(outcomes)
    ]
    strokes += [
        text(300 + _COLUMN * (place // _DEEP), 44 + 20 * (place % _DEEP), outcome)
        for place, outcome in enumerate(regions[NEITHER])
    ]
    return "".join(strokes)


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


def _circle(x: int, y: int, radius: int, css: str) -> str:
    return (
        f'<circle class="{css}" cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="currentColor" '
        'stroke-width="2"/>'
    )


def _frame(names: Sequence[str], width: int) -> str:
    circles = _circle(122, 104, 74, "dc-stroke") + _circle(202, 104, 74, "dc-aim")
    first = text(142, 16, names[0], anchor="end", bold=True)
    second = text(182, 16, names[1], anchor="start", bold=True)
    return box(1, 1, width - 2, 184) + circles + first + second


def _alt(names: Sequence[str], regions: Sequence[str]) -> str:
    pairs = zip(region_names(names), regions, strict=True)
    return "Venn diagram. " + "; ".join(f"{name}: {it or 'empty'}" for name, it in pairs) + "."
