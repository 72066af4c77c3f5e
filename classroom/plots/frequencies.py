"""Simulated bars against exact marks."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from classroom.experiments import Experiment
from classroom.odds.distribution import percent
from classroom.plots.canvas import BARS, EXACT, INK, LINE, Canvas, Plot, key_above
from classroom.wording.words import counted

_FEW = 13  # bars that each have room for a count and a fraction
_TOPS = (0.01, 0.02, 0.04, 0.06, 0.08, 0.12, 0.2, 0.3, 0.4, 0.6, 0.8, 1)
_RARE = Fraction(1, 2000)


class Frequencies:
    """`gaps` are the impossible values: given, the plot tells them from values not yet seen."""

    def __init__(self, experiment: Experiment, gaps: Sequence[int] | None = None) -> None:
        self._experiment, self._gaps, self._canvas = experiment, gaps, Canvas()
        exact = experiment.exact
        self._chances = {value: float(chance) for value, chance in exact.items()}
        self._few = gaps is None and len(exact) <= _FEW
        low, high = exact.middle(1 - 2 * _RARE)
        self._usual = (0 if low < high / 2 else low), high

    def draw(self, counts: dict[int, int], *, exact: bool) -> Plot:
        trials = sum(counts.values())
        values = self._values(counts)
        tallest = max(*self._chances.values(), max(counts.values(), default=0) / (trials or 1))
        top = next(top for top in _TOPS if top >= tallest)
        places = {value: place if self._few else value for place, value in enumerate(values)}
        seen = "; ".join(f"{self._name(v)}: {counts[v]:,}" for v in sorted(counts)[:60])
        alt = f"{self._experiment.measure}, in {counted(trials, self._experiment.trial)}. {seen}"
        if exact and self._few:
            labels = self._fractions()
            alt += ". Exactly: " + "; ".join(f"{self._name(v)}: {labels[v]}" for v in values)
        return self._canvas.draw(
            (top, exact, values[0], values[-1]),
            lambda axes: self._frame(axes, places, top, exact),
            lambda axes: self._data(axes, places, counts, exact),
            alt,
        )

    def _values(self, counts: dict[int, int]) -> list[int]:
        if self._few:
            return list(self._chances)
        low, high = min(*counts, *self._usual), max(*counts, *self._usual)
        step = 10 if high > 30 else 1
        return list(range(low // step * step, -(-high // step) * step + 1))

    def _name(self, value: int) -> str:
        return self._experiment.names.get(value, str(value))

    def _fractions(self) -> dict[int, str]:
        exact = self._experiment.exact
        if lcm(*(chance.denominator for chance in exact.values())) == 36:
            return {value: f"{chance * 36}/36" for value, chance in exact.items()}
        return {v: str(c) if c.denominator < 10_000 else percent(c) for v, c in exact.items()}

    def _frame(self, axes: Axes, places: dict[int, int], top: float, exact: bool) -> None:
        left, right = min(places.values()), max(places.values())
        floor = -0.1 * top if self._gaps is not None else 0
        axes.set(xlim=(left - 0.7, right + 0.7), ylim=(floor, top * (1.13 if self._few else 1.03)))
        axes.set(xlabel=self._experiment.measure, ylabel="How often")
        axes.set_yticks([top * quarter / 4 for quarter in range(5)])
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=int(top * 25 % 1 > 0)))
        axes.grid(axis="y", color="#dde3e8")
        if self._few:
            names = [self._name(value) for value in places]
            if exact:
                axes.set_position(axes.get_position().shrunk(1, 0.91).translated(0, 0.063))
                names = [f"{self._name(v)}\n{label}" for v, label in self._fractions().items()]
            axes.set_xticks(list(places.values()), names)
        else:
            axes.xaxis.set_major_locator(MaxNLocator(16, integer=True, steps=[1, 2, 5, 10]))
        key: list[Artist] = [Patch(facecolor=BARS, edgecolor=LINE, label="Rolled")]
        if exact:
            key.append(Line2D([], [], color=EXACT, linewidth=3, label="Exact chance"))
        if self._gaps is not None:
            key.append(_marks([], 0, "o", "Possible, not yet seen" if exact else "Not seen"))
            key += [_marks([], 0, "x", "Impossible")] if exact else []
        key_above(axes, key)

    def _data(
        self, axes: Axes, places: dict[int, int], counts: dict[int, int], exact: bool
    ) -> Iterator[Artist]:
        trials = sum(counts.values())
        heights = {value: count / trials for value, count in counts.items()}
        corners = [
            [(x - 0.36, 0), (x - 0.36, height), (x + 0.36, height), (x + 0.36, 0)]
            for value, height in heights.items()
            for x in [places[value]]
        ]
        bars = PolyCollection(corners, facecolors=BARS, edgecolors=LINE)
        yield axes.add_collection(bars, autolim=False)
        chances = {v: chance for v, chance in self._chances.items() if exact and v in places}
        marks = [[(places[v] - 0.46, y), (places[v] + 0.46, y)] for v, y in chances.items()]
        if marks:
            lines = LineCollection(marks, colors=EXACT, linewidths=3)
            yield axes.add_collection(lines, autolim=False)
        floor, top = axes.get_ylim()
        for value, count in counts.items() if self._few else ():
            y = max(heights[value], chances.get(value, 0)) + top / 50
            size = 15 if len(places) * len(f"{count:,}") < 70 else 11
            yield axes.text(places[value], y, f"{count:,}", ha="center", size=size, color=INK)
        if self._gaps is not None and trials:
            highest = max(*self._chances, *self._gaps, 0)
            never = {v for v in places if exact and (v in self._gaps or v > highest)}
            unseen = [value for value in places if value not in counts and value not in never]
            yield axes.add_line(_marks(unseen, floor / 2, "o"))
            yield axes.add_line(_marks(sorted(never), floor / 2, "x"))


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
