"""Buttons that roll many dice, over a plot of what came up."""

from __future__ import annotations

from abc import ABC, abstractmethod
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, partial
from html import escape
from typing import TYPE_CHECKING

import numpy as np

from classroom.common.errors import ClassroomError
from classroom.figures import plots
from classroom.figures.stills import Still
from classroom.odds.distribution import percent
from classroom.odds.experiments import Experiment
from classroom.rules.wording.words import counted
from classroom.widgets.elements import Widget, again, html, row, show
from classroom.widgets.panel import Panel
from classroom.widgets.reveal import Lines, Reveal
from classroom.widgets.stage import Stage

if TYPE_CHECKING:
    from classroom.figures.plots.canvas import Canvas, Plot, Surface, T
    from classroom.figures.plots.estimates import Run
    from classroom.figures.plots.frequencies import Frequencies

_STEPS = (1, 10, 100, 1000, 10_000, 100_000)
_MOST_TURNS_A_PRESS = 30_000_000
_MOST_RUNS = 6
_ON_A_SLIDE = (100, 10_000)  # trials


def image(plot: Plot) -> str:
    size = f'width="{plot.width}" height="{plot.height}"'
    address = "data:image/jpeg;base64," + b64encode(plot.jpeg).decode()
    return f'<img {size} decoding="sync" alt="{escape(plot.alt)}" src="{address}">'


class _Plotted(Panel, ABC):
    """A lesson's screens share their trials, and so do games in which a trial is the same."""

    def __init__(self, stage: Stage, lines: Lines | None) -> None:
        super().__init__()
        self._soon = stage.soon
        self._rolled = stage.window.within(stage.place, "trials")
        self._plot, self._count = html(css="plot"), html(css="count")
        self._reveal = Reveal(self, stage.notes, lines, self._draw)

    def _begin(self, *buttons: Widget, menu: Sequence[Widget] = ()) -> None:
        controls = row(*buttons, self._reveal.switch, css="steps")
        heading = row(self._count, *menu, css="spread")
        self.lay_out(controls, self.message, heading, self._plot, self._reveal.answer)
        self.redraw_on_note(self._rolled, self._draw)
        self._soon(self._draw)

    def _note(self, name: str, value: object) -> None:
        self._rolled.put(name, value, first=self._draw)

    @abstractmethod
    def _draw(self) -> None: ...


class Trials(_Plotted):
    """Bars for an experiment. With several, a menu chooses, and each keeps its own results."""

    def __init__(
        self,
        stage: Stage,
        *experiments: Experiment,
        lines: Sequence[Lines] = (),
        reveal: bool = True,
        gaps: Sequence[int] | None = None,
        guess: bool = False,
    ) -> None:
        """`lines` has what Reveal says under each experiment's plot, if it says anything.

        With `guess`, or without `reveal`, its slides start with empty axes.
        """
        self._guess, self._experiments, self._gaps = guess or not reveal, experiments, gaps
        self._lines = lines or [list for _ in experiments]
        super().__init__(stage, (lambda: self._lines[self._chosen]()) if reveal else None)
        choices = [(experiment.measure, n) for n, experiment in enumerate(experiments)]
        self._menu = self.dropdown("Show", choices, lambda: self._note("shown", self._menu.value))
        show(self._menu, experiments[1:])
        work = max(experiment.turns_a_trial for experiment in experiments)
        steps = [step for step in _STEPS if step * work <= _MOST_TURNS_A_PRESS]
        buttons = [again(self.button(f"+{n:,}", partial(self._run, n), "main")) for n in steps]
        clear = self.button("Start again", lambda: self._note(self._experiment.key, []))
        self._begin(*buttons, clear, menu=[self._menu])

    def stills(self, code: str) -> list[Still]:
        """A short run and then a long one, unless there are several experiments to compare."""

        def still(place: int, trials: int) -> Still:
            experiment, plot = self._experiments[place], self._plots[place][0]
            counts = Counter(experiment.run(trials, code).tolist())
            words = [f"The computer’s {counted(trials, experiment.trial)}."]
            hidden, shown = (
                [plot.draw(plots.canvas.Sketch(), counts, exact=it)] for it in (False, True)
            )
            if trials == _ON_A_SLIDE[0] or not self._reveal.offered:
                return Still(words, hidden)
            return Still(words, hidden, self._lines[place](), shown)

        few, many = _ON_A_SLIDE
        empty = [
            Still((), [self._plots[0][0].draw(plots.canvas.Sketch(), {}, exact=False)])
        ] * self._guess
        if not self._reveal.offered:
            return [*empty, still(0, few), still(0, many)]
        return [*empty, *(still(place, many) for place in range(len(self._experiments)))]

    @cached_property
    def _plots(self) -> list[tuple[Frequencies, Canvas]]:
        bars = (plots.frequencies.Frequencies(it, self._gaps) for it in self._experiments)
        return [(it, plots.canvas.Canvas()) for it in bars]

    @property
    def _chosen(self) -> int:
        return min(self._rolled.get("shown", 0), len(self._experiments) - 1)

    @property
    def _experiment(self) -> Experiment:
        return self._experiments[self._chosen]

    def _counts(self) -> Counter[int]:
        pairs: list[tuple[int, int]] = self._rolled.get(self._experiment.key, [])
        return Counter(dict(pairs))

    def _run(self, trials: int) -> None:
        counts, results = self._counts(), np.bincount(self._experiment.run(trials))
        counts.update({value: int(count) for value, count in enumerate(results) if count})
        self._note(self._experiment.key, list(counts.items()))

    def _draw(self) -> None:
        counts, (plot, canvas) = self._counts(), self._plots[self._chosen]
        self._plot.value = image(plot.draw(canvas, counts, exact=self._reveal.shown))
        self._count.value = escape(counted(counts.total(), self._experiment.trial))
        self._reveal.refresh()
        with self.quietly():
            self._menu.value = self._chosen


class LongRun(_Plotted):
    """How often a yes-or-no experiment says yes, from 10 trials to a million."""

    def __init__(self, stage: Stage, experiment: Experiment, lines: Lines) -> None:
        super().__init__(stage, lines)
        self._experiment = experiment
        self._key = f"runs {experiment.key}"
        ends = [10**power for power in range(1, 7)]
        buttons = [self.button(f"To {end:,}", partial(self._run, end), "main") for end in ends]
        self._begin(*buttons, self.button("New run", self._new_run))

    @cached_property
    def _canvas(self) -> Canvas:
        return plots.canvas.Canvas()

    @property
    def _runs(self) -> list[Run]:
        return self._rolled.get(self._key, [[]])

    def _so_far(self) -> tuple[int, int]:
        return self._runs[-1][-1] if self._runs[-1] else (0, 0)

    def _run(self, end: int) -> None:
        (done, hits), (*earlier, run) = self._so_far(), self._runs
        if end <= done:
            raise ClassroomError(f"This run has reached {done:,}. Press New run to start another.")
        self._note(self._key, [*earlier, [*run, *self._onward(done, hits, end)]])

    def _onward(self, done: int, hits: int, end: int, code: str | None = None) -> Run:
        running = hits + self._experiment.run(end - done, code).cumsum()
        marks = np.unique(
            np.geomspace(10, plots.estimates.MOST_TRIALS, 501).round().astype(int)
        ).tolist()
        return [(n, int(running[n - done - 1])) for n in marks if done < n <= end]

    def _settling(self, canvas: Surface[T], runs: Sequence[Run], *, exact: bool) -> T:
        what, chance = self._experiment.names[1], self._experiment.exact.chance(1)
        return plots.estimates.settling(canvas, runs, chance, f"How often: {what.lower()}", exact)

    def stills(self, code: str) -> list[Still]:
        runs = [
            self._onward(0, 0, plots.estimates.MOST_TRIALS, f"{code[-30:]}-{run}")
            for run in range(3)
        ]
        begun = [[(n, hits) for n, hits in runs[-1] if n <= _ON_A_SLIDE[0]]]
        first, hidden, shown = (
            [self._settling(plots.canvas.Sketch(), some, exact=exact)]
            for some, exact in ((begun, False), (runs, False), (runs, True))
        )
        words = [f"Three runs of {counted(plots.estimates.MOST_TRIALS, self._experiment.trial)}."]
        return [Still((), first), Still(words, hidden, self._reveal.lines, shown)]

    def _new_run(self) -> None:
        self._note(self._key, [*filter(None, self._runs), []][-_MOST_RUNS:])

    def _draw(self) -> None:
        experiment, (done, hits) = self._experiment, self._so_far()
        what = experiment.names[1]
        plot = self._settling(self._canvas, self._runs, exact=self._reveal.shown)
        self._plot.value = image(plot)
        share = f", which is {percent(Fraction(hits, done), 2)}" if done else ""
        self._count.value = escape(f"{what}: {hits:,} in {counted(done, experiment.trial)}{share}")
