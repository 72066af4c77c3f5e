"""Buttons that roll many dice, over a plot of what came up."""

from abc import ABC, abstractmethod
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from html import escape

import numpy as np

from classroom.errors import ClassroomError
from classroom.experiments import Experiment
from classroom.odds.distribution import percent
from classroom.plots.canvas import Canvas, Plot
from classroom.plots.estimates import MOST_TRIALS, settling
from classroom.plots.frequencies import Frequencies
from classroom.widgets.kit import Panel, Widget, html, row
from classroom.widgets.reveal import Lines, Reveal
from classroom.wording.words import counted

_STEPS = (1, 10, 100, 1000, 10_000, 100_000)
_MOST_TURNS_A_PRESS = 30_000_000
_MOST_RUNS = 6


def image(plot: Plot) -> str:
    size = f'width="{plot.width}" height="{plot.height}"'
    address = "data:image/jpeg;base64," + b64encode(plot.jpeg).decode()
    return f'<img {size} decoding="sync" alt="{escape(plot.alt)}" src="{address}">'


class _Plotted(Panel, ABC):
    def __init__(self, lines: Lines) -> None:
        super().__init__()
        self._plot, self._count = html(look="plot"), html(look="count")
        self._reveal = Reveal(lines, on_change=self._draw)

    def _begin(self, *buttons: Widget) -> None:
        controls = row(*buttons, self._reveal.switch, self._count)
        self.lay_out(controls, self.message, self._reveal.message, self._plot, self._reveal.answer)
        self._draw()

    @abstractmethod
    def _draw(self) -> None: ...


class Trials(_Plotted):
    """Bars for an experiment. With several, a menu chooses, and each keeps its own results."""

    def __init__(
        self, *experiments: Experiment, lines: Lines = list, gaps: Sequence[int] | None = None
    ) -> None:
        super().__init__(lines)
        self._experiments = experiments
        self._plots = [(Frequencies(experiment, gaps), Canvas()) for experiment in experiments]
        self._counts: list[Counter[int]] = [Counter() for _ in experiments]
        choices = [(experiment.measure, n) for n, experiment in enumerate(experiments)]
        self._menu = self.dropdown("Show", choices, self._draw)
        work = max(experiment.turns_a_trial for experiment in experiments)
        steps = [step for step in _STEPS if step * work <= _MOST_TURNS_A_PRESS]
        buttons = [self.button(f"+{step:,}", partial(self._run, step), "main") for step in steps]
        self._begin(*buttons, self.button("Start again", self._clear))
        if len(experiments) > 1:
            self.view.children = (self._menu, *self.view.children)

    def _run(self, trials: int) -> None:
        results = np.bincount(self._experiments[self._menu.value].run(trials))
        self._counts[self._menu.value].update({v: int(n) for v, n in enumerate(results) if n})
        self._draw()

    def _clear(self) -> None:
        self._counts[self._menu.value].clear()
        self._draw()

    def _draw(self) -> None:
        chosen = self._menu.value
        counts = self._counts[chosen]
        plot, canvas = self._plots[chosen]
        self._plot.value = image(plot.draw(canvas, counts, exact=self._reveal.shown))
        self._count.value = escape(counted(counts.total(), self._experiments[chosen].trial))


class LongRun(_Plotted):
    """How often a yes-or-no experiment says yes, from 10 trials to a million."""

    def __init__(self, experiment: Experiment, lines: Lines) -> None:
        super().__init__(lines)
        self._experiment, self._canvas = experiment, Canvas()
        self._runs: list[list[tuple[int, int]]] = [[]]
        ends = [10**power for power in range(1, 7)]
        buttons = [self.button(f"To {end:,}", partial(self._run, end), "main") for end in ends]
        self._begin(*buttons, self.button("New run", self._new_run))
        self._count.add_class("dc-own-line")

    def _so_far(self) -> tuple[int, int]:
        return self._runs[-1][-1] if self._runs[-1] else (0, 0)

    def _run(self, end: int) -> None:
        done, hits = self._so_far()
        if end <= done:
            raise ClassroomError(f"This run has reached {done:,}. Press New run to start another.")
        running = hits + self._experiment.run(end - done).cumsum()
        marks = np.unique(np.geomspace(10, MOST_TRIALS, 501).round().astype(int)).tolist()
        self._runs[-1] += [(n, int(running[n - done - 1])) for n in marks if done < n <= end]
        self._draw()

    def _new_run(self) -> None:
        self._runs = [*filter(None, self._runs), []][-_MOST_RUNS:]
        self._draw()

    def _draw(self) -> None:
        experiment, (done, hits) = self._experiment, self._so_far()
        what, chance = experiment.names[1], experiment.exact.chance(1)
        plot = settling(
            self._canvas, self._runs, chance, f"How often: {what.lower()}", self._reveal.shown
        )
        self._plot.value = image(plot)
        share = f", which is {percent(Fraction(hits, done), 2)}" if done else ""
        self._count.value = escape(f"{what}: {hits:,} in {counted(done, experiment.trial)}{share}")
