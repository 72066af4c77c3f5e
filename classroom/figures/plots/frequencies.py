"""Simulated bars against exact marks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from classroom.figures.figures import Plot
from classroom.figures.plots.canvas import BARS, EXACT, GRID, INK, LINE, key_above
from classroom.odds.distribution import Quantity, percent
from classroom.rules.wording.words import counted

_FEW = 13  # bars that each have room for a count and a fraction
_MOST_LETTERS = 80  # in a row of counts
_TOPS = (0.01, 0.02, 0.04, 0.06, 0.08, 0.12, 0.2, 0.3, 0.4, 0.6, 0.8, 1)
_RARE = Fraction(1, 2000)


class Frequencies:
    """A bar chart of results. Given the impossible values as `gaps`, it marks those too.

    A few values stand side by side, unless they are to be `spaced` as on a number line.
    """

    def __init__(
        self, quantity: Quantity, gaps: Sequence[int] | None = None, *, spaced: bool = False
    ) -> None:
        self._quantity, self._gaps, self._spaced = quantity, gaps, spaced
        exact = quantity.exact
        self._chances = {value: float(chance) for value, chance in exact.items()}
        self._few = gaps is None and (max(exact) + 1 if spaced else len(exact)) <= _FEW
        low, high = exact.middle(1 - 2 * _RARE)
        self._usual = (0 if low < high / 2 else low), high

    def plotted(self, counts: dict[int, int], *, exact: bool) -> Plot:
        """The chart as a Plot, which a lesson can draw again quickly at every press."""

        def frame(axes: Axes) -> None:
            key_above(axes, self._frame(axes, places, top, exact))
            if exact and self._few:  # room for the fractions
                axes.set_position(axes.get_position().shrunk(1, 0.91).translated(0, 0.063))

        places, top = self._layout(counts)
        seen = "; ".join(f"{self._name(v)}: {counts[v]:,}" for v in sorted(counts)[:60])
        trials = counted(sum(counts.values()), self._quantity.trial)
        alt = f"{self._quantity.measure}, in {trials}. {seen}"
        if exact and self._few:
            labels = self._fractions(places)
            alt += ". Exactly: " + "; ".join(f"{self._name(v)}: {labels[v]}" for v in places)
        return Plot(
            (self._quantity.measure, top, exact, min(places), max(places)),
            frame,
            lambda axes: self._data(axes, places, counts, exact),
            alt,
        )

    def plot(self, axes: Axes, counts: dict[int, int]) -> None:
        """Draw the chart on these axes, which the caller can go on styling."""
        places, top = self._layout(counts)
        self._frame(axes, places, top, exact=True)
        list(self._data(axes, places, counts, exact=True))
        axes.set_axisbelow(True)
        axes.legend(frameon=False)

    def _layout(self, counts: dict[int, int]) -> tuple[dict[int, int], float]:
        """Where each value stands, and the top of the scale."""
        most = max(counts.values(), default=0) / (sum(counts.values()) or 1)
        top = next(top for top in _TOPS if top >= max(*self._chances.values(), most))
        values = enumerate(self._values(counts))
        return {value: place if self._few else value for place, value in values}, top

    def _values(self, counts: dict[int, int]) -> list[int]:
        if self._few:
            return list(range(max(self._chances) + 1) if self._spaced else self._chances)
        low, high = min(*counts, *self._usual), max(*counts, *self._usual)
        step = 10 if high > 30 else 1
        return list(range(low // step * step, -(-high // step) * step + 1))

    def _name(self, value: int) -> str:
        return self._quantity.names.get(value, str(value))

    def _fractions(self, values: Iterable[int]) -> dict[int, str]:
        exact = {value: self._quantity.exact.chance(value) for value in values}
        if lcm(*(chance.denominator for chance in exact.values())) == 36:
            return {value: f"{chance * 36}/36" for value, chance in exact.items()}
        return {v: str(c) if c.denominator < 10_000 else percent(c) for v, c in exact.items()}

    def _frame(self, axes: Axes, places: dict[int, int], top: float, exact: bool) -> list[Artist]:
        """Draw the axes, and return the entries for the legend."""
        left, right = min(places.values()), max(places.values())
        floor = -0.1 * top if self._gaps is not None else 0
        axes.set(xlim=(left - 0.7, right + 0.7), ylim=(floor, top * (1.13 if self._few else 1.03)))
        axes.set(xlabel=self._quantity.measure, ylabel="How often")
        axes.set_yticks([top * quarter / 4 for quarter in range(5)])
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=int(top * 25 % 1 > 0)))
        axes.grid(axis="y", color=GRID)
        if self._few:
            names = [self._name(value) for value in places]
            if exact:
                names = [f"{self._name(v)}\n{it}" for v, it in self._fractions(places).items()]
            axes.set_xticks(list(places.values()), names)
        else:
            axes.xaxis.set_major_locator(MaxNLocator(16, integer=True, steps=[1, 2, 5, 10]))
        key: list[Artist] = [Patch(facecolor=BARS, edgecolor=LINE, label="Rolled")]
        if exact:
            key.append(Line2D([], [], color=EXACT, linewidth=3, label="Exact chance"))
        if self._gaps is not None:
            key.append(_marks([], 0, "o", "Possible, not yet seen" if exact else "Not seen"))
            key += [_marks([], 0, "x", "Impossible")] if exact else []
        return key

    def _data(
        self, axes: Axes, places: dict[int, int], counts: dict[int, int], exact: bool
    ) -> Iterator[Artist]:
        trials = sum(counts.values())
        heights = {value: count / trials for value, count in counts.items()}
        tops = {places[value]: height for value, height in heights.items()}
        bars = _bars(tops, facecolors=BARS, edgecolors=LINE, label="Rolled")
        yield axes.add_collection(bars, autolim=False)
        chances = {v: chance for v, chance in self._chances.items() if exact and v in places}
        marks = [[(places[v] - 0.46, y), (places[v] + 0.46, y)] for v, y in chances.items()]
        if marks:
            lines = LineCollection(marks, colors=EXACT, linewidths=3, label="Exact chance")
            yield axes.add_collection(lines, autolim=False)
        floor, top = axes.get_ylim()
        font, longest = axes.xaxis.label.get_fontproperties(), max(counts.values(), default=0)
        room = self._few and len(places) * len(f"{longest:,}") < _MOST_LETTERS
        for value, count in counts.items() if room else ():
            y = max(heights[value], chances.get(value, 0)) + top / 28
            yield axes.text(
                places[value], y, f"{count:,}", ha="center", font=font, parse_math=False, color=INK
            )
        if self._gaps is not None and trials:
            highest = max(*self._chances, *self._gaps, 0)
            never = {v for v in places if exact and (v in self._gaps or v > highest)}
            unseen = [value for value in places if value not in counts and value not in never]
            yield axes.add_line(_marks(unseen, floor / 2, "o"))
            yield axes.add_line(_marks(sorted(never), floor / 2, "x"))


def plot_chances(axes: Axes, quantity: Quantity, label: str) -> None:
    """Draw exact chances as bars, in the next colour so that two games can share the axes."""
    exact, colour = quantity.exact, f"C{len(axes.collections)}"
    heights = {value: float(chance) for value, chance in exact.items()}
    low, high = exact.middle(1 - 2 * _RARE)
    left, right = axes.get_xlim() if axes.collections else (low, high)
    axes.add_collection(_bars(heights, facecolors=colour, alpha=0.6, label=label))
    axes.set(xlim=(min(left, low - 0.7), max(right, high + 0.7)))
    axes.set(xlabel=quantity.measure, ylabel="Chance")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_ylim(0, 1.15 * axes.dataLim.ymax)
    axes.legend(frameon=False)


def _bars(heights: Mapping[int, float], **style: Any) -> PolyCollection:
    """The bars as one collection, which draws much faster than a rectangle for each."""
    corners = [
        [(x - 0.36, 0), (x - 0.36, height), (x + 0.36, height), (x + 0.36, 0)]
        for x, height in heights.items()
    ]
    return PolyCollection(corners, **style)


def _marks(values: Sequence[int], y: float, shape: str, label: str = "") -> Line2D:
    return Line2D(
        values,
        [y] * len(values),
        linestyle="none",
        marker=shape,
        markersize=8,
        markeredgewidth=2.5 if shape == "x" else 1.5,
        markerfacecolor="none",
        color=INK if shape == "x" else LINE,
        label=label,
    )
