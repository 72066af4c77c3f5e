"""Activities in which the computer rolls many dice, and a plot shows what came up."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

import numpy as np

from classroom.figures import plots
from classroom.odds.distribution import percent
from classroom.odds.experiments import Experiment
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import capital, counted, listed, some_of
from classroom.script.screens import (
    START_AGAIN,
    Activity,
    Button,
    Menu,
    Move,
    Position,
    Slide,
    latest,
    next_stop,
    roll_buttons,
)

_SIZES = (1, 10, 100, 1000, 10_000, 100_000)
_MOST_TURNS_A_PRESS = 30_000_000
_MOST_LISTED = 13  # results that a plan gives one by one
_SMALL_SCORES = range(1, 41)
_RUN_ENDS = [10**power for power in range(1, 7)]
_MOST_RUNS, _CLICKED_RUNS = 6, 3


def press_code(code: str, press: int) -> str:
    """A code of its own for one press of a button."""
    return str(SeededRandom(code, "press", press).below(10**15))


class Trials(Activity):
    """Bars for an experiment. With several, a menu chooses, and each keeps its own results.

    `answers` has the lines that Reveal puts under each plot, with the exact chances. With None,
    nothing is revealed. `gaps` are the impossible values. The clicker stops at `stops` trials.
    """

    css = "plotted"

    def __init__(
        self,
        code: str,
        *experiments: Experiment,
        answers: Sequence[Sequence[str]] | None,
        gaps: Sequence[int] | None = None,
        stops: Sequence[int] = (100, 10_000),
    ) -> None:
        self._experiments, self._answers, self._gaps = experiments, answers, gaps
        self._stops, self._code = stops, code
        self._plots = [plots.frequencies.Frequencies(it, gaps) for it in experiments]
        self._rolled = cache(self._roll)
        self.shared = " ".join(it.key for it in experiments)

    def after(self, moves: Sequence[Move]) -> Position:
        counts, shown = self._counts(moves), latest("Show", moves)
        work = max(experiment.turns_a_trial for experiment in self._experiments)
        sizes = [size for size in _SIZES if size * work <= _MOST_TURNS_A_PRESS]
        menu = Menu("Show", [it.measure for it in self._experiments], shown)
        return Position(
            self._slide(shown, counts[shown]),
            controls=[[*roll_buttons(*sizes), START_AGAIN], [menu] if counts[1:] else []],
            next_move=self._next_move(shown, [it.total() for it in counts]),
            answer_due=counts[shown].total() >= self._stops[-1],
            topic=shown,
        )

    def _roll(self, experiment: int, trials: int, press: int) -> dict[int, int]:
        results = self._experiments[experiment].run(trials, press_code(self._code, press))
        return {value: int(count) for value, count in enumerate(np.bincount(results)) if count}

    def _counts(self, moves: Sequence[Move]) -> list[Counter[int]]:
        counts, shown = [Counter[int]() for _ in self._experiments], 0
        for press, (name, value) in enumerate(moves):
            if name == "Show":
                shown = value
            elif name == "clear":
                counts[shown].clear()
            else:
                counts[shown].update(self._rolled(shown, value, press))
        return counts

    def _next_move(self, shown: int, done: list[int]) -> Move | None:
        """The first experiment goes by stages. The others wait until there are answers."""
        stops = self._stops[-1:] if shown else self._stops
        if stop := next_stop(stops, done[shown]):
            return Move("roll", stop - done[shown])
        if self._answers is not None and done[shown + 1 :] and done[shown + 1] < stops[-1]:
            return Move("Show", shown + 1)
        return None

    def _slide(self, shown: int, counts: Counter[int]) -> Slide:
        experiment, plot, trials = self._experiments[shown], self._plots[shown], counts.total()
        if trials:
            words = [f"The computer’s {counted(trials, experiment.trial)}."]
        else:
            words = ["What do you expect this time?"] if shown else []
        return Slide(
            words,
            [plot.plotted(counts, exact=False)],
            answer=self._answers[shown] if self._answers else (),
            solved=[] if self._answers is None else [plot.plotted(counts, exact=True)],
            for_plan=[self._in_words(experiment, counts)] if trials else [],
        )

    def _in_words(self, experiment: Experiment, counts: Counter[int]) -> str:
        if self._gaps is not None:
            unseen = some_of(it for it in _SMALL_SCORES if it not in counts) or "none"
            return f"Scores up to {_SMALL_SCORES[-1]} that never came: {unseen}."
        if len(counts) > _MOST_LISTED:
            commonest = listed(value for value, _ in counts.most_common(3))
            return f"They ran from {min(counts)} to {max(counts)}. The commonest were {commonest}."
        each = (f"{experiment.names.get(it, it)}: {counts[it]:,}" for it in sorted(counts))
        return (
            f"{'; '.join(each)}."
            if experiment.names
            else f"{experiment.measure}. {'; '.join(each)}."
        )


class LongRun(Activity):
    """How often a yes-or-no experiment says yes, from 10 trials to a million."""

    css = "plotted"

    def __init__(self, code: str, experiment: Experiment, answer: Sequence[str]) -> None:
        self._code, self._experiment, self._answer = code, experiment, answer
        self._whole_run = cache(self._roll)
        self.shared = f"runs {experiment.key}"

    def after(self, moves: Sequence[Move]) -> Position:
        ends = [0]  # how far each run has gone
        for name, value in moves:
            if name == "new run" and ends[-1]:
                ends.append(0)
            ends[-1] = max(ends[-1], value)
        buttons = [
            Button(f"To {end:,}", Move("to", end), main=True, enabled=end > ends[-1])
            for end in _RUN_ENDS
        ]
        next_move = self._next_move(ends)
        return Position(
            self._slide(ends),
            controls=[[*buttons, Button("New run", Move("new run"))]],
            next_move=next_move,
            answer_due=next_move is None,
        )

    def _roll(self, run: int) -> list[tuple[int, int]]:
        """The hits so far, at points that are evenly spaced on the plot."""
        most = _RUN_ENDS[-1]
        hits = self._experiment.run(most, press_code(self._code, run)).cumsum()
        marks = np.unique(np.geomspace(10, most, 501).round().astype(int)).tolist()
        return [(trials, int(hits[trials - 1])) for trials in marks]

    def _next_move(self, ends: list[int]) -> Move | None:
        if ends[-1] < _RUN_ENDS[-1]:
            return Move("to", 100 if ends[-1] < 100 else _RUN_ENDS[-1])
        return Move("new run", _RUN_ENDS[-1]) if len(ends) < _CLICKED_RUNS else None

    def _slide(self, ends: list[int]) -> Slide:
        runs = [
            [point for point in self._whole_run(run) if point[0] <= end] if end else []
            for run, end in list(enumerate(ends))[-_MOST_RUNS:]
        ]
        what, chance = self._experiment.names[1], self._experiment.exact.chance(1)
        hidden, shown = (
            [plots.estimates.settling(runs, chance, f"How often: {what.lower()}", exact=exact)]
            for exact in (False, True)
        )
        if not runs[-1]:
            return Slide(figures=hidden, answer=self._answer, solved=shown)
        (done, hits), trials = runs[-1][-1], counted(runs[-1][-1][0], self._experiment.trial)
        stages = (f"{percent(Fraction(h, n))} after {n:,}" for n, h in runs[-1] if n in _RUN_ENDS)
        return Slide(
            [f"{what}: {hits:,} in {trials}, which is {percent(Fraction(hits, done), 2)}."],
            hidden,
            answer=self._answer,
            solved=shown,
            for_plan=[f"{capital(listed(stages))}."] if done == _RUN_ENDS[-1] else [],
        )
