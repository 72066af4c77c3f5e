"""Relative frequencies against an exact chance: as trials mount up, and pair by pair."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import NullLocator, PercentFormatter

from classroom.figures.figures import Plot
from classroom.figures.plots.canvas import (
    BAND,
    EXACT,
    FAINT,
    GRID,
    INK,
    LINE,
    key_above,
)
from classroom.odds.distribution import percent
from classroom.odds.spread import Tally, ordinary

Run = Sequence[tuple[int, int]]  # trials so far, and hits so far
MOST_TRIALS = 1_000_000
_FEWEST_TRIALS = 10
_MOST_NAMED = 16


def settling(runs: Sequence[Run], chance: Fraction, what: str, *, exact: bool) -> Plot:
    """A plot of relative frequency against trials. Earlier runs are grey behind the last."""
    shares = [hits / n for run in runs for n, hits in run if n >= _FEWEST_TRIALS]
    top = _top(*shares, ordinary(chance, _FEWEST_TRIALS)[1] / _FEWEST_TRIALS)

    def frame(axes: Axes) -> None:
        _against_trials(axes, _FEWEST_TRIALS, MOST_TRIALS, top, what)
        key: list[Artist] = [Line2D([], [], color=LINE, linewidth=2.5, label="This run")]
        key += [Line2D([], [], color=FAINT, label="Earlier runs")] if runs[:-1] else []
        key += _funnel(axes, chance, _FEWEST_TRIALS, MOST_TRIALS) if exact else []
        key_above(axes, key)

    def data(axes: Axes) -> Iterator[Artist]:
        for run in filter(None, runs):
            x, y = zip(*((n, hits / n) for n, hits in run), strict=True)
            colour, width = (LINE, 2.5) if run is runs[-1] else (FAINT, 1)
            line = Line2D(x, y, color=colour, linewidth=width, marker="o", markevery=[-1])
            yield axes.add_line(line)

    steps = [
        f"{percent(Fraction(h, n))} after {n:,}" for n, h in runs[-1] if str(n).strip("0") == "1"
    ]
    alt = f"{what} against the number of trials. {'; '.join(steps)}"
    return Plot((top, exact, len(runs) > 1), frame, data, alt)


def pooled(pairs: Sequence[Tally], chance: Fraction, what: str, *, exact: bool) -> Plot:
    """Each pair and then the whole class, each with the range that is ordinary for its trials."""
    whole = Tally("Class", sum(one.hits for one in pairs), sum(one.trials for one in pairs))
    slots = max(len(pairs), 6)
    last = slots + max(1, slots / 12)
    points = [*enumerate(pairs, 1), (last, whole)] if pairs else []
    ranges = [[end / one.trials for end in ordinary(chance, one.trials)] for _, one in points]
    top = _top(*(one.hits / one.trials for one in pairs), *(high for _, high in ranges), chance)
    names = [one.name if len(one.name) <= 10 else f"{one.name[:9]}…" for one in pairs[:_MOST_NAMED]]
    names = names if len(pairs) <= _MOST_NAMED else []

    def frame(axes: Axes) -> None:
        axes.set_position((0.14, 0.24, 0.84, 0.64))
        axes.set(xlim=(0.3, last + max(0.7, slots / 20)))
        axes.set_xticks([*range(1, len(names) + 1), last], [*names, whole.name])
        if len(names) * max(map(len, names), default=0) > 36:
            axes.tick_params("x", rotation=35, labelrotation_mode="xtick")
        _share_axis(axes, top, what)
        key: list[Artist] = [_dots([], [], "o", "Pair"), _dots([], [], "D", "Class")]
        if exact:
            key += [_exact_line(axes, chance), Patch(color=BAND, label="No surprise")]
        key_above(axes, key)

    def data(axes: Axes) -> Iterator[Artist]:
        if exact:
            bands = [[(x, y) for y in ends] for (x, _), ends in zip(points, ranges, strict=True)]
            width = min(18, 300 / slots)
            yield axes.add_collection(LineCollection(bands, colors=BAND, linewidths=width))
            yield _exact_line(axes, chance)
        xs, ys = [x for x, _ in points], [one.hits / one.trials for _, one in points]
        yield axes.add_line(_dots(xs[:-1], ys[:-1], "o"))
        yield axes.add_line(_dots(xs[-1:], ys[-1:], "D"))

    alt = f"{what}. " + "; ".join(f"{one.name}: {one.hits} in {one.trials}" for _, one in points)
    return Plot((top, exact, last, *names), frame, data, alt)


def closing_in(
    pairs: Sequence[Tally], run: Run, chance: Fraction, what: str, *, exact: bool
) -> Plot:
    """Each pair's result so far, and the whole class's as its trials mount up. It has no names."""
    trials, hits = run[-1] if run else (0, 0)
    most = next(it for it in (2_000, 20_000, 200 * MOST_TRIALS) if trials <= it)
    # The scale must not jump about, so a pair that is off it is drawn at its edge.
    top = _top(
        ordinary(chance, _FEWEST_TRIALS)[1] / _FEWEST_TRIALS, hits / trials if trials > 50 else 0
    )

    def frame(axes: Axes) -> None:
        _against_trials(axes, 1, most, top, what)
        key: list[Artist] = [_dots([], [], "o", "Pair"), _dots([], [], "D", "Class")]
        key_above(axes, key + (_funnel(axes, chance, 1, most) if exact else []))

    def data(axes: Axes) -> Iterator[Artist]:
        dots = _dots(
            [it.trials for it in pairs], [min(top, it.hits / it.trials) for it in pairs], "o"
        )
        dots.set(alpha=0.45, markeredgewidth=0)
        yield axes.add_line(dots)
        xs, ys = [n for n, _ in run], [min(top, h / n) for n, h in run]
        yield axes.add_line(Line2D(xs, ys, color=INK, linewidth=2))
        yield axes.add_line(_dots(xs[-1:], ys[-1:], "D"))

    alt = f"{what} against the number of trials. The class: {hits:,} in {trials:,}"
    return Plot(("closing in", top, exact, most), frame, data, alt)


def _against_trials(axes: Axes, fewest: int, most: int, top: float, what: str) -> None:
    axes.set(xscale="log", xlim=(fewest * 0.9, most * 1.5), xlabel="Trials")
    ticks = [10**power for power in range(9) if fewest <= 10**power <= most]
    axes.set_xticks(ticks, [f"{tick:,}" for tick in ticks])
    axes.xaxis.set_minor_locator(NullLocator())
    _share_axis(axes, top, what)


def _funnel(axes: Axes, chance: Fraction, fewest: int, most: int) -> list[Artist]:
    """Draw the exact chance and the range that is no surprise. Returns their key."""
    trials = np.unique(np.geomspace(fewest, most, 40).round().astype(int))
    low, high = np.array([ordinary(chance, int(n)) for n in trials]).T / trials
    axes.fill_between(trials, low, high, color=BAND)
    return [_exact_line(axes, chance), Patch(color=BAND, label="No surprise")]


def _top(*shares: float | Fraction) -> float:
    return min(1, ceil(max(shares) * 10 + 0.2) / 10)


def _share_axis(axes: Axes, top: float, what: str) -> None:
    axes.set(ylim=(-0.04 * top, top * 1.04), ylabel=what if len(what) <= 22 else "How often")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.locator_params("y", nbins=6, steps=[1, 2, 5, 10])
    axes.grid(axis="y", color=GRID)


def _exact_line(axes: Axes, chance: Fraction) -> Line2D:
    label = f"Exactly {chance}" if chance.denominator < 10_000 else f"Chance {percent(chance)}"
    return axes.axhline(float(chance), color=EXACT, linewidth=2, linestyle="--", label=label)


def _dots(xs: Sequence[float], ys: Sequence[float], shape: str, label: str = "") -> Line2D:
    colour, size = (LINE, 9) if shape == "o" else (INK, 12)
    return Line2D(
        xs, ys, linestyle="none", marker=shape, markersize=size, color=colour, label=label
    )
