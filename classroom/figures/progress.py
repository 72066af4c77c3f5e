"""A class's marks over the year, a piece of work at a time."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise

from classroom.figures.figures import Picture, line, text

_LEFT, _TOP, _WIDE, _TALL = 52, 34, 980, 200
_MOST_LABELS = 12
_BAND = 'fill="var(--dc-bars)" fill-opacity=".55"'


def progress_plot(
    days: Sequence[str],
    titles: Sequence[str],
    means: Sequence[int],
    middles: Sequence[tuple[int, int]],
    pupil: Sequence[int | None] = (),
) -> Picture:
    """Plot per cents: the class's, the range of its middle half, and any one pupil's."""
    step = _WIDE / len(days)
    xs = [_LEFT + step * (place + 0.5) for place in range(len(days))]
    strokes = []
    for level in range(0, 101, 25):
        strokes.append(line(_LEFT, _y(level), _LEFT + _WIDE, _y(level), 0.3 if level else 1.2))
        strokes.append(text(_LEFT - 8, _y(level), f"{level}%", size=14, anchor="end"))
    width, every = min(26, 0.7 * step), -(-len(days) // _MOST_LABELS)
    for place, (x, (low, high)) in enumerate(zip(xs, middles, strict=True)):
        strokes.append(_band(x, _y(high), width, _y(low) - _y(high)))
        if place % every == 0:
            strokes.append(text(x, _y(0) + 16, days[place], size=14))
    strokes += _series(xs, means, titles, "main", 4)
    strokes += _series(xs, pupil, titles, "second", 5.5) if pupil else ()
    key = [
        (_dot(_LEFT + 8, 12, "main", 4), "The class"),
        (_band(_LEFT + 148, 4, 16, 16), "Its middle half"),
    ]
    key += [(_dot(_LEFT + 318, 12, "second", 5.5), "This pupil")] if pupil else []
    for x, (sign, words) in zip((22, 164, 332), key, strict=False):
        strokes += sign, text(_LEFT + x, 12, words, size=14, anchor="start")
    pairs = zip(days, titles, pupil or means, strict=True)
    told = "; ".join(
        f"{day}, {title}: {value}%" for day, title, value in pairs if value is not None
    )
    return Picture("".join(strokes), _LEFT + _WIDE + 8, _y(0) + 30, f"Marks over time. {told}.")


def _y(per_cent: int) -> float:
    return _TOP + _TALL * (1 - per_cent / 100)


def _band(x: float, y: float, width: float, height: float) -> str:
    return f'<rect x="{x - width / 2:g}" y="{y:g}" width="{width:g}" height="{height:g}" {_BAND}/>'


def _dot(x: float, y: float, colour: str, size: float, title: str = "") -> str:
    return (
        f'<circle cx="{x:g}" cy="{y:g}" r="{size}" fill="var(--dc-{colour})">'
        f"<title>{escape(title)}</title></circle>"
    )


def _series(
    xs: Sequence[float],
    values: Sequence[int | None],
    titles: Sequence[str],
    colour: str,
    size: float,
) -> list[str]:
    known = [
        (x, it, title) for x, it, title in zip(xs, values, titles, strict=True) if it is not None
    ]
    joins = "".join(line(a[0], _y(a[1]), b[0], _y(b[1]), 2) for a, b in pairwise(known))
    dots = (_dot(x, _y(it), colour, size, f"{title}: {it}%") for x, it, title in known)
    return [f'<g style="color:var(--dc-{colour})">{joins}</g>', *dots]
