"""Pooling the class's real dice."""

from fractions import Fraction

import ipywidgets as w

from classroom.odds.distribution import percent
from classroom.odds.spread import Tally, ordinary
from classroom.plots.canvas import Canvas
from classroom.plots.estimates import pooled
from classroom.rules.words import capital, plural
from classroom.school.tallies import load_tallies, read_tallies, read_trials, save_tallies
from classroom.widgets.kit import Panel, column, html, row, styled
from classroom.widgets.markup import paragraphs
from classroom.widgets.reveal import Reveal
from classroom.widgets.trials import image


class Pool(Panel):
    """Each pair counts `what` in `each` trials. What is typed is saved under the name `place`."""

    def __init__(self, place: str, what: str, trial: str, each: int, chance: Fraction) -> None:
        super().__init__()
        self._place, self._what, self._trial, self._chance = place, what, trial, chance
        self._pairs: list[Tally] = []
        self._canvas, self._plot, self._total = Canvas(760, 380), html(look="plot"), html()
        self._text = w.Textarea(
            description=f"{capital(what)}, one line for each pair",
            placeholder=f"4\nAna and Bo: 6\nTable 3: 2 out of {each}",
            rows=8,
        )
        self._each = styled(self.entry(f"{capital(plural(trial))} each", value=str(each)), "short")
        self._reveal = Reveal(self._exact_lines, on_change=self._draw)
        self._cleared = ""
        self._clear = self.button("Clear", self._clear_or_restore)
        entries = column(
            self.watch(self._text, self._changed),
            self.watch(self._each, self._changed),
            row(self._reveal.switch, self._clear),
            self.message,
            look="entries",
        )
        results = column(self._plot, self._total, self._reveal.answer)
        self.lay_out(row(entries, results, look="split"))
        self._draw()
        self.guarded(self._load)()

    def _load(self) -> None:
        if saved := load_tallies(self._place):
            self._text.value, self._each.value = saved
            self._read()

    def _clear_or_restore(self) -> None:
        self._text.value, self._cleared = self._cleared * (not self._text.value), self._text.value
        self._changed()

    def _changed(self) -> None:
        self._clear.description = "Undo" if self._cleared and not self._text.value else "Clear"
        try:
            self._read()
        finally:
            save_tallies(self._place, self._text.value, self._each.value)

    def _read(self) -> None:
        self._pairs, faults = read_tallies(self._text.value, read_trials(self._each.value))
        others = f" In all, {len(faults)} lines are left out." if faults[1:] else ""
        self.say("".join(faults[:1]) + others)
        self._reveal.refresh()
        self._draw()

    def _whole_class(self) -> tuple[int, int]:
        return sum(pair.hits for pair in self._pairs), sum(pair.trials for pair in self._pairs)

    def _draw(self) -> None:
        what = f"How often: {self._what}"
        plot = pooled(self._canvas, self._pairs, self._chance, what, self._reveal.shown)
        self._plot.value = image(plot)
        hits, trials = self._whole_class()
        share = percent(Fraction(hits, trials or 1))
        total = f"The whole class: {hits:,} out of {trials:,}, which is {share}."
        self._total.value = paragraphs(total if trials else "")

    def _exact_lines(self) -> list[str]:
        chance, trials = self._chance, self._whole_class()[1]
        exactly = f"{chance}, or " if chance.denominator < 10_000 else ""
        low, high = ordinary(chance, trials)
        usual = f" In {trials:,} {plural(self._trial)}, {low:,} to {high:,} is no surprise."
        return [f"The chance is {exactly}{percent(chance)}.{usual if trials else ''}"]
