"""Pooling the class's real dice."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from classroom.common.errors import ClassroomError
from classroom.figures import plots
from classroom.figures.markup import figure, paragraphs
from classroom.odds.distribution import percent
from classroom.odds.spread import Tally, ordinary
from classroom.rules.wording.words import capital, plural
from classroom.school.tallies import TALLIES, Tallies, read_tallies, read_trials, tallies_key
from classroom.script.tools import Pool
from classroom.store.live_record import LiveRecord
from classroom.widgets.elements import column, html, notice, row, show, styled
from classroom.widgets.panel import Panel
from classroom.widgets.screens.context import ScreenContext
from classroom.widgets.screens.plot import PlotImage
from classroom.widgets.screens.reveal import Reveal
from classroom.widgets.shared_text import SharedText


class PoolView(Panel):
    """A box for the pairs' tallies, beside a plot of them."""

    def __init__(self, pool: Pool, context: ScreenContext) -> None:
        super().__init__(context.store)
        self._pool, self._image = pool, PlotImage(730, 390)
        key = f"{context.place}-{pool.name}" if pool.name else context.place
        if pool.game:
            key = tallies_key(context.store, key, pool.game, pool.what, pool.chance)
        self._record = LiveRecord(
            context.store, TALLIES, key, Tallies("", str(pool.each)), self.say
        )
        self._pairs: list[Tally] = []
        self._plot, self._total = html(css="pooled"), html(css="count")
        self._faults = html(css="message")
        self._box = SharedText(
            self,
            self._typed,
            in_lines=True,
            value=self._record.value.text,
            description=f"{capital(pool.what)}: a line for each pair",
            placeholder=f"4\nAna and Bo: 6\nTable 3: 2 out of {pool.each}",
            rows=8,
        )
        self._each = styled(self.entry(f"{capital(plural(pool.trial))} each"), "short")
        self._reveal = Reveal(self, context.tab, self._draw)
        self._undo = self.button("Undo", self._restore)
        clear = self.button("Clear", lambda: self._change(Tallies.emptied))
        entries = column(
            context.class_menu,
            self._box,
            self.watch(self._each, self._set_each),
            row(self._reveal.buttons, clear, self._undo),
            self.message,
            css="entries",
        )
        results = column(self._plot, self._total, self._faults, self._reveal.answer)
        self.lay_out(row(entries, results, css="split"))
        with self.quietly():
            self._show()
        self.redraw_on_change(self._record, self._show)

    def _typed(self, seen: str, text: str) -> None:
        self._record.change(lambda tallies: tallies.typed(seen, text))
        self._show()

    def _set_each(self) -> None:
        each = self._each.value[:20]
        self._change(lambda tallies: replace(tallies, each=each))

    def _restore(self) -> None:
        seen = self._record.value.cleared
        self._change(lambda tallies: tallies.restored() if tallies.cleared == seen else tallies)

    def _change(self, change: Callable[[Tallies], Tallies]) -> None:
        self._box.show(self._record.change(change).text, at_once=True)
        self._show()

    def _show(self) -> None:
        tallies = self._record.value
        self._box.show(tallies.text)
        self._each.value = tallies.each
        show(self._undo, tallies.cleared)
        try:
            self._pairs, faults = read_tallies(tallies.text, read_trials(tallies.each))
        except ClassroomError as error:
            self._pairs, faults = [], [str(error)]
        others = f" In all, {len(faults)} lines are left out." if faults[1:] else ""
        self._faults.value = notice(faults[0] + others) if faults else ""
        self._draw()

    def _whole_class(self) -> tuple[int, int]:
        return sum(pair.hits for pair in self._pairs), sum(pair.trials for pair in self._pairs)

    def _draw(self) -> None:
        pool, shown = self._pool, self._reveal.shown
        if pool.reveal and not self._pairs:  # the class has added up on the board
            self._plot.value = figure(pool.ranges(shown=shown))
        else:
            what = f"How often: {pool.what}"
            plot = plots.estimates.pooled(self._pairs, pool.chance, what, exact=shown)
            self._plot.value = self._image.markup(plot)
        hits, trials = self._whole_class()
        total, answer = "", pool.exact_chance()
        if trials:
            share, (low, high) = percent(Fraction(hits, trials)), ordinary(pool.chance, trials)
            total = f"The whole class: {hits:,} out of {trials:,}, which is {share}."
            answer += f" In {trials:,} {plural(pool.trial)}, {low:,} to {high:,} is no surprise."
        self._total.value = paragraphs(total)
        self._reveal.draw([answer], offered=pool.reveal)
