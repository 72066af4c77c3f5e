"""Pooling the class's real dice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from classroom.common.errors import ClassroomError
from classroom.figures import plots
from classroom.figures.markup import figure, paragraphs
from classroom.odds.distribution import percent
from classroom.odds.spread import Tally, ordinary
from classroom.rules.wording.words import capital, plural
from classroom.school.classlists.register import id_from
from classroom.school.live.session import SESSION, Rolling, Task
from classroom.school.tallies import TALLIES, Tallies, read_tallies, read_trials, tallies_key
from classroom.script.tools import Pool
from classroom.store.live_record import LiveRecord
from classroom.widgets.elements import column, html, notice, row, show, styled
from classroom.widgets.live.results import with_names
from classroom.widgets.panel import Panel
from classroom.widgets.screens.context import ScreenContext
from classroom.widgets.screens.plot import PlotImage
from classroom.widgets.screens.reveal import Reveal
from classroom.widgets.shared_text import SharedText


class PoolView(Panel):
    """A box for the pairs' tallies, beside a plot of them and of any trials from devices."""

    def __init__(self, pool: Pool, context: ScreenContext, prompt: Sequence[str] = ()) -> None:
        super().__init__(context.store)
        self._pool, self._screen, self._image = pool, context.live, PlotImage(730, 390)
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
        self.follow(TALLIES.folder, self._catch_up)
        if self._screen:
            asks = Rolling(
                key, pool.what, pool.trial, pool.each, float(pool.chance), pool.procedure.to_json()
            )
            markup = paragraphs(*prompt)
            self._screen.offer(Task(id_from(key, markup), capital(pool.what), asks, markup))
            self.follow(SESSION.folder, self._catch_up)

    @property
    def _names(self) -> dict[str, str] | None:
        """Who is at each device, if she has asked for that to be shown."""
        live = self._screen and self._screen.live
        if not (live and live.exists and live.session.named):
            return None
        return {device: it.label for device, it in live.roster.members.items()}

    def _catch_up(self) -> None:
        """Devices change it many times a second, so it is drawn only while it can be seen."""
        hidden = self._screen and not self._screen.is_on_show()
        if not hidden and (self._record.refresh() or self._names != self._named):
            self._show()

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

    def _draw(self) -> None:
        pool, self._named = self._pool, self._names
        pairs = [*self._pairs, *self._record.value.by_device.values()]
        hits, trials = sum(it.hits for it in pairs), sum(it.trials for it in pairs)
        self._plot.value = self._picture(pairs)
        total, answer = "", pool.exact_chance()
        if trials:
            share, (low, high) = percent(Fraction(hits, trials)), ordinary(pool.chance, trials)
            total = f"The whole class: {hits:,} out of {trials:,}, which is {share}."
            answer += f" In {trials:,} {plural(pool.trial)}, {low:,} to {high:,} is no surprise."
        self._total.value = paragraphs(total)
        self._reveal.draw([answer], offered=pool.reveal)

    def _picture(self, pairs: Sequence[Tally]) -> str:
        pool, shown, tallies = self._pool, self._reveal.shown, self._record.value
        what = f"How often: {pool.what}"
        if self._named is not None:
            own = (
                it._replace(name=self._named.get(device, ""))
                for device, it in tallies.by_device.items()
            )
            return with_names((it.name, f"{it.hits} in {it.trials}") for it in (*self._pairs, *own))
        if tallies.by_device:
            plot = plots.estimates.closing_in(pairs, self._run(), pool.chance, what, exact=shown)
        elif pool.reveal and not pairs:  # the class has added up on the board
            return figure(pool.ranges(shown=shown))
        else:
            plot = plots.estimates.pooled(pairs, pool.chance, what, exact=shown)
        return self._image.markup(plot)

    def _run(self) -> list[tuple[int, int]]:
        """The class's trials and hits so far, after each from a device and then each typed pair."""
        steps = [(1, int(it.hit)) for it in self._record.value.trials if not it.out]
        steps += ((it.trials, it.hits) for it in self._pairs)
        return [*accumulate(steps, lambda so_far, it: (so_far[0] + it[0], so_far[1] + it[1]))]
