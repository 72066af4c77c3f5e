"""Relative frequency against trials, with its table underneath, for pupils to plot and read."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from string import ascii_lowercase
from typing import Literal

from classroom.figures.figures import Picture, Scale, blank, line, text
from classroom.odds.distribution import decimal

Hidden = Literal["", "count", "frequency"]  # what a pupil must find in one column
STEP, TOP = Fraction(1, 20), Fraction(3, 5)
_LEFT, _COLUMN, _LEVEL, _ROW, _BLANK = 108, 80, 17, 32, (54, 28)
_AXIS_NAME = ((-9, "Relative"), (9, "frequency"))


def frequency_graph(
    trials: Sequence[int], hits: Sequence[int], hidden: Sequence[Hidden] = ()
) -> Picture:
    """A graph above its table. `hidden` says which cell of each column the pupil must find."""
    paper, scale = graph_paper(trials), _scale(TOP)
    strokes, points, told = [paper.strokes], [], []
    blanks: list[tuple[float, float]] = []
    hidden = hidden or [""] * len(trials)
    for place, (done, count, missing) in enumerate(zip(trials, hits, hidden, strict=True)):
        x, share = _LEFT + _COLUMN * (place + 1), Fraction(count, done)
        letter, words = ascii_lowercase[len(blanks)], decimal(share)
        rows = {"count": (_row(scale, 1), count), "frequency": (_row(scale, 2), words)}
        if missing:
            blanks.append((x, rows[missing][0]))
            strokes.append(blank(*blanks[-1], letter, _BLANK))
        strokes += [text(x, *it) for name, it in rows.items() if missing not in (name, "count")]
        if missing != "frequency":
            points.append((x, scale.height(share)))
        successes, frequency = (f"box {letter}" if missing == it else rows[it][1] for it in rows)
        told.append(f"{done} trials, successes {successes}, relative frequency {frequency}")
    places = (n for n, it in enumerate(filter(None, hidden)) if it == "frequency")
    drawn, alt = "".join(strokes) + _joined(points), f"Graph. {'; '.join(told)}."
    scale = scale._replace(places=tuple(places))
    return Picture(drawn, paper.width, paper.height, alt, tuple(blanks), _BLANK, scale)


def graph_paper(trials: Sequence[int], top: Fraction = TOP) -> Picture:
    scale, right = _scale(top), _LEFT + _COLUMN * len(trials) + 32
    strokes = [text(0, scale.height(top / 2) + dy, it, anchor="start") for dy, it in _AXIS_NAME]
    for place, level in enumerate(scale.levels):
        y, named = scale.height(level), place % 2 == 0
        strokes.append(line(_LEFT, y, right, y, 2 if not place else 0.7 if named else 0.3))
        if named:
            strokes.append(text(_LEFT - 6, y, decimal(level), anchor="end"))
    for place, done in enumerate([0, *trials]):
        x = _LEFT + _COLUMN * place
        strokes.append(line(x, scale.zero + 5, x, scale.height(top), 0.7 if place else 2))
        if place:
            strokes.append(text(x, _row(scale, 0), done, bold=True))
    for row, name in enumerate(("Trials", "Successes so far", "Relative frequency")):
        y = _row(scale, row)
        strokes += [
            text(0, y, name, anchor="start"),
            line(0, y + _ROW / 2, right, y + _ROW / 2, 0.3),
        ]
    alt = "Axes for relative frequency against trials."
    return Picture("".join(strokes), right, _row(scale, 2) + _ROW / 2 + 1, alt)


def with_points(graph: Picture, values: Mapping[int, Fraction]) -> Picture:
    """The graph with a pupil's values plotted, keyed by box. Any off the scale are left out."""
    if not (scale := graph.scale):
        return graph
    points = [
        (graph.blanks[place][0], scale.height(values[place]))
        for place in scale.places
        if 0 <= values.get(place, -1) <= scale.levels[-1]
    ]
    return replace(graph, strokes=graph.strokes + _joined(points))


def _scale(top: Fraction) -> Scale:
    levels = tuple(STEP * n for n in range(top // STEP + 1))
    return Scale((), levels, 10 + _LEVEL * (len(levels) - 1), _LEVEL)


def _row(scale: Scale, row: int) -> float:
    return scale.zero + 4 + _ROW * (row + 0.5)


def _joined(points: Sequence[tuple[float, float]]) -> str:
    dots = (f'<circle cx="{x:g}" cy="{y:g}" r="5" fill="currentColor"/>' for x, y in points)
    return "".join([*dots, *(line(*one, *other, 2) for one, other in pairwise(points))])
