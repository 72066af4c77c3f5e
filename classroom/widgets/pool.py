"""Pooling the class's real dice."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from classroom.common.errors import ClassroomError
from classroom.figures import plots
from classroom.figures.figures import Table, table
from classroom.figures.markup import paragraphs
from classroom.figures.stills import Still
from classroom.odds.distribution import percent
from classroom.odds.paths import chance_of
from classroom.odds.spread import Tally, ordinary
from classroom.rules.wording.words import capital, plural
from classroom.school.tallies import TALLIES, Tallies, read_tallies, read_trials
from classroom.store.live_record import LiveRecord
from classroom.widgets.elements import column, html, notice, row, show, styled
from classroom.widgets.panel import Panel
from classroom.widgets.reveal import Reveal
from classroom.widgets.shared_text import SharedText
from classroom.widgets.stage import Stage
from classroom.widgets.trials import image

_CLASS_SIZES = (1, 8, 10, 12, 15)  # in pairs


class Pool(Panel):
    """Each pair counts `what` in `each` trials. A class has tallies for each set of rules."""

    def __init__(
        self,
        stage: Stage,
        what: str,
        trial: str,
        each: int,
        chance: Fraction,
        *,
        any_game: bool = False,
        reveal: bool = True,
    ) -> None:
        super().__init__(stage.store)
        self._what, self._trial, self._chance, self._usual = what, trial, chance, each
        key = stage.place if any_game else f"{stage.place}-{stage.game.fingerprint}"
        self._record = LiveRecord(stage.store, TALLIES, key, Tallies("", str(each)), self.say)
        self._pairs: list[Tally] = []
        self._plot, self._total = html(css="plot"), html(css="count")
        self._faults = html(css="message")
        self._box = SharedText(
            self,
            self._typed,
            in_lines=True,
            value=self._record.value.text,
            description=f"{capital(what)}: a line for each pair",
            placeholder=f"4\nAna and Bo: 6\nTable 3: 2 out of {each}",
            rows=8,
        )
        self._each = styled(self.entry(f"{capital(plural(trial))} each"), "short")
        self._reveal = Reveal(self, stage.notes, self._exact_lines if reveal else None, self._draw)
        self._undo = self.button("Undo", self._restore)
        clear = self.button("Clear", lambda: self._change(Tallies.emptied))
        entries = column(
            stage.class_menu,
            self._box,
            self.watch(self._each, self._set_each),
            row(self._reveal.switch, clear, self._undo),
            self.message,
            css="entries",
        )
        results = column(self._plot, self._total, self._faults, self._reveal.answer)
        self.lay_out(row(entries, results, css="split"))
        stage.soon(self._show_quietly)
        self.redraw_on_change(self._record, self._show)

    def stills(self, code: str) -> list[Still]:
        """The class's own dice are on no slide, so it says how to pool and judge them."""
        each, trials = self._usual, plural(self._trial)
        if not self._reveal.offered:
            rows = (("Your pair", "", each), ("The whole class", "", ""))
            words = ["Then we add up the whole class."]
            return [Still(words, [table(("Who", capital(self._what), capital(trials)), rows)])]

        def ranges(*, shown: bool) -> Table:
            rows = (
                (
                    n,
                    n * each,
                    "{} to {}".format(*ordinary(self._chance, n * each)) if shown else "?",
                )
                for n in _CLASS_SIZES
            )
            return table(("Pairs", capital(trials), "No surprise"), rows)

        words = ["Is our count a surprise?"]
        return [Still(words, [ranges(shown=False)], self._exact_lines(), [ranges(shown=True)])]

    @cached_property
    def _canvas(self) -> "plots.canvas.Canvas":
        return plots.canvas.Canvas(730, 390)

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

    def _show_quietly(self) -> None:
        with self.quietly():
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
        self._reveal.refresh()
        self._draw()

    def _whole_class(self) -> tuple[int, int]:
        return sum(pair.hits for pair in self._pairs), sum(pair.trials for pair in self._pairs)

    def _draw(self) -> None:
        what = f"How often: {self._what}"
        plot = plots.estimates.pooled(
            self._canvas, self._pairs, self._chance, what, self._reveal.shown
        )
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


def main_pool(stage: Stage, *, reveal: bool = True) -> Panel:
    """The game's main score, in 36 turns a pair."""
    game = stage.game
    return Pool(
        stage, plural(game.main), game.turn_word, 36, chance_of(game, game.main), reveal=reveal
    )
